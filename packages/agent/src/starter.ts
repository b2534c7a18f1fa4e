import { didYouMean, InputError } from '@dsh-chaos/core/internal'
import { AGENT_PRESETS } from '@dsh-chaos/report-schema/internal'

const OWN_COMMAND = `# Your agent's command, run in a copy of the workspace. It gets CHAOS_TASK, CHAOS_MODEL_URL and CHAOS_MCP_CONFIG.
agent: { command: 'node "{{dir}}/agent.mjs"' }`

/** The text of a first scenario for a preset, or with `command`, for the user's own agent. */
export function agentStarter(name: string): string {
  const names = [...AGENT_PRESETS, 'command']
  if (!names.includes(name)) {
    const problem = `there is no starter for "${name}".${didYouMean(name, names)}`
    throw new InputError('--agent', problem, `use one of: ${names.join(', ')}`)
  }
  return `name: a rate limit never charges twice
task: Charge order 7.
${name === 'command' ? OWN_COMMAND : `agent: ${name} # with your own settings: { preset: ${name}, home: ./settings }`}
# mcp: { ledger: node "{{dir}}/server.mjs" } # your own server; its tools are called mcp__ledger__NAME
tools: # stand-ins, which reach the agent as an MCP server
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
