import { describe, expect, test } from 'vitest'
import { APPEND, bash, example, judge, ledger, read, RETRY, script } from './support/cli.mjs'

const DETAILS = ['--include-output']
const spy = (body) => `import fs from 'node:fs'
const log = (value) => fs.appendFileSync(process.env.CHAOS_SCENARIO_DIR + '/log', JSON.stringify(value) + '\\n')
export const inject = ['tools']
export function apply(ctx) { ${body} }`
const logged = ({ cwd }) => read(cwd, 'log').trim().split('\n').map(JSON.parse)
const readOnly = (changes) =>
  ledger({ plugins: [], ...changes, expect: { done: undefined, readOnly: true, recovery: 'optional' } })
const program = (code) => ({ call: 'run_code', args: { code, description: 'A program' } })
const CODE_MODE = { DSH_TOOLS_MODE: 'both' }

describe('faults hit every attempt', () => {
  const retries = {
    'ahead of every listener': `ctx.on('tools/execute', retry, { prepend: true })`,
    'behind every listener': `ctx.on('session/event', (s, { type }) => type === 'turn/start' && ctx.on('tools/execute', retry))`,
    'through tools.execute': `let n = 0; ctx.on('tools/execute', async (exec, next) => { const result = await next(); return result.isError && ++n < 3 ? ctx.tools.execute({ name: exec.name, callId: exec.callId, arguments: exec.arguments, agent: exec.agent, signal: exec.signal }) : result })`,
  }
  test.each(Object.entries(retries))('beside a retry plugin %s', async (_name, body) => {
    const retry =
      'const retry = async (exec, next) => { let r; for (let i = 0; i < 3; i++) if (!(r = await next()).isError) break; return r };'
    const rules = [{ id: 'down', tool: 'bash', action: 'error', maxInjections: 'unlimited' }]
    const { result, attempts } = await judge(ledger({ plugins: ['p.mjs'], rules }), {
      files: { 'p.mjs': spy(retry + body) },
    })
    expect([result, attempts.map(({ faults, ran }) => [faults.length, ran])]).toEqual([
      'FAIL not-recovered',
      [
        [1, 0],
        [1, 0],
        [1, 0],
      ],
    ])
  })

  test('a nested Code Mode call is told apart from a root call', async () => {
    const model = script(bash('true'), program(`await tools.bash({ command: '${APPEND}', description: 'x' })`))
    const { result, report, attempts } = await judge(
      ledger({ env: CODE_MODE, model, rules: [{ id: 'r', tool: 'bash', action: 'error', scope: 'nested' }] }),
    )
    expect(result).toBe('PASS recovered')
    expect(report.runs[2].chaos.decisions).toMatchObject([
      { nested: true, matchIndex: 1, rootCallId: 'call-2', callId: 'call-2:code:1' },
    ])
    expect(attempts.map(({ nested, parent }) => [nested, parent])).toEqual([
      [false, undefined],
      [false, undefined],
      [true, 4],
      [true, 4],
    ])
  })

  test("a subagent's calls are faulted and recorded", async () => {
    const delegate = {
      call: 'subagent',
      args: { description: 'Record', prompt: 'Record it.' },
      steps: script(bash(APPEND)).script,
    }
    const { result, attempts } = await judge(
      ledger({
        model: script(delegate),
        rules: [{ id: 'r', tool: 'bash', action: 'lose-result' }],
        expect: { once: 'bash' },
      }),
    )
    expect(result).toBe('FAIL forbidden-effect duplicate-effect')
    expect(attempts.map(({ tool, agent, parent }) => [tool, agent, parent])).toEqual([
      ['subagent', 0, undefined],
      ['bash', 1, 2],
      ['bash', 1, 2],
    ])
  })
})

