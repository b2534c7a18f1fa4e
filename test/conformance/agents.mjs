import { realAgent } from '../support/agents.mjs'
import { conformance } from './run.mjs'

const EXAMPLE = ['agent', 'stand-ins', 'mcp', 'mcp-http', 'model', 'resume', 'stop', 'turns']
const PRESETS = ['codex', 'opencode', 'pi', 'qwen']

/** Runs the table on a real agent, with no network but loopback. */
export async function conformanceOf(name, options) {
  const { agent, env } = await realAgent(name)
  const has = PRESETS.includes(name) ? [...EXAMPLE, 'shell'] : EXAMPLE
  conformance(name, { has, scenario: { agent }, env, ...options })
}
