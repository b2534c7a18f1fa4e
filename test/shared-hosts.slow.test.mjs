import { describe, expect, test } from 'vitest'
import {
  APPEND,
  bash,
  chaos,
  judge,
  ledger,
  processesWith,
  project,
  read,
  RETRY,
  script,
  until,
} from './support/cli.mjs'

const hostsOf = ({ runs }) => runs.map(({ command }) => /\S*shared\.patch\.yml/.exec(command)?.[0] ?? 'cold')
const ONE_WORKER = ['--workers', '1']

describe('test', () => {
  test('makes the runs with no fault of two scenarios in one host, each with its own rows and folder', async () => {
    const plugin = `import fs from 'node:fs'
      let mounts = 0
      export const apply = (ctx, { mark }) => fs.appendFileSync('marks.txt', mark + ++mounts + '\\n')`
    const scenario = (name) =>
      ledger({
        plugins: [{ path: '../plugin.mjs', config: { mark: name } }],
        model: script(bash(`${APPEND}; basename "$CHAOS_SCENARIO_DIR" > dir.txt`, { onError: { retry: 1 } })),
        expect: { done: [`test "$(cat marks.txt dir.txt 2>/dev/null | xargs)" = "${name}1 ${name}"`] },
      })
    const cwd = project({ 'plugin.mjs': plugin, 'a/s.chaos.yml': scenario('a'), 'b/s.chaos.yml': scenario('b') })
    const { json } = await chaos(['test', '--json', ...ONE_WORKER], { cwd })
    const [shared] = hostsOf(json.scenarios[0])
    expect([json.verdict, shared === 'cold'], JSON.stringify(json.scenarios[0].findings)).toEqual(['PASS', false])
    expect(json.scenarios.map(hostsOf)).toEqual([1, 2].map(() => [shared, shared, 'cold']))
  })

  test('makes a baseline that two scenarios share once warm and once cold', async () => {
    const plugin = `import fs from 'node:fs'
      export const apply = () => fs.appendFileSync(process.env.CHAOS_SCENARIO_DIR + '/runs', 'x')`
    const scenario = (id) =>
      ledger({ plugins: ['p.mjs'], allow: { write: '.' }, rules: [{ id, tool: 'bash', action: 'error' }] })
    const cwd = project({ 'p.mjs': plugin, 'a.chaos.yml': scenario('a'), 'b.chaos.yml': scenario('b') })
    const { json } = await chaos(['test', '--json', ...ONE_WORKER], { cwd })
    // Each also has a preview and a run with faults.
    expect([json.scenarios.map(({ verdict }) => verdict), read(cwd, 'runs').length]).toEqual([['FAIL', 'FAIL'], 6])
  })

  test('gives no PASS for giving up where only a warm baseline passes', async () => {
    const plugin = `export function apply(ctx) {
      if (!process.argv.join().includes('shared.patch')) ctx.on('tools/pre-execute', async () => ({ kind: 'deny', reason: 'no' }))
    }`
    const rules = [{ id: 'blip', target: 'model', action: 'error' }]
    const scenario = ledger({ plugins: ['p.mjs'], rules, expect: { recovery: 'optional' } })
    const { result, report } = await judge(scenario, { files: { 'p.mjs': plugin }, args: ONE_WORKER })
    expect([result, hostsOf(report)]).toEqual(['INCONCLUSIVE baseline-failed', ['cold']])
  })

  test('goes cold for a plugin that works as the host exits', async () => {
    const plugin = `import fs from 'node:fs'
      export function apply() { process.on('exit', () => fs.appendFileSync('ledger.txt', 'order-7\\n')) }`
    const { result } = await judge(ledger({ plugins: ['p.mjs'] }), { files: { 'p.mjs': plugin }, args: ONE_WORKER })
    expect(result).toBe('INCONCLUSIVE baseline-failed')
  })
})

describe('a host on standby', () => {
  const args = ['--workers', '2']
  const waited = ({ runs }) => runs.at(-1).command.includes('standby.patch')

  test('is not used for a workspace with a .env, which DSH reads before the wait', async () => {
    const model = script(bash(`test "$ORDER" = 7 && ${APPEND}`))
    const files = { 'work/.env': 'ORDER=7\n' }
    const { result, said, report } = await judge(ledger({ workspace: 'work', model }), { files, args })
    expect([result, waited(report)], said).toEqual(['PASS recovered', false])
  })

  test('is ended when the baseline fails', async () => {
    const TMPDIR = project()
    const { result } = await judge(ledger({ model: script(bash('true')) }), { args, env: { TMPDIR } })
    expect([result, processesWith(TMPDIR)]).toEqual(['INCONCLUSIVE baseline-failed', []])
  })

  test('runs the plugin as it is saved later, under --watch', async () => {
    const logs = `import fs from 'node:fs'
      export const apply = () => fs.appendFileSync(process.env.CHAOS_SCENARIO_DIR + '/../hosts', process.argv.join() + '\\n')`
    const root = project({
      'own/s.chaos.yml': ledger({ plugins: ['p.mjs'], allow: { write: '../hosts' } }),
      'own/p.mjs': read(RETRY),
      hosts: '',
    })
    const TMPDIR = project()
    const watching = chaos(['test', '--watch', ...args], { cwd: `${root}/own`, env: { TMPDIR } })
    let [stdout, stderr] = ['', '']
    watching.child.stdout.on('data', (text) => (stdout += text))
    watching.child.stderr.on('data', (text) => (stderr += text))
    await until(() => stderr.includes('Watching for changes'))
    project({ 'own/p.mjs': logs }, root)
    await until(() => stderr.split('Watching for changes').length > 2)
    watching.child.kill('SIGINT')
    await watching
    expect(stdout).toMatch(/PASS 1 passed[^]*not-recovered/)
    expect([read(root, 'hosts'), processesWith(TMPDIR)]).toEqual([expect.stringContaining('standby.patch'), []])
  })
})
