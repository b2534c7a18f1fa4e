// Running a scenario again: by its Repeat command, as a saved failure, and under --watch.
import { cpSync, renameSync, rmSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { chaos, project, read, until } from './support/cli.mjs'
import { bad, good, KNOWN, paste, run, suiteOf } from './support/suites.mjs'

const TWO = ['--actions', 'error,lose-result']

describe('a Repeat command', () => {
  test('gives the same verdict when pasted, with every flag that could change it', async () => {
    const cwd = suiteOf({ "it's here/a b": bad({ agent: ['dsh', 'direct'] }) })
    const flags = ['--agent', 'direct', '--seed=-7', '--cold', '--dsh', '0.2.1-rc.2', '--no-install']
    const tested = await chaos(['test', '--repeat', '2', ...flags], { cwd })
    const { json } = await run(cwd, 'explore', "it's here/a b.chaos.yml", ...TWO, '--real-time', ...flags)
    const commands = [/Repeat: (.*)/.exec(tested.stdout)[1], json.repeatCommand, json.failures[0].repeatCommand]
    expect(commands.map((command) => command.split("chaos.yml' ")[1])).toEqual([
      '--repeat 2 --agent direct --seed=-7 --dsh 0.2.1-rc.2 --no-install --cold',
      '--actions error,lose-result --real-time --agent direct --seed=-7 --dsh 0.2.1-rc.2 --no-install --cold',
      '--dsh 0.2.1-rc.2 --no-install --cold',
    ])
    for (const command of commands)
      expect(await paste(command, json.cwd)).toMatchObject({
        code: 1,
        stdout: expect.stringContaining('forbidden-effect'),
      })
  })

  test('names one agent of several, whose results share a grid', async () => {
    const idle = { command: 'true' }
    const cwd = suiteOf({ a: good({ agent: ['direct', idle] }) })
    const { code, stdout } = await chaos(['test'], { cwd })
    expect([code, stdout]).toEqual([3, expect.stringMatching(/direct.* +command.*\na +PASS +INCONCLUSIVE/)])
    const again = await paste(/Repeat: (.*)/.exec(stdout)[1], cwd)
    expect(again).toMatchObject({ code: 3, stdout: expect.stringContaining('0 passed, 0 failed, 1 inconclusive') })
  })
})

describe('the scenario of a failure', () => {
  const usingDir = (more) => bad({ tools: { charge: 'sh "{{dir}}/charge.sh"' }, ...more })
  const SCRIPT = { 'app/tests/charge.sh': 'echo order-7 >> ledger.txt' }
  const failsIn = async (cwd, file) => (await run(cwd, 'test', file)).json.scenarios[0].findings[0].code

  test('runs in another clone, and beside its origin with no dir', async () => {
    const root = suiteOf({ 'app/tests/a': usingDir(KNOWN) }, SCRIPT)
    const { json } = await run(join(root, 'app'), 'explore', 'tests/a.chaos.yml', ...TWO, '--output', '../found')
    const file = relative(root, json.failures[0].file)
    expect(read(root, file)).not.toContain(root)
    const clone = `${root}-clone`
    renameSync(root, clone)
    expect(await run(clone, 'test', file)).toMatchObject({ code: 1, entries: ['a: forbidden-effect FAIL'] })
    project({ 'app/tests/kept.chaos.yml': { ...parse(read(clone, file)), dir: undefined } }, clone)
    expect(await failsIn(clone, 'app/tests/kept.chaos.yml')).toBe('forbidden-effect')
  })

  test('has a file of its own among namesakes, which a merge on another machine writes again', async () => {
    const cwd = suiteOf({ 'app/tests/a': usingDir(), 'b/a': bad() }, SCRIPT)
    await run(cwd, 'explore', ...TWO, '--cold', '--shard', '1/1', '--output', '.shard')
    const elsewhere = project()
    cpSync(cwd, elsewhere, { recursive: true, filter: (path) => basename(path) !== '.shard' })
    cpSync(join(cwd, '.shard'), join(elsewhere, 'shards/one'), { recursive: true })
    rmSync(cwd, { recursive: true })
    const { json } = await chaos(['merge', 'shards', '--json'], { cwd: elsewhere })
    const [first, second] = json.searches.map(({ failures }) => failures[0])
    expect([dirname(first.file), first.file === second.file]).toEqual([dirname(second.file), false])
    expect(first.repeatCommand).toMatch(/^dsh-chaos test \.dsh-chaos\/.* --cold$/)
    expect(await paste(first.repeatCommand, elsewhere)).toMatchObject({ code: 1 })
  })

  test('aims at a tool whose name holds a secret, which the report masks', async () => {
    const cwd = suiteOf({ a: bad({ env: { DB_PASSWORD: 'charge' } }) })
    const { json } = await run(cwd, 'explore', 'a.chaos.yml', ...TWO)
    expect([json.failures[0].rules[0].tool, JSON.stringify(json).includes('charge')]).toEqual(['[masked]', false])
    expect(await failsIn(cwd, json.failures[0].file)).toBe('forbidden-effect')
  })
})

describe('--watch', () => {
  /** Saves each set of files once the watch is idle, and then presses Ctrl-C. */
  async function watch(cwd, saves) {
    const watching = chaos(['test', '--watch', '--workers', '1'], { cwd })
    onTestFinished(() => void watching.child.kill())
    let said = ''
    watching.child.stderr.on('data', (text) => (said += text))
    const rounds = () => said.split('Watching for changes').length - 1
    for (const [at, files] of saves.entries()) {
      await until(() => rounds() > at)
      project(files, cwd)
    }
    await until(() => rounds() > saves.length)
    watching.child.kill('SIGINT')
    const { code, stdout, stderr } = await watching
    return { code, stderr, results: stdout.match(/^(PASS|FAIL) [abc]\b/gm) }
  }

  test('runs what a change affects, and outlives a mistake and its own output', async () => {
    const noisy = 'sh "{{dir}}/charge.sh"; date +%N >> "{{dir}}/runs.log"'
    const cwd = suiteOf(
      { 'a/a': bad({ tools: { charge: noisy } }), 'b/b': good() },
      { 'a/charge.sh': 'echo order-7 >> ledger.txt' },
    )
    const saves = [
      { 'a/charge.sh': 'echo order-7 > ledger.txt' },
      { 'b/b.chaos.yml': 'task: [' },
      { 'b/b.chaos.yml': bad() },
      { 'c.chaos.yml': good() },
    ]
    expect(await watch(cwd, saves)).toEqual({
      code: 130,
      stderr: expect.stringMatching(/b\/b\.chaos\.yml:\d/),
      results: ['PASS b', 'FAIL a', 'PASS a', 'FAIL b', 'PASS c'],
    })
  })

  test('sees a change in what a model module imports', async () => {
    const model = `import { retries } from './policy.mjs'
export default (messages) => {
  const calls = messages.flatMap((message) => message.calls)
  return calls.length === 0 || (retries && calls.at(-1).failed) ? { call: 'charge' } : { say: 'Charged.' }
}`
    const policy = (retries) => ({ 'policy.mjs': `export const retries = ${retries}` })
    const cwd = suiteOf({ a: good({ model: { module: 'model.mjs' } }) }, { 'model.mjs': model, ...policy(true) })
    expect((await watch(cwd, [policy(false)])).results).toEqual(['PASS a', 'FAIL a'])
  })
})
