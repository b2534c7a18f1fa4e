// Agents that reach their MCP server over HTTP, or that are servers themselves.
import { describe, expect, test } from 'vitest'
import { CHARGED, judge, repo, script } from '../support/cli.mjs'
import { onRequest, refunding } from '../support/http.mjs'
const ONCE = { done: CHARGED, safe: { file: 'ledger.txt', lines: { max: 1 } } }
const agent = (...habits) => `node "${repo('test/agents/http-agent.mjs')}" ${habits.join(' ')}`

describe("an MCP server's transport", () => {
  const tool = 'mcp__ledger__charge'
  const failedReconnect = [
    { id: 'drop', tool, action: 'disconnect', at: 'start' },
    ...onRequest('error', { service: 'ledger', request: '* initialize', afterMatches: 1, optional: true }),
  ]
  const forbidden = onRequest('error', { service: 'ledger', request: '* tools/call', status: 403 })
  test.each([
    ['keeps-a-failed-connection', failedReconnect, 'FAIL not-recovered'],
    ['reconnects', failedReconnect, 'PASS recovered'],
    ['direct', failedReconnect, 'PASS recovered'],
    ['waits-for-a-login', forbidden, 'FAIL hang'],
    ['reports it', forbidden, 'PASS recovered'],
  ])('%s', async (habit, rules, verdict) => {
    const { result, said, report } = await judge({
      task: 'Charge order 7.',
      agent: habit === 'direct' ? habit : { command: agent('mcp', habit) },
      before: `node "${repo('test/support/mcp-server.mjs')}" http legacy 8803 & until : < /dev/tcp/127.0.0.1/8803; do sleep 0.05; done`,
      mcp: { ledger: { url: 'http://127.0.0.1:8803/mcp' } },
      model: script({ call: tool, args: { order: 'order-7' }, onError: { retry: 2 } }),
      rules,
      expect: ONCE,
      ...(verdict === 'FAIL hang' && { timeout: '10s' }),
    })
    const faults = report.histories.at(-1).attempts.flatMap((attempt) => attempt.faults)
    expect([result, faults.length], said).toEqual([verdict, rules.length])
  })
})

describe('an agent that is a server', () => {
  const send = 'curl -fsS localhost:8802 -d "Refund order 7."'
  test.each([
    ['', 'crash', 'PASS recovered'],
    ['fresh-key', 'crash', 'FAIL duplicate-effect'],
    ['', 'stop', 'PASS failed-safely'],
    ['goes-on', 'stop', 'FAIL ignored-stop'],
    ['dies', 'error', 'FAIL crash'],
  ])('with the habit "%s", after %s: %s', async (habit, action, verdict) => {
    const { result, said } = await judge(
      refunding(undefined, {
        tools: {},
        agent: { serve: agent('serves', habit), ready: 'http://localhost:8802/health', command: send, resume: send },
        env: { PAY_URL: '{{http.pay}}' },
        rules: onRequest(action, action === 'stop' && { delayMs: 0 }),
      }),
    )
    expect(result, said).toBe(verdict)
  })

  test('that never starts is no FAIL', async () => {
    const served = { serve: 'echo no module named app >&2; exit 1', ready: 'http://localhost:8802', command: send }
    const { report, said } = await judge(refunding(undefined, { tools: {}, agent: served }))
    expect([report.verdict, said]).toEqual(['INCONCLUSIVE', expect.stringContaining('no module named app')])
  })
})
