import { describe, expect, test } from 'vitest'
import { APPEND, bash, chaos, judge, ledger, project, script } from './support/cli.mjs'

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
