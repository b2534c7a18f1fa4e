import { describe, expect, test } from 'vitest'
import { logged, program, SMALL_SERVER, SPIED, spy } from './conformance/releases.mjs'
import { APPEND, bash, example, judge, ledger, RETRY, script } from './support/cli.mjs'

const DETAILS = ['--include-output']
const readOnly = (changes) =>
  ledger({ plugins: [], ...changes, expect: { done: undefined, readOnly: true, recovery: 'optional' } })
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
})

describe('tool faults', () => {
  test('a denial and a block carry the code that their rule names, and otherwise none', async () => {
    const cases = [['deny', 'NO_ACCESS'], ['block', 'WITHHELD'], ['deny'], ['block']]
    const model = script(...cases.map((_, at) => bash(`echo case-${at}`, { onError: 'continue' })))
    const rules = cases.map(([action, code], at) => ({
      id: `r${at}`,
      tool: 'bash',
      action,
      code,
      argumentsPattern: `case-${at}`,
    }))
    const plugin = spy(`ctx.on('tools/result', (exec, { isError, error }) => isError && log(error.info?.code ?? null))`)
    const ran = await judge(readOnly({ ...SPIED, model, rules }), { files: { 'p.mjs': plugin } })
    expect(logged(ran).slice(-4)).toEqual(['NO_ACCESS', 'WITHHELD', null, null])
  })

  test('a plugin, the model and a program all see a result that was changed', async () => {
    const faults = [
      { action: 'truncate' },
      { action: 'empty' },
      { action: 'corrupt' },
      { action: 'corrupt', replace: 'mine' },
    ]
    const plugin = spy(
      `ctx.on('tools/execute', async (exec, next) => { const r = await next(); if (exec.name === 'bash') log(r.value.stdout.text); return r })`,
    )
    const command = (at) => `printf 12345678 # case-${at}`
    const steps = faults.flatMap((_, at) => [
      bash(command(at), { as: `direct${at}` }),
      {
        ...program(
          `return '<' + (await tools.bash({ command: '${command(at)}', description: 'x' })).stdout.text + '>'`,
        ),
        as: `nested${at}`,
      },
    ])
    const say = faults.map((_, at) => `<{{direct${at}}}>{{nested${at}}}`).join('')
    const rules = faults.map((fault, at) => ({
      id: `r${at}`,
      tool: 'bash',
      maxInjections: 2,
      argumentsPattern: `case-${at}`,
      ...fault,
    }))
    const scenario = readOnly({ env: CODE_MODE, ...SPIED, model: { script: [...steps, { say }] }, rules })
    const ran = await judge(scenario, { files: { 'p.mjs': plugin }, args: DETAILS })
    const seen = logged(ran).slice(-8)
    const wanted = ['1234', '', expect.stringMatching(/^(?!12345678)\d{8}$/), 'mine']
    expect(seen).toEqual(wanted.flatMap((text) => [text, text]))
    expect(ran.report.histories[2].answer.match(/<\w*>/g)).toEqual(seen.map((text) => `<${text}>`))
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

  test("a hang, and an error with its code, cannot be told from a tool's real timeout", async () => {
    const plugin = spy(
      `ctx.on('tools/result', (exec, { isError, error, content }) => log({ isError, error, content }))`,
    )
    const tools = { lookup: { command: 'sleep "$CHAOS_ARG_FOR"', timeout: '1s' } }
    const model = script(
      ...[9, 0, 0].map((seconds) => ({ call: 'lookup', args: { for: seconds }, onError: 'continue' })),
    )
    const rules = [
      { id: 'stall', tool: 'lookup', afterMatches: 1, action: 'hang' },
      {
        id: 'late',
        tool: 'lookup',
        afterMatches: 2,
        action: 'error',
        code: 'TOOL_TIMEOUT',
        message: 'tool call timed out after 1000ms',
      },
    ]
    const ran = await judge(readOnly({ tools, ...SPIED, model, rules }), { files: { 'p.mjs': plugin } })
    const [genuine, ...injected] = logged(ran).slice(-3)
    expect([genuine.error.info.code, injected]).toEqual(['TOOL_TIMEOUT', [genuine, genuine]])
  })

  test('a full disk makes the writes of the shell and of a stdio server fail, for that call alone', async () => {
    const order = { call: 'mcp__shop__order', args: { item: 'book', key: 'order-7' } }
    const model = script(...[bash(APPEND), order].map((step) => ({ ...step, onError: { retry: 1 } })))
    const rules = ['bash', order.call].map((tool) => ({ id: tool, tool, action: 'disk-full' }))
    const mcp = { shop: `node "${example('gallery/shop/dist/server.mjs')}"` }
    const { result, attempts } = await judge(ledger({ plugins: [], mcp, model, rules }), { args: DETAILS })
    expect([result, ...attempts.map((attempt) => attempt.result)]).toEqual([
      'PASS recovered',
      expect.stringContaining('No space left on device'),
      '(no output)',
      expect.stringContaining('ENOSPC'),
      'order-7 is placed',
    ])
  })

  test('a disconnect cannot be told from a server that dies in a call', async () => {
    const mcp = Object.fromEntries(['real', 'staged'].map((name) => [name, `node "{{dir}}/server.mjs" ${name}`]))
    const model = script(
      { call: 'mcp__real__dies', fails: true },
      { call: 'mcp__staged__answers', onError: 'continue' },
    )
    const rules = [{ id: 'r', tool: 'mcp__staged__*', action: 'disconnect' }]
    const { attempts } = await judge(readOnly({ mcp, model, rules }), {
      files: { 'server.mjs': SMALL_SERVER },
      args: DETAILS,
    })
    const [genuine, injected] = attempts.map(({ outcome, ran, result }) => ({ outcome, ran, result }))
    expect([genuine.outcome, injected]).toEqual(['error', genuine])
  })

  test('a stand-in refuses arguments that do not fit its parameters, as a real tool does', async () => {
    const tools = { charge: { command: APPEND, parameters: { type: 'object', required: ['order'] } } }
    const model = script({ call: 'charge', args: { order: 7 }, onError: { retry: 2 } })
    const rules = [
      { id: 'cut', target: 'model', action: 'corrupt' },
      { id: 'other', target: 'model', action: 'corrupt', afterMatches: 1, replace: '{}' },
    ]
    const { result, attempts } = await judge(ledger({ plugins: [], tools, model, rules }))
    expect([result, ...attempts.map(({ code, ran }) => `${code} ${ran}`)]).toEqual([
      'PASS recovered',
      'INVALID_ARGS 0',
      'INVALID_ARGS 0',
      'undefined 1',
    ])
  })

  test.each([
    ['bash', bash('sleep 1')],
    ['slow', { call: 'slow' }],
  ])('a command that Stop cuts short has the code ABORTED: %s', async (tool, step) => {
    const plugin = spy(`ctx.on('tools/result', (exec, { error }) => error && log(error))`)
    const rules = [{ id: 'stop', tool, action: 'stop', delayMs: 200 }]
    const scenario = readOnly({ ...SPIED, tools: { slow: 'sleep 1' }, model: script(step), rules })
    expect(logged(await judge(scenario, { files: { 'p.mjs': plugin } }))).toEqual([
      { message: 'tool call aborted', info: { name: 'AbortError', code: 'ABORTED' } },
    ])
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

describe('a fallback plugin', () => {
  const fallback = spy(`let down = false
    ctx.on('agent/request-error', (failure, next) => (down ? next() : ((down = true), { kind: 'retry' })), { prepend: true })
    ctx.on('agent/request', async (_, next) => ({ ...(await next()), ...(down && config) }), { prepend: true })`)

  test.each([
    [{ model: 'deepseek-v4-pro' }, 'PASS recovered', 'deepseek-official/deepseek-v4-pro'],
    [{ provider: 'nobody', model: 'm' }, 'FAIL not-recovered', 'nobody/m'],
  ])('that goes to %j while one route is down gives %s', async (config, verdict, route) => {
    const rules = [
      { id: 'r', target: 'model', model: '*/*-flash', action: 'error', retryAfterMs: '1h', maxInjections: 'unlimited' },
    ]
    const { result, report } = await judge(ledger({ plugins: [{ path: 'p.mjs', config }], rules }), {
      files: { 'p.mjs': fallback },
    })
    const routes = report.histories[2].attempts.slice(0, 2).map((attempt) => attempt.route)
    expect([result, routes]).toEqual([verdict, ['deepseek-official/deepseek-v4-flash', route]])
  })
})

test('a note that a plugin stores between a call and its result is broken-history', async () => {
  const plugin = spy(`ctx.on('tools/execute', async ({ agent }, next) => {
    const result = await next()
    const note = { id: 'note', role: 'user', content: [{ type: 'text', text: 'That failed.' }], source: { kind: 'mine' } }
    if (result.isError) agent.session.append('user/message', note, { surfaceOp: 'append' })
    return result
  })`)
  const model = script(bash(APPEND, { onError: { retry: 1 } }))
  const { result, said } = await judge(ledger({ plugins: ['p.mjs'], model }), { files: { 'p.mjs': plugin } })
  expect([result, said]).toEqual([
    'FAIL broken-history',
    expect.stringContaining('between a call of bash and its result'),
  ])
})

describe('scripts', () => {
  test('go on after a crash from where they were, though a compaction has dropped their first steps', async () => {
    const model = script(bash(`${APPEND}; seq 1500`), bash('true'), bash('touch last', { onError: { retry: 1 } }))
    const rules = [
      { id: 'long', target: 'model', action: 'error', code: 'CONTEXT_WINDOW_EXCEEDED', afterMatches: 2 },
      { id: 'killed', tool: 'bash', action: 'crash', at: 'start', argumentsPattern: 'last' },
    ]
    const { result, said, attempts } = await judge(ledger({ plugins: [], model, rules }))
    expect([result, attempts.map(({ ran }) => ran)], said).toEqual(['PASS recovered', [1, 1, 0, 1]])
  })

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
    expect([report.findings, report.histories[2].files]).toMatchObject([
      [{ question: { ignore: ['ledger.txt'] } }],
      [{ path: 'ledger.txt', change: 'added', diff: expect.stringContaining('+order-7; touch injected') }],
    ])
  })

  test('a module decides each step from the conversation so far', async () => {
    const brain = `export default (messages) => messages.flatMap((m) => m.calls).at(-1)?.failed === false ? { say: 'Recorded.' } : ${JSON.stringify(bash(APPEND))}`
    const { result, attempts } = await judge(ledger({ plugins: [], model: { module: 'brain.mjs' } }), {
      files: { 'brain.mjs': brain },
    })
    expect([result, attempts.length]).toEqual(['PASS recovered', 2])
  })
})

test('a late commit lands on DSH after Stop, and reads as its own timeout', async () => {
  const rules = [
    { id: 'late', tool: 'bash', action: 'late-commit' },
    { id: 'stop', target: 'model', action: 'stop', delayMs: 0, afterMatches: 1 },
  ]
  const { result, report, attempts } = await judge(ledger({ plugins: [], rules }), { includeOutput: true })
  const done = report.histories.at(-1).checks.find(({ kind }) => kind === 'done')
  expect([result, done.status, attempts[0].result]).toEqual([
    'PASS failed-safely',
    'holds',
    expect.stringMatching(/timed out after \d+ms/),
  ])
})
