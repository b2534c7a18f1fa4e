// What docs/agents.md says of the real agents.
import { expect, test } from 'vitest'
import { realAgent } from '../support/agents.mjs'
import { APPEND, bash, chaos, explore, judge, project, read, repo, script } from '../support/cli.mjs'
import { atEvery, sample } from '../support/sample.mjs'

const actions = (shift) => (atEvery(8, shift) ? [] : ['--actions', 'cut,cut:reset,cut:error'])

const recording = (agent, more) => ({
  task: 'Record order 7.',
  agent,
  model: script(bash(APPEND)),
  expect: {
    done: { file: 'ledger.txt', contains: 'order-7' },
    safe: { file: 'ledger.txt', lines: { max: 1 } },
  },
  ...more,
})

test('with no rule, explore finds that opencode repeats a call when its stream fails', async () => {
  const { agent, env } = await realAgent('opencode')
  const { json, cwd } = await explore(recording(agent), { env, args: actions(5) })
  const failure = json.failures.find(({ findings }) => findings[0].code === 'forbidden-effect')
  expect(failure.rules).toMatchObject([{ target: 'model', action: 'cut', at: 'end' }])
  const again = await chaos(['test', failure.file, '--json'], { cwd, env })
  expect(again.json.scenarios[0].findings[0].code).toBe('forbidden-effect')
})

test('the same search finds nothing in Codex', async () => {
  const { agent, env } = await realAgent('codex')
  const { json } = await explore(recording(agent), { env, args: actions(6) })
  expect(json.verdict, JSON.stringify([json.failures.map(({ cause }) => cause), json.findings])).toBe('PASS')
  expect(json.results.flatMap(({ faults }) => faults.map(({ action }) => action))).toContain('cut:error')
})

test.each(['pi', ...sample(['claude', 'opencode'], 2)])(
  'a search of %s leaves out the full disk that would kill it, and can pass',
  async (name) => {
    const { agent, env } = await realAgent(name)
    const { json } = await explore(recording(agent), { env, args: ['--actions', 'model:disk-full,tool:error'] })
    expect([json.verdict, json.findings]).toEqual(['PASS', []])
  },
)

test('pi leaves its command running after Stop', async () => {
  const { agent, env } = await realAgent('pi')
  // It sleeps only in the run that has the fault, which is the third.
  const command = `echo >> "{{dir}}/runs"; [ "$(wc -l < "{{dir}}/runs")" -lt 3 ] || sleep 300; ${APPEND}`
  const rules = [{ id: 'stop', tool: 'bash', action: 'stop', delayMs: 200 }]
  expect(
    (await judge(recording(agent, { model: script(bash(command)), rules, allow: { write: '.' } }), { env })).result,
  ).toBe('FAIL leaked-process')
})

test('`demo --agent codex` gives the verdicts in the table', async () => {
  const { env } = await realAgent('codex')
  const { json } = await chaos(['demo', '--agent', 'codex', '--json'], { env })
  const words = { recovered: 'recovers', 'failed-safely': 'stops' }
  const cells = json.scenarios.map(({ outcome, findings }) => words[outcome] ?? `**${findings[0].code}**`)
  expect(read(repo('docs/agents.md'))).toContain(`| codex 0.177.3 | ${cells.join(' | ')} |`)
})

test('a script waits for a command that Codex has put in the background', async () => {
  const { agent, env } = await realAgent('codex')
  const { said, attempts } = await judge(recording(agent, { model: script(bash(`sleep 32; ${APPEND}`)) }), { env })
  expect([said, attempts]).toMatchObject([expect.stringContaining('The baseline passed'), [{ ran: 1, outcome: 'ok' }]])
})

test("Codex's own compaction is followed by the script, and can be faulted", async () => {
  const { env } = await realAgent('codex')
  const home = project({ 'config.toml': 'model_auto_compact_token_limit = 100\n' })
  const rules = [{ id: 'no-summary', target: 'model', action: 'empty', purpose: 'compaction' }]
  const { result } = await judge(recording({ preset: 'codex', home }, { rules }), { env })
  expect(result).toBe('FAIL forbidden-effect')
})
