// Which faults DSH can take, and which of them a search tries unasked.
import { NO_NEXT_MESSAGE } from '@dsh-chaos/backend/internal'
import { isBelowTools, isModel, isTool, type Rule } from '@dsh-chaos/core/internal'
import { canTrace, NEEDS_TRACER } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'

const MODEL_IDLE_MS = 300_000
/** DSH's own tools that have no timeout. */
const UNTIMED = /^(read|read_image|write|edit|str_replace_editor|todo_write|skill|run_code|subagent|subagent_fork)$/
/** With those, the ones that end when they are told to. */
const IN_PROCESS = new RegExp(`${UNTIMED.source}|^(grep|glob)$`)
/** Tools whose work goes on in another process or thread. */
const ELSEWHERE = /^(bash|pwsh|grep|glob|run_code|mcp__.*)$/
/** Their work is other calls, which end with them. */
const MAKES_CALLS = /^(run_code|subagent|subagent_fork)$/

/** A glob may yet match the right kind of tool. */
const mayBe = (tool: string, prefix: string): boolean => {
  const fixed = tool.split(/[*?]/)[0]!
  return tool.startsWith(prefix) || (fixed !== tool && prefix.startsWith(fixed))
}

export function whyUnsupported(
  { standIns, mcp, kind, turns }: Scenario,
  { target, action, tool = '', ahead, purpose }: Rule,
): string | undefined {
  if (isBelowTools({ target }) && kind === 'script-then-live')
    return 'On DSH the live model cannot take over at a fault on a request or a program. Leave out `then`, or all of `model`.'
  if (ahead !== undefined) return '`ahead` works only on `direct`. Remove it.'
  if (action === 'abandon') return 'DSH ends its own servers. Use `agent: direct`.'
  if (action === 'redeliver') return 'Only an agent that is a server can get a message twice.'
  if (action === 'interject' && turns.length === 1) return NO_NEXT_MESSAGE
  if (purpose === 'embedding') return "DSH has no embeddings of its own. Name the plugin's provider under `http`."
  if (
    (action === 'read-error' || action === 'locked' || (action === 'disk-full' && isModel({ target }))) &&
    !canTrace()
  )
    return `${action} ${NEEDS_TRACER}.`
  const server = mcp.find(({ name }) => tool.startsWith(`mcp__${name}__`))
  if ((action === 'disconnect' || action === 'expire') && !mayBe(tool, 'mcp__'))
    return 'That is a fault of an MCP connection, and this tool has none. Use error or lose-result.'
  if (action === 'expire' && server && !('url' in server))
    return `Only a server over HTTP has a session that can expire, and ${server.name} is on stdio. Use disconnect.`
  if (action === 'late-commit' && MAKES_CALLS.test(tool))
    return `The calls that ${tool} makes cannot outlive it. Aim at one of them.`
  if (action !== 'disk-full' || isModel({ target })) return undefined
  if (server && 'url' in server) return `The disk of ${server.name} is out of reach, since it is a server over HTTP.`
  const hasProcess =
    /[*?]/.test(tool) || tool === 'bash' || tool.startsWith('mcp__') || standIns.some(({ name }) => name === tool)
  return hasProcess
    ? undefined
    : `${tool} runs inside DSH, whose own writes must not fail. Use bash, a stand-in or an MCP tool.`
}

export function whyLeftOut(
  { spec, standIns }: Scenario,
  { target, tool = '' }: Rule,
  name: string,
  usual: string | undefined,
): string | undefined {
  if (name.startsWith('corrupt:')) return 'DSH itself stores such a call, which breaks the history'
  if (usual) return usual
  if (name === 'disk-full' && isTool({ target })) return 'only the tool itself can survive a full disk'
  if (name.includes('-commit') && IN_PROCESS.test(tool))
    return 'this tool runs in DSH, where its work cannot outlive its call'
  if (name.startsWith('hang') && isModel({ target }) && spec.timeout <= MODEL_IDLE_MS)
    return "DSH waits 5 minutes for a silent model, longer than the scenario's timeout"
  if (name === 'hang' && UNTIMED.test(tool)) return 'DSH gives this tool no timeout'
  if (name === 'abort' && (ELSEWHERE.test(tool) || standIns.some((standIn) => standIn.name === tool))) {
    return 'it would race the work; error and lose-result stand for its two ends'
  }
  const unread = spec.plugins.length + spec.patches.length === 0
  return /:(timeout|exit|429)$/.test(name) && unread
    ? 'no plugin is under test that could tell one error from another'
    : undefined
}
