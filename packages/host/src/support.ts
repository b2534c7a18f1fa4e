// Which faults DSH can take, and which of them a search tries unasked.
import { faultFor, type Rule } from '@dsh-chaos/core/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'

const MODEL_IDLE_MS = 300_000
/** DSH's own tools that have no timeout. */
const UNTIMED = /^(read|read_image|write|edit|str_replace_editor|todo_write|skill|run_code|subagent|subagent_fork)$/
/** Tools whose work goes on in another process or thread. */
const ELSEWHERE = /^(bash|pwsh|grep|glob|run_code|mcp__.*)$/
/** Stored searches keep their meaning only if these stay as they are. */
const DEFAULT_ACTIONS = {
  tool: /^(error(:timeout|:exit)?|lose-result(:timeout)?|deny|block|abort|delay|hang|truncate|empty|corrupt)$/,
  model: /^(error|cut|empty|corrupt|delay|hang)$/,
}

export function whyUnsupported(fault: Rule): string | undefined {
  if (fault.purpose) return 'DSH takes no fault on a side request. Fault the requests of its loop.'
  return faultFor(fault)?.needs && `DSH takes no ${fault.action} fault. Try it on another agent.`
}

export function whyLeftOut(
  { spec, standIns }: Scenario,
  { target, tool = '' }: Rule,
  name: string,
  usual: string | undefined,
): string | undefined {
  if (name.startsWith('corrupt:')) return 'DSH itself stores such a call, which breaks the history'
  if (usual) return usual
  if (!DEFAULT_ACTIONS[target].test(name)) return 'on DSH, `--actions all` adds these'
  if (name === 'hang' && target === 'model' && spec.timeout <= MODEL_IDLE_MS)
    return "DSH waits 5 minutes for a silent model, longer than the scenario's timeout"
  if (name === 'hang' && UNTIMED.test(tool)) return 'DSH gives this tool no timeout'
  if (name === 'abort' && (ELSEWHERE.test(tool) || standIns.some((standIn) => standIn.name === tool))) {
    return 'it would race the work; error and lose-result stand for its two ends'
  }
  const unread = spec.plugins.length + spec.patches.length === 0
  return name.includes(':') && unread ? 'no plugin is under test that could tell one error from another' : undefined
}
