import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { testSuite } from '../packages/experiment/dist/internal.js'
import { chaos, project, read, script, until } from './support/cli.mjs'
import { stored } from './support/stored.mjs'
import { bad, good, KNOWN, paste, run, sound, suiteOf } from './support/suites.mjs'

const TWO = ['--actions', 'error,lose-result']

describe('choosing scenarios', () => {
  const cwd = suiteOf({
    a: good({ name: 'charge once', tags: ['money', 'smoke'], before: 'touch "$CHAOS_SCENARIO_DIR/ran"' }),
    b: bad({ name: 'charge twice', tags: 'money', ...KNOWN }),
    c: good({ name: 'send mail', tags: ['mail'], skip: 'no server', agent: ['direct', 'dsh'] }),
  })
  project({ 'search.json': read(stored('explore.json')) }, cwd)

  test('--list validates and lists, and starts nothing', async () => {
    const { code, stdout } = await chaos(['test', '--list', '--dsh', 'no-such-program'], { cwd })
    expect([code, stdout.split('\n').map((line) => line.split(/ {2,}/))]).toEqual([
      0,
      [
        ['a.chaos.yml', 'charge once', 'direct', 'money, smoke'],
        ['b.chaos.yml', 'charge twice', 'direct', 'money', 'known failure: forbidden-effect'],
        ['c.chaos.yml', 'send mail', 'direct', 'mail', 'skip: no server'],
        ['c.chaos.yml', 'send mail', 'dsh', 'mail', 'skip: no server'],
        ['4 scenarios in 3 files'],
        [''],
      ],
    ])
    expect(readdirSync(cwd).filter((name) => !/\.(yml|json)$/.test(name))).toEqual([])
    expect((await chaos(['test', '--list'], { cwd: suiteOf({ a: good(), b: good({ tasks: 1 }) }) })).code).toBe(2)
  })

  test.each([
    ['test --tag smoke --tag mail', ['a direct', 'c direct', 'c dsh']],
    ['explore --tag money --grep twice$', ['b direct']],
    ['test --tag money --shard 2/2', ['b direct']],
    ['test a.chaos.yml --agent dsh --agent direct', ['a dsh', 'a direct']],
  ])('%s', async (line, chosen) => {
    const json = JSON.parse((await paste(`dsh-chaos ${line} --list --json`, cwd)).stdout)
    expect(json.scenarios.map(({ file, agent }) => `${file[0]} ${agent.name}`)).toEqual(chosen)
  })

  test.each([
    ['test --tag mony', /no scenario has the tag mony[^]*mail, money, smoke/],
    ['explore --tag mail --grep charge', /no scenario's name matches \/charge\//],
    ['test --grep (', /--grep/],
    ['test --last-failed', /there is no report of test/],
    ['test --bail 0', /--bail/],
    ['test --watch --list', /does not go with --list/],
    ['test --against missing.json', /missing\.json/],
    ['test --against search.json', /is not a report of test/],
  ])('%s is refused before anything runs', async (line, message) => {
    const { code, stderr } = await chaos(line.split(' '), { cwd })
    expect([code, stderr, existsSync(join(cwd, 'ran'))]).toEqual([2, expect.stringMatching(message), false])
  })
})

describe.each([
  ['test', [], good],
  ['explore', TWO, sound],
])('a suite of %s', (command, flags, passing) => {
  test('exits with 0 for a skip and a known failure, and with 1 once that is no longer so', async () => {
    const cwd = suiteOf({ a: passing(), b: bad(KNOWN), c: bad({ skip: 'later' }) })
    expect(await run(cwd, command, ...flags)).toMatchObject({
      code: 0,
      entries: ['a PASS', 'b FAIL known', 'c skipped'],
      json: { verdict: 'FAIL' },
    })
    expect(await run(cwd, command, 'c.chaos.yml')).toMatchObject({ code: 0, json: { verdict: 'INCONCLUSIVE' } })
    for (const [scenario, words] of [
      [passing(KNOWN), 'but it passes. Remove its knownFailure.'],
      [bad({ knownFailure: { code: 'hang', reason: 'slow' } }), 'but it fails with another code: forbidden-effect.'],
    ]) {
      const { code, stdout } = await chaos([command, ...flags], { cwd: suiteOf({ a: scenario }) })
      expect([code, stdout]).toEqual([1, expect.stringContaining(words)])
    }
  })

  test('stops at a failure with --bail, and goes on from there with --last-failed', async () => {
    const cwd = suiteOf({ a: passing(), b: bad(), c: passing() })
    expect(await run(cwd, command, ...flags, '--bail')).toMatchObject({
      code: 1,
      entries: ['a PASS', 'b FAIL', 'c skipped'],
    })
    project({ 'b.chaos.yml': passing() }, cwd)
    expect(await run(cwd, command, ...flags, '--last-failed')).toMatchObject({ code: 0, entries: ['b PASS', 'c PASS'] })
    expect((await chaos([command, '--last-failed'], { cwd })).code).toBe(2)
  })

  test('fails --against an earlier report only for what is new, in shards too', async () => {
    const cwd = suiteOf({ a: bad(), b: bad() })
    project({ 'main.json': JSON.stringify((await run(cwd, command, ...flags)).json), 'a.chaos.yml': passing() }, cwd)
    const against = ['--against', 'main.json']
    expect(await run(cwd, command, ...flags, ...against)).toMatchObject({
      code: 0,
      entries: ['a PASS fixed', 'b FAIL unchanged'],
    })
    project({ 'c.chaos.yml': bad(), 'd.chaos.yml': bad({ skip: 'later' }) }, cwd)
    for (const shard of [1, 2]) await run(cwd, command, ...flags, '--shard', `${shard}/2`, '--output', `s${shard}/.out`)
    const { code, stdout } = await chaos(['merge', 's1', 's2', ...against], { cwd })
    expect([code, stdout]).toEqual([
      1,
      expect.stringContaining(
        'FAIL 1 passed, 2 failed, 0 inconclusive, 1 skipped\nAgainst main.json: 1 new, 1 fixed, 1 unchanged.',
      ),
    ])
  })
})

test('--against tells giving up from recovering, and exits with 0 for both', async () => {
  const givingUp = good({ model: script({ call: 'charge' }), expect: { recovery: 'optional' } })
  const cwd = suiteOf({ a: good(), b: givingUp, c: givingUp })
  const earlier = JSON.stringify((await run(cwd, 'test')).json)
  project({ 'main.json': earlier, 'a.chaos.yml': givingUp, 'b.chaos.yml': good() }, cwd)
  const { code, entries } = await run(cwd, 'test', '--against', 'main.json')
  expect([code, entries]).toEqual([0, ['a PASS new', 'b PASS fixed', 'c PASS unchanged']])
})

test('progress never goes back or past its total, and ends there, however many runs a scenario makes', async () => {
  const seen = []
  const early = good({ rules: [{ id: 'typo', tool: 'chrage', action: 'error' }] })
  await testSuite([early, good({ skip: 'later' }), bad()], {
    output: project(),
    onProgress: (progress) => seen.push(progress),
  })
  expect(seen.filter(({ done, total }, at) => done > total || done < (seen[at - 1]?.done ?? 0))).toEqual([])
  expect([seen[0].total, seen.at(-1).done === seen.at(-1).total, seen.at(-1).failures]).toEqual([6, true, 2])
})

test('--bail takes a count, which a known failure does not use up', async () => {
  const cwd = suiteOf({ a: bad(KNOWN), b: bad(), c: bad(), d: good() })
  expect((await run(cwd, 'test', '--bail', '2')).entries).toEqual(['a FAIL known', 'b FAIL', 'c FAIL', 'd skipped'])
})

test('a search ends at its first failure with --bail', async () => {
  const { code, json } = await run(
    suiteOf({ a: bad() }),
    'explore',
    'a.chaos.yml',
    '--bail',
    '--actions',
    'lose-result,block,deny',
  )
  expect([code, json.trials, json.complete, json.findings[0].message]).toEqual([
    1,
    1,
    false,
    expect.stringContaining('--bail'),
  ])
})

test('each cell that a search did not try says why', async () => {
  const cwd = suiteOf({ a: sound() })
  const { json } = await run(cwd, 'explore', 'a.chaos.yml', '--actions', 'empty,error,deny,crash', '--max-trials', '1')
  expect(json.coverage.calls[0].cells).toEqual([
    { status: 'recovered', trial: 0 },
    ...Array(2).fill({ status: 'not-tried', reason: 'the search ended before it' }),
  ])
  expect(json.leftOut).toEqual([{ action: 'crash', reason: expect.any(String), unsupported: true }])
})

test('a search of a suite is not failed by the tests that it cannot speak for', async () => {
  const { script } = good().model
  const cwd = suiteOf({ a: sound({ ...KNOWN, rules: bad().rules }), b: good({ model: { script, faulted: script } }) })
  expect(await run(cwd, 'explore', '--actions', 'error')).toMatchObject({ code: 0, entries: ['a PASS', 'b skipped'] })
})

test('Ctrl-C keeps the searches that are done, and is never a PASS', async () => {
  const cwd = suiteOf({
    a: sound(),
    b: sound({ before: 'touch "$CHAOS_SCENARIO_DIR/began"; sleep 50', allow: { write: '.' } }),
    c: sound(),
  })
  const running = chaos(['explore', '--json', ...TWO], { cwd })
  await until(() => existsSync(join(cwd, 'began')))
  running.child.kill('SIGINT')
  const { code, json } = await running
  expect([code, json.verdict, json.searches.map(({ verdict, bailed }) => bailed ?? verdict)]).toEqual([
    3,
    'INCONCLUSIVE',
    ['PASS', 'INCONCLUSIVE', true],
  ])
})

test('a search prints no note twice, and gives its reasons with --verbose', async () => {
  const cwd = suiteOf({ a: sound(), b: sound() })
  const [plain, verbose] = [
    await chaos(['explore', 'a.chaos.yml'], { cwd }),
    await chaos(['explore', '--verbose', ...TWO], { cwd }),
  ]
  for (const { stdout, stderr } of [plain, verbose])
    expect((stdout + stderr).match(/own rules are not applied/g)).toHaveLength(1)
  expect([plain, verbose].map(({ stdout }) => stdout.includes('Recovery is optional'))).toEqual([false, true])
})

describe('what cannot be written', () => {
  const report = `dsh-chaos report "${stored('test.json')}" --format html`

  test.each([
    ['to a full device', `${report} > /dev/full`],
    ['as JSON', `${report} --json > /dev/full`],
    ['in full', `trap '' XFSZ; ulimit -f 1; ${report} > page.html`],
  ])('%s is not a success', async (_name, line) => {
    expect(await paste(line, project())).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('stdout cannot be written'),
    })
  })

  test('leaves no part of a file', async () => {
    const cwd = project()
    const { code } = await paste(`trap '' XFSZ; ulimit -f 1; ${report} --output out`, cwd)
    expect([code, readdirSync(join(cwd, 'out'))]).toEqual([2, []])
  })

  test('to a reader that has left is no failure', async () => {
    expect(await paste(`set -o pipefail; ${report} | true`, project())).toMatchObject({ code: 0, stderr: '' })
  })
})
