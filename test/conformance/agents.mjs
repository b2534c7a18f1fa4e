import { realAgent } from '../support/agents.mjs'
import { conformance } from './run.mjs'

const EXAMPLE = ['agent', 'stand-ins', 'mcp', 'mcp-http', 'model', 'resume', 'stop', 'turns']
const PRESETS = ['codex', 'opencode', 'pi', 'qwen']

/** Runs the rows that match `only` on a real agent, with no network but loopback. `ALL_ROWS=1` runs every row. */
export async function conformanceOf(name, { only, differs }) {
  const { agent, env } = await realAgent(name)
  const has = PRESETS.includes(name) ? [...EXAMPLE, 'shell'] : EXAMPLE
  conformance(name, { has, scenario: { agent }, env, differs, only: process.env.ALL_ROWS ? undefined : only })
}
