import { lacking } from './support/readings.mjs'
import { readReport } from '../packages/experiment/dist/internal.js'
import { describe, expect, test } from 'vitest'
import { renderHtml, renderJunit, renderMarkdown, renderText } from '../packages/render/dist/index.js'
import { assertValid, chaos, charge, exec, filesIn, judge, project, read, script, shop } from './support/cli.mjs'
import { stored, storedReport } from './support/stored.mjs'

test('with two rules by chance, each trial with a fault counts, and its command gives that trial again', async () => {
  const byChance = { action: 'error', probability: 0.5, maxInjections: 'unlimited' }
  const { json, report, cwd } = await judge(
    shop({
      tools: { look: 'true', charge: shop().tools.charge },
      model: script(charge({ call: 'look' }), charge()),
      rules: ['look', 'charge'].map((tool) => ({ id: tool, tool, ...byChance })),
      expect: { passRate: 0.01 },
    }),
    { args: ['--repeat', '8'] },
  )
  const trials = report.histories.filter(({ mode }) => mode === 'experiment')
  const rulesOf = ({ attempts }) => attempts.flatMap(({ faults }) => faults.map(({ ruleId }) => ruleId))
  expect(report.stats.trials).toBe(trials.filter((trial) => rulesOf(trial).length > 0).length)
  expect(lacking(json, /met the passRate/)).toEqual([])

  const failed = trials.findLast((trial) => trial.outcome === 'not-recovered' && new Set(rulesOf(trial)).size === 1)
  const [alone] = (await chaos([...failed.repeatCommand.split(' ').slice(1), '--json'], { cwd })).json.scenarios
  const again = alone.histories.at(-1)
  expect([alone.verdict, again.seed, rulesOf(again)]).toEqual(['FAIL', failed.seed, rulesOf(failed)])
})

test('a changed file says how it changed, with none of its content', async () => {
  const first = 'printf "aa\\nbb\\n" | tee order twice other > mode; chmod 644 mode; printf "\\0a" > bytes'
  const second =
    'printf "bb\\naa\\n" > order; echo aa >> twice; printf "aa\\nzq\\n" > other; chmod 755 mode; printf "\\0b" > bytes'
  const { json } = await judge(
    shop({
      tools: { charge: `if [ -e order ]; then ${second}; else ${first}; fi` },
      rules: [{ id: 'lost', tool: 'charge', action: 'lose-result' }],
      expect: { done: { file: 'order', exists: true }, safe: { file: 'twice', lines: { max: 2 } } },
    }),
    { args: [] },
  )
  const said = [
    /bytes changed \(other binary content\)/,
    /mode changed \(permissions 755, not 644\)/,
    /other changed \(1 line added, 1 line missing\)/,
    /twice changed \(1 line repeated\)/,
  ]
  expect(said.flatMap((pattern) => lacking(json, pattern))).toEqual([])
  expect(JSON.stringify(json)).not.toContain('zq')
})

