import { callsIn } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { ModelRequest } from '@dsh-chaos/model-endpoint/internal'
import type { Preset } from './presets/preset.ts'
import { demandsOneTool } from './structured/answer.ts'
import type { Toolbox } from './toolbox.ts'

const ENDS = 500
const ASKS_FOR_SUMMARY =
  /\b((create|write|produce|provide|generate)\b[^.]{0,40}\bsummary|summari[sz]e)\b[^.]{0,60}\b(conversation|history|session|so far)\b|CONTEXT CHECKPOINT COMPACTION/i

const without = (turns: string[], whole: string): string =>
  turns.reduce((text, turn) => text.replaceAll(turn, ''), whole)

/** Its last message asks for a summary of those before it. It may offer all the loop's tools, to use the provider's cache. */
export function isCompaction({ messages }: ModelRequest, turns: string[]): boolean {
  const last = messages.at(-1)
  if (!last || last.role === 'tool' || last.role === 'assistant') return false
  return (
    messages.some(({ role }) => role === 'assistant') &&
    ASKS_FOR_SUMMARY.test(without(turns, last.text).slice(0, 4 * ENDS))
  )
}

/** Returns a test of whether a request is one of the agent's loop, rather than a side request such as for a title. */
export function loopTest(
  { model, mcp, standIns }: Scenario,
  preset: Preset | undefined,
  toolbox: Toolbox,
): (request: ModelRequest) => boolean {
  const scripted = new Set(callsIn(model?.script).map(({ call }) => call))
  const usesTools = scripted.size + mcp.length + standIns.length > 0 || model?.isAuto
  return (request) => {
    const { tools, messages } = request
    if (preset) return tools.length > 0
    // An agent whose only server has died may have no tool left to offer.
    if (!usesTools || messages.at(-1)?.role === 'tool') return true
    if (tools.length === 0 || (model?.isAuto && demandsOneTool(request))) return false
    // A side request may offer a tool of its own, to get its answer in a fixed shape.
    return !model?.script || tools.some(({ name }) => scripted.has(name)) || !toolbox.lacksProxied(tools)
  }
}

/** What a side request is for, by the first telling word in its instructions. The user's own words do not count. */
export function purposeOf({ messages }: ModelRequest, turns: string[]): 'title' | 'compaction' | 'other' {
  const first = messages[0]?.text ?? ''
  const last = messages.at(-1)?.text ?? ''
  const ends = [last.slice(0, ENDS), last.slice(-ENDS)]
  // A compaction may keep the loop's own system prompt, and add its instructions at the end.
  const parts = messages.some(({ role }) => role === 'assistant')
    ? [...ends, first.slice(0, ENDS)]
    : [first.slice(0, ENDS), ...ends]
  const instructions = without(turns, parts.join('\n'))
  const word = /\btitle\b|summar|compact|checkpoint/i.exec(instructions)?.[0].toLowerCase()
  return word === undefined ? 'other' : word === 'title' ? 'title' : 'compaction'
}
