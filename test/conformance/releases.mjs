// What each DSH release does in its own way, and dsh-chaos must follow. No real model takes part: DSH's real adapter
// talks to a loopback server.
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { findHost } from '../../packages/dsh/dist/internal.js'
import { APPEND, bash, chaos, exec, judge, ledger, project, read, script } from '../support/cli.mjs'
import { diligent, withProvider } from '../support/provider.mjs'

export const DSH_HAS = ['dsh', 'agent', 'stand-ins', 'shell', 'mcp', 'mcp-http', 'model', 'resume', 'stop', 'turns']

/** A plugin with this body, which can `log` values beside the scenario. */
export const spy = (body) => `import fs from 'node:fs'
const log = (value) => fs.appendFileSync((process.env.CHAOS_SCENARIO_DIR ?? '.') + '/log', JSON.stringify(value) + '\\n')
export const inject = ['tools']
export function apply(ctx, config) { ${body} }`

/** The part of a scenario that has a spy. */
export const SPIED = { plugins: ['p.mjs'], allow: { write: '.' } }

export const logged = ({ cwd }) => read(cwd, 'log').trim().split('\n').map(JSON.parse)

export const program = (code) => ({ call: 'run_code', args: { code, description: 'A program' } })

/** An MCP server whose tools do as they are named. */
export const SMALL_SERVER = `import { createInterface } from 'node:readline'
const tools = ['stalls', 'dies', 'answers'].map((name) => ({ name, inputSchema: { type: 'object' } }))
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  if (params?.name === 'dies') process.exit(1)
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
    'tools/list': { tools },
    'tools/call': { content: [] },
  }[method]
  const answer = result ? { result } : { error: { code: -32601, message: 'Method not found' } }
  if (id !== undefined && params?.name !== 'stalls') console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }))
}`