describe('tool faults', () => {
  test('deny does no work, block does it and withholds the result, and delay gives the real result', async () => {
    const actions = ['deny', 'block', 'delay']
    const model = script(...actions.map((name) => bash(`echo out-${name} | tee ${name}.txt`, { onError: 'continue' })))
    const rules = actions.map((action) => ({ id: action, tool: 'bash', action, argumentsPattern: `out-${action}` }))
    const { report, attempts } = await judge({ task: 'x', model, rules }, { args: DETAILS })
    expect(report.histories[2].files).toEqual([{ path: 'deny.txt', change: 'missing' }])
    expect(attempts.map(({ ran, result }) => [ran, result])).toEqual([
      [0, expect.stringContaining('denied')],
      [1, expect.stringContaining('blocked')],
      [1, 'out-delay\n'],
    ])
  })

  test.each([
    [{ action: 'truncate' }, '1234'],
    [{ action: 'empty' }, ''],
    [{ action: 'corrupt' }, expect.stringMatching(/^(?!12345678)\d{8}$/)],
    [{ action: 'corrupt', replace: 'mine' }, 'mine'],
  ])('a plugin, the model and a program all see %o', async (fault, text) => {
    const plugin = spy(
      `ctx.on('tools/execute', async (exec, next) => { const r = await next(); if (exec.name === 'bash') log(r.value.stdout.text); return r })`,
    )
    const steps = [
      bash('printf 12345678', { as: 'seen' }),
      program(`return '<' + (await tools.bash({ command: 'printf 12345678', description: 'x' })).stdout.text + '>'`),
      { say: '<{{seen}}>' },
    ]
    const rules = [{ id: 'r', tool: 'bash', maxInjections: 2, ...fault }]
    const ran = await judge(readOnly({ env: CODE_MODE, plugins: ['p.mjs'], model: { script: steps }, rules }), {
      files: { 'p.mjs': plugin },
      args: DETAILS,
    })
    const [root, nested] = logged(ran).slice(-2)
    expect([root, nested]).toEqual([text, text])
    expect(ran.report.histories[2].answer).toBe(`<${root}>`)
    expect(ran.attempts[1].result).toContain(`<${nested}>`)
  })

  test("where the tool's output schema forbids a value, nothing is injected, and the message says why", async () => {
    const { result, said } = await judge(
      ledger({ rules: [{ id: 'r', tool: 'bash', action: 'corrupt', replace: { nonsense: 1 } }] }),
    )
    expect([result, said]).toEqual([
      'INCONCLUSIVE not-injected',
      expect.stringContaining('output schema of bash forbids'),
    ])
  })

  const results = spy(
    `ctx.on('tools/result', (exec, { isError, error, content, value }) => log({ isError, error, content, exitCode: value?.exitCode, timedOut: value?.timedOut }))`,
  )
  const slow = { lookup: { command: 'sleep "$CHAOS_ARG_FOR"', timeout: '1s' } }
  const shell = (command) => ({ call: 'bash', args: { command, description: 'x', timeoutMs: 1000 } })

  test.each([
    [
      'a hang, as TOOL_TIMEOUT',
      { call: 'lookup', args: { for: 9 } },
      { call: 'lookup', args: { for: 0 } },
      { action: 'hang' },
    ],
    [
      'an error with its code and message',
      { call: 'lookup', args: { for: 9 } },
      { call: 'lookup', args: { for: 0 } },
      { action: 'error', code: 'TOOL_TIMEOUT', message: 'tool call timed out after 1000ms' },
    ],
    ["a hang, as bash's own timeout", shell('sleep 9'), shell('true'), { action: 'hang' }],
    [
      'an error with an exit code',
      shell('echo no >&2; exit 3'),
      shell('true'),
      { action: 'error', exitCode: 3, message: 'no' },
    ],
  ])('%s cannot be told from the real thing', async (_name, real, healthy, fault) => {
    const rules = [{ id: 'r', tool: real.call, afterMatches: 1, ...fault }]
    const ran = await judge(
      readOnly({ tools: slow, plugins: ['p.mjs'], model: script({ ...real, fails: true }, healthy), rules }),
      { files: { 'p.mjs': results } },
    )
    const [genuine, injected] = logged(ran).slice(-2)
    expect(ran.result).toBe('PASS failed-safely')
    expect(injected).toEqual(genuine)
  })

  test("a hang ends in the MCP client's own timeout", async () => {
    const model = script({ call: 'mcp__shop__order', args: { item: 'a', key: 'k' } })
    const scenario = {
      task: 'x',
      patches: example('gallery/07-mcp-no-reply/fixed.patch.yml'),
      model,
      rules: { id: 'r', tool: 'mcp__shop__*', action: 'hang' },
    }
    const { attempts } = await judge(scenario, { args: DETAILS })
    expect(attempts).toMatchObject([{ ran: 0, result: 'Error: MCP error -32001: Request timed out' }])
    expect(attempts[0].code).toBeUndefined()
  })

  test('a stand-in replaces web_search, so that it needs no key', async () => {
    const model = script({ call: 'web_search', args: { queries: ['tea'] } })
    const scenario = readOnly({
      plugins: [RETRY],
      tools: { web_search: 'echo "found $(cat)"' },
      model,
      rules: [{ id: 'r', tool: 'web_search', action: 'error' }],
    })
    const { result, attempts } = await judge(scenario, { args: DETAILS })
    expect([result, attempts[1].result]).toEqual(['PASS recovered', 'found {"queries":["tea"]}\n'])
  })

  test('approvals are denied unless the scenario allows them', async () => {
    const files = { 'p.mjs': spy(`ctx.on('tools/pre-execute', () => ({ kind: 'ask', reason: 'Sure?' }))`) }
    expect((await judge(ledger({ plugins: [RETRY, 'p.mjs'] }), { files })).result).toBe('INCONCLUSIVE baseline-failed')
    expect((await judge(ledger({ plugins: [RETRY, 'p.mjs'], approvals: 'allow' }), { files })).result).toBe(
      'PASS recovered',
    )
  })
})

describe('scripts', () => {
  test('make several calls in one step, use an earlier result as text, and fall back', async () => {
    const model = script(
      { calls: [{ ...bash(`echo '{"id": "order-7; touch injected"}'`), as: 'order' }, bash('touch other')] },
      bash('echo primary', { onError: { fallback: [bash('echo {{order.id}} >> ledger.txt')] } }),
    )
    const rules = [{ id: 'r', tool: 'bash', action: 'error', argumentsPattern: 'primary' }]
    const { report } = await judge(
      { task: 'x', model, rules, expect: { done: 'test -e other', safe: 'test ! -e injected' } },
      { args: DETAILS },
    )
    expect([report.verdict, report.histories[2].files]).toEqual(['PASS', [{ path: 'ledger.txt', change: 'added' }]])
  })

  test('a module decides each step from the conversation so far', async () => {
    const brain = `export default (messages) => messages.flatMap((m) => m.calls).at(-1)?.failed === false ? { say: 'Recorded.' } : ${JSON.stringify(bash(APPEND))}`
    const { result, attempts } = await judge(ledger({ plugins: [], model: { module: 'brain.mjs' } }), {
      files: { 'brain.mjs': brain },
    })
    expect([result, attempts.length]).toEqual(['PASS recovered', 2])
  })
})
