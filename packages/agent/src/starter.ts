import { didYouMean, InputError } from '@dsh-chaos/core/internal'
import { AGENT_PRESETS } from '@dsh-chaos/report-schema/internal'

const OWN_AGENT = `name: a lost reply never refunds twice
task: Refund order 7.
# Your agent's command. It gets the task as CHAOS_TASK, and a scripted model at OPENAI_BASE_URL and ANTHROPIC_BASE_URL.
agent: { command: 'node "{{dir}}/agent.mjs"' }
# If it is a server: { serve: its start command, ready: 'http://localhost:8000', command: one that sends it $CHAOS_TASK }
http: # the services that its tools call. No request leaves the run
  pay:
    url: https://api.pay.test # the address that your code already uses
    replies: [{ request: POST /refunds, json: { status: refunded } }] # or: start: a command, to: its address
model: # scripted, so it needs no key
  script:
    - { call: refund, args: { order: '7' }, onError: { retry: 1 } } # one of your agent's tools
    - say: Refunded.
rules: # \`dsh-chaos explore\` needs none
  - { id: lost-reply, target: http, service: pay, action: lose-result }
`

/** The text of a first scenario for a preset, or with `command`, for the user's own agent. */
export function agentStarter(name: string): string {
  const names = [...AGENT_PRESETS, 'command']
  if (!names.includes(name)) {
    const problem = `there is no starter for "${name}".${didYouMean(name, names)}`
    throw new InputError('--agent', problem, `use one of: ${names.join(', ')}`)
  }
  if (name === 'command') return OWN_AGENT
  return `name: a rate limit never charges twice
task: Charge order 7.
agent: ${name} # with your own settings: { preset: ${name}, home: ./settings }
# mcp: { ledger: node "{{dir}}/server.mjs" } # your own server; its tools are called mcp__ledger__NAME
tools: # stand-ins: each is a command, which the agent sees as an MCP tool
  charge: echo order-7 >> ledger.txt
model: # scripted, so it needs no key
  script:
    - call: charge
    - say: Charged.
rules:
  - { id: rate-limit, target: model, action: error, status: 429, retryAfterMs: 1s, afterMatches: 1 }
expect:
  done: { name: the order is charged, file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
`
}