/** `dsh` is a release's version, or undefined for the default. */
export function releaseTests(dsh) {
  const args = dsh ? ['--dsh', dsh] : []

  /** One run, with a plugin and these rules. */
  async function runOnce({ plugin, rules = [], rows = [], steps, files, env }) {
    const patch = [{ insert: [{ id: 'spy', name: './spy.mjs' }] }, ...rows, { id: 'tool-chaos', config: { rules } }]
    const cwd = project({ 'spy.mjs': plugin, 'p.yml': patch, ...(steps && { 'script.yml': steps }), ...files })
    const flags = ['--mode', rules.length > 0 ? 'experiment' : 'baseline', ...(steps ? ['--script', 'script.yml'] : [])]
    return chaos(['run', '--json', '--patch', 'p.yml', '--task', 'Record it.', ...flags, ...args], { cwd, env })
  }

  describe(`on DSH ${dsh ?? 'by default'}`, () => {
    test('direct calls, Code Mode and subagents are faulted, and told apart', async () => {
      const helper = {
        call: 'subagent',
        args: { description: 'Look up', prompt: 'Find the order.' },
        steps: [bash('sleep 0.3; echo order-7 > found.txt', { onError: { retry: 1 } }), { say: 'order-7' }],
        as: 'order',
      }
      const record = `await tools.bash({ command: 'grep {{order}} found.txt >> ledger.txt', description: 'x' })`
      const rules = [
        { id: 'inner', tool: 'bash', action: 'error', argumentsPattern: 'sleep' },
        { id: 'nested', tool: 'bash', action: 'error', scope: 'nested' },
      ]
      const model = script(bash('true'), helper, { ...program(record), onError: { retry: 1 } })
      const { result, said, attempts } = await judge(
        ledger({ env: { DSH_TOOLS_MODE: 'both' }, plugins: [], model, rules }),
        { args },
      )
      expect(result, said).toBe('PASS recovered')
      const parentOf = ({ parent }) => attempts.find(({ id }) => id === parent)?.tool
      expect(attempts.map((one) => [one.tool, one.agent, one.nested, parentOf(one), one.ran])).toEqual([
        ['bash', 0, false, undefined, 1],
        ['subagent', 0, false, undefined, 1],
        ['bash', 1, false, 'subagent', 0],
        ['bash', 1, false, 'subagent', 1],
        ['run_code', 0, false, undefined, 1],
        ['bash', 0, true, 'run_code', 0],
        ['run_code', 0, false, undefined, 1],
        ['bash', 0, true, 'run_code', 1],
      ])
    })

    test("a shell's timeout and exit code, and an MCP timeout, cannot be told from the real thing", async () => {
      const shell = (command, timeoutMs) => ({
        call: 'bash',
        args: { command, description: 'x', timeoutMs },
        fails: true,
      })
      const steps = [
        shell('sleep 60', 3000),
        shell('echo stalls', 3000),
        shell('echo no >&2; exit 3', 50_000),
        shell('echo exits', 50_000),
        { call: 'mcp__slow__stalls', fails: true },
        { call: 'mcp__slow__answers', fails: true },
      ]
      const server = { serverName: 'slow', transport: 'stdio', command: process.execPath, args: ['server.mjs'] }
      const ran = await runOnce({
        plugin: spy(`ctx.on('tools/result', (exec, { isError, error, content, value }) =>
          log(JSON.parse(JSON.stringify({ isError, error, content, value: { ...value, sandbox: undefined } }).replace(/bash-[0-9a-f]+/g, 'JOB'))))`),
        files: { 'server.mjs': SMALL_SERVER },
        rows: [
          {
            insert: [
              { id: 'slow', name: '@deepseek-ai/dsh-mcp-client', config: { ...server, toolCallTimeoutMs: 2000 } },
            ],
          },
        ],
        steps: script(...steps).script,
        rules: [
          { id: 'stall', tool: 'bash', action: 'hang', argumentsPattern: 'stalls' },
          { id: 'exit', tool: 'bash', action: 'error', exitCode: 3, message: 'no', argumentsPattern: 'exits' },
          { id: 'mcp', tool: 'mcp__slow__answers', action: 'hang' },
        ],
      })
      const results = logged(ran)
      expect([ran.json.chaos.injected, results.length], ran.json.summary).toEqual([3, 6])
      expect(results.filter((_, at) => at % 2 === 1)).toEqual(results.filter((_, at) => at % 2 === 0))
    })

    test('each model fault ends a request as the same trouble at the provider does', async () => {
      const step = bash(APPEND)
      const troubles = [
        ['RATE_LIMIT', { status: 429, headers: { 'retry-after': '1' } }, { action: 'error', retryAfterMs: '1s' }],
        ['SERVER', { status: 500 }, { action: 'error' }],
        ['STREAM_CLOSED', { ...step, cut: true }, { action: 'cut' }],
        ['TRANSPORT', { ...step, reset: true }, { action: 'cut', at: 'end', how: 'reset' }],
        [expect.stringMatching(/SERVER|STREAM_CLOSED/), { ...step, error: true }, { action: 'cut', how: 'error' }],
        ['EMPTY_RESPONSE', {}, { action: 'empty' }],
        ['TIMEOUT', { ...step, stall: true }, { action: 'hang', at: 'middle' }],
        ['max-tokens', { ...step, length: true }, { action: 'truncate' }],
      ]
      const plugin = spy(`ctx.on('agent/request-error', ({ failure: { code, status, providerRetryAfterMs } }) =>
          (log([code, status, providerRetryAfterMs]), { kind: 'retry' }), { prepend: true })
        ctx.on('session/event', (session, { type, data }) => /^(turn|tool)\\//.test(type) && log([data.reason?.kind ?? type]))`)
      const rows = [{ id: 'llm-deepseek', config: { streamIdleTimeoutMs: 4000 } }]
      const course = (reply, rules) =>
        withProvider(reply, async ({ env }) => logged(await runOnce({ plugin, rows, rules, env })))
      const real = await course((_results, number) => troubles[number - 1][1])
      expect(real.map(([what]) => what)).toEqual(['turn/start', ...troubles.map(([code]) => code)])
      const rules = troubles.map(([, , fault], at) => ({ id: `r${at}`, target: 'model', afterMatches: at, ...fault }))
      expect(await course(() => step, rules)).toEqual(real)
    })

    test('a host that waited on standby has its listeners in the order of one that did not', async () => {
      const plugin = spy(`ctx.on('tools/execute', (exec, next) => {
        const owners = ctx.events._hooks['tools/execute'].map((hook) => hook.ctx.fiber.entry?.options.id)
        return log(owners), next()
      })`)
      async function lastRun(...flags) {
        const scenario = ledger({ ...SPIED, model: script(bash(APPEND, { onError: { retry: 1 } })) })
        const ran = await judge(scenario, { files: { 'p.mjs': plugin }, args: [...args, '--workers', '2', ...flags] })
        return [ran.result, ran.report.runs.at(-1).command.includes('standby.patch'), logged(ran).at(-1)]
      }
      const [held, plain] = [await lastRun(), await lastRun('--cold')]
      expect(plain).toEqual(['PASS recovered', false, expect.arrayContaining(['tool-chaos-run', 'plugin-p'])])
      expect(held).toEqual(['PASS recovered', true, plain[2]])
    })

    test('a live model takes over at the fault, hears nothing of the test, and has its cost counted', () =>
      withProvider(diligent([bash('true'), bash(APPEND)]), async ({ env, requests, sideCalls }) => {
        const model = { ...script(bash('true'), bash(APPEND)), then: 'live' }
        const rules = [{ id: 'r', tool: 'bash', action: 'error', afterMatches: 1 }]
        const scenario = ledger({ plugins: [], model, rules, expect: { answer: '^Recorded' } })
        const { result, said, report } = await judge(scenario, { env, args })
        expect([result, report.model, sideCalls.length], said).toEqual(['PASS recovered', 'script-then-live', 0])
        expect(requests[0].results).toEqual(['(no output)', 'Error: resource temporarily unavailable'])
        expect(report.usage).toEqual({ modelCalls: 2, inputTokens: 20, outputTokens: 4 })
      }))

    test.each([
      ['a message with no id', `session.append('user/message', { ...note, id: '' }, { surfaceOp: 'append' })`],
      ["an event of a plugin's own", `session.append('mine/failure', {})`],
    ])('a session that holds %s is broken-history', async (_name, code) => {
      const plugin =
        spy(`const note = { role: 'user', content: [{ type: 'text', text: 'Hm.' }], source: { kind: 'mine' } }
        let failed = false
        ctx.on('tools/result', (exec, { isError }) => (failed ||= isError))
        ctx.on('agent/turn-stopping', ({ agent: { session } }) => void (failed && ${code}))`)
      const scenario = ledger({ plugins: ['p.mjs'], model: script(bash(APPEND, { onError: { retry: 1 } })) })
      const { result, said } = await judge(scenario, { files: { 'p.mjs': plugin }, args })
      expect([result, said]).toEqual(['FAIL broken-history', expect.stringContaining('cannot open')])
    })

    test('an incident in a session that DSH has just stored, in a subagent, is imported and fails', async () => {
      const charge = (timeoutMs) => ({
        call: 'bash',
        args: { command: `${APPEND}; test -e slow || { touch slow; sleep 4; }`, description: 'Charge', timeoutMs },
      })
      const reply = (results, _number, { messages, tools }) => {
        if (!JSON.stringify(messages).includes('Delegate.'))
          return [charge(3000), charge(50_000)][results.length] ?? { say: 'Charged.' }
        const waits = JSON.stringify(tools.find((tool) => (tool.function ?? tool).name === 'subagent')).includes(
          '"run_in_background"',
        )
        const delegation = { description: 'Help', prompt: 'Charge it.', ...(waits && { run_in_background: false }) }
        return results.length === 0 ? { call: 'subagent', args: delegation } : { say: 'Recorded.' }
      }
      const home = { DSH_HOME: project() }
      const cwd = project({ 'p.yml': [{ id: 'session-title-llm', disabled: true }] })
      const { command, env: own } = await findHost({ dsh })
      const flags = ['--profile', 'headless', '--patch', 'p.yml', '--', '--', 'Delegate.']
      await withProvider(reply, ({ env }) => exec([...command, ...flags], { cwd, env: { ...own, ...env, ...home } }))
      expect(read(cwd, 'ledger.txt')).toBe('order-7\norder-7\n')

      const { stdout, stderr } = await chaos(['import', '--last'], { env: home })
      expect(stderr).toContain('Step 1 (bash) failed 1 time (timed out) and was sent again')
      expect(parse(stdout).model.script).toMatchObject([
        { call: 'subagent', steps: [{ ...charge(50_000), onError: { retry: 1 } }, { say: 'Charged.' }] },
        { say: 'Recorded.' },
      ])
      const { result, said } = await judge(stdout.replaceAll('sleep 4', 'true'), { args })
      expect(result, said).toMatch(/^FAIL duplicate-effect/)
    })
  })
}
