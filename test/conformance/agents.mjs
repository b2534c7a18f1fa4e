import { realAgent } from '../support/agents.mjs'
import { FULL } from '../support/sample.mjs'
import { conformance } from './run.mjs'

const EXAMPLE = ['agent', 'stand-ins', 'mcp', 'mcp-http', 'model', 'resume', 'stop', 'turns']
const PRESETS = ['claude', 'codex', 'copilot', 'gemini', 'opencode', 'pi', 'qwen']

export const RECOVERS = { result: 'PASS recovered' }
export const GIVES_UP = { result: 'FAIL not-recovered', ran: [] }
/** It takes the half of a call for a call with bad arguments. */
export const CUT_CALL = { ran: [0] }

/** It stores its session a moment late, so whether it forgets the charge is a race. */
export const RACES = { resultIfRan: { 1: 'PASS recovered', '1,1': 'FAIL forbidden-effect' } }

/** One row for each thing that an agent's set-up must get right: its tools, its model, its resume and its Stop. */
const OF_THE_SET_UP = /^tool (lose-result|crash|stop)$|^model cut$/

/** Runs the table on a real agent, with no network but loopback. Without FULL=1, only the one that is `whole` gets every row. */
export async function conformanceOf(name, { whole = FULL, ...options }) {
  const { agent, env } = await realAgent(name)
  const has = PRESETS.includes(name) ? [...EXAMPLE, 'shell'] : EXAMPLE
  conformance(name, { part: [whole ? 1 : 16], always: OF_THE_SET_UP, has, scenario: { agent }, env, ...options })
}