describe('files of format version 1 still open', () => {
  test.each([
    [
      'test',
      'markdown',
      /^## dsh-chaos: FAIL[^]*2 passed, 1 failed, 1 inconclusive[^]*\| 2 \| bash \| lose-result \| the work happened/,
    ],
    ['repeats', 'html', /^<!doctype html>[^]*With faults, \d+ of \d+ passed: [\d.]+%, 95% interval/],
    ['explore', 'junit', /<failure type="forbidden-effect"[^]*Reached by 2 trials: lose-result on #2 bash/],
    ['run', 'text', /^passed The turn completed after 1 injected fault/],
  ])('a report of %s, as %s', async (kind, format, content) => {
    const report = storedReport(kind)
    assertValid(report.kind ?? 'run', report)
    const { code, stdout } = await chaos(['report', stored(`${kind}.json`), '--format', format])
    expect([code, stdout]).toEqual([0, expect.stringMatching(content)])
  })

  const later = (commit, name) => stored(`../v1-${commit}/${name}`)
  test.each([
    ['2896531', 'test', /known[^]*ledger\.txt has 2 lines/i],
    ['2896531', 'explore', /lost-update/],
    ['2896531', 'explore-suite', /torn-state/],
    ['544cb45', 'test', /POST \/refunds arrived twice/],
    ['544cb45', 'explore', /late-commit/],
    ['544cb45', 'explore-suite', /torn-state/],
  ])('from %s, a report of %s, whole and in every format', (commit, kind, content) => {
    const file = later(commit, `${kind}.json`)
    assertValid(kind, JSON.parse(read(file)))
    expect(readReport(file)).toEqual(JSON.parse(read(file)))
    for (const render of [renderText, renderMarkdown, renderHtml, renderJunit])
      expect(render(readReport(file)).replaceAll('\\', '')).toMatch(content)
  })

  test.each(['2896531', '544cb45'])(
    'from %s, a scenario with a known failure, against its own report',
    async (commit) => {
      const cwd = project({ 'scenario.yml': read(later(commit, 'scenario.yml')) })
      const { code, json } = await chaos(['test', 'scenario.yml', '--against', later(commit, 'test.json'), '--json'], {
        cwd,
      })
      expect([code, json.scenarios[0]]).toMatchObject([0, { known: true, change: 'unchanged' }])
      const facts = ({ histories }) =>
        histories
          .at(-1)
          .attempts.map(({ id, call, parent, tool, ran, writes, key }) => [id, call, parent, tool, ran, writes, !!key])
      expect(facts(json.scenarios[0])).toEqual(facts(readReport(later(commit, 'test.json')).scenarios[0]))
    },
  )

  test('a scenario, a patch and a script', async () => {
    expect((await chaos(['test', stored('scenario.yml'), '--json'])).json.verdict).toBe('PASS')
    const { json } = await chaos([
      'run',
      '--json',
      '--mode',
      'experiment',
      '--patch',
      stored('patch.yml'),
      '--script',
      stored('patch.script.yml'),
      '--task',
      'x',
    ])
    expect(json.chaos.decisions).toEqual(storedReport('run').chaos.decisions)
  })
})

test.each([
  ['cut short', (text) => text.slice(0, 500), 2, 'damaged or cut short'],
  ['from a newer version', (text) => text.replace('"schemaVersion":1', '"schemaVersion":2'), 2, 'newer version'],
  ['missing a field', (text) => text.replace('"findings"', '"x"'), 2, 'findings is missing'],
  [
    'with a field and a code that we do not know',
    (text) => text.replace('{', '{"later":1,').replaceAll('no-target', 'later'),
    0,
    'later',
  ],
])('a report that is %s', async (_name, change, exitCode, words) => {
  const { code, stdout, stderr } = await chaos(['report', 'r.json'], {
    cwd: project({ 'r.json': change(JSON.stringify(storedReport('test'))) }),
  })
  expect([code, stdout + stderr]).toEqual([exitCode, expect.stringContaining(words)])
})

test('the folder ignores itself in git, and report --open opens its newest page', async () => {
  const { cwd } = await judge(shop(), { args: [] })
  const { stdout } = await exec(['sh', '-c', 'git init -q && git status --short'], { cwd })
  expect(stdout).toBe('?? s.chaos.yml\n')
  project({ browser: '#!/bin/sh\ncp "$1" seen.html' }, cwd)
  const { code } = await chaos(['report', '--open'], { cwd, env: { BROWSER: './browser' } })
  expect([code, read(cwd, 'seen.html')]).toEqual([0, expect.stringContaining('<title>PASS s')])
  expect((await chaos(['report', '--open'])).stderr).toMatch(/there is no report in .dsh-chaos/)
})

test("a folder of the user's gets no .gitignore", async () => {
  const { cwd } = await judge(shop(), { args: ['--output', 'out'] })
  expect(Object.keys(filesIn(`${cwd}/out`))).not.toContain('.gitignore')
})

test('a search leads with its bugs and says what it did not try, and the command of one trial shows that trial', async () => {
  const cwd = project({ 's.chaos.yml': shop({ rules: [] }) })
  const search = async (...flags) =>
    (await chaos(['explore', 's.chaos.yml', '--actions', 'error,lose-result', ...flags], { cwd })).stdout
  const text = await search()
  expect(text).toMatch(
    /^FAIL s .*1 bug, reached by 1 of 2 trials\n\nFAIL forbidden-effect in charged at most once\n[^]*Not tried: any action but/,
  )
  expect([text, await search('--verbose')].map((one) => one.includes('does not apply'))).toEqual([false, true])
  const one = await search('--shard', '1/2')
  expect([one.includes('error on #1 charge: recovered.'), one.includes('Not tried')]).toEqual([true, false])
})
