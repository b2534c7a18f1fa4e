import type { Step } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { ModelRequest } from '@dsh-chaos/model-endpoint/internal'
import type { Preset } from './presets/preset.ts'
import type { Toolbox } from './toolbox.ts'

const ENDS = 500

function toolsIn(steps: Step[] = []): string[] {
  return steps.flatMap(({ call = [], calls = [], onError }) =>
    [call, calls.map((one) => one.call), toolsIn(typeof onError === 'object' ? onError.fallback : [])].flat(),
  )
}

/** Returns a test of whether a request is one of the agent's loop, rather than a side request such as for a title. */
export function loopTest(
  { model, mcp, standIns }: Scenario,
  preset: Preset | undefined,
  toolbox: Toolbox,
): (request: ModelRequest) => boolean {
  const scripted = new Set(toolsIn(model?.script))
  const usesTools = scripted.size + mcp.length + standIns.length > 0
  return (request) => {
    const { tools, messages } = request
    if (preset) return tools.length > 0 && !preset.isSide?.(request)
    // An agent whose only server has died may have no tool left to offer.
    if (!usesTools || messages.at(-1)?.role === 'tool') return true
    if (tools.length === 0) return false
    // A side request may offer a tool of its own, to get its answer in a fixed shape.
    return !model?.script || tools.some(({ name }) => scripted.has(name)) || !toolbox.lacksProxied(tools)
  }
}

/** What a side request is for, by the first telling word in its instructions. The user's own words do not count. */
export function purposeOf({ messages }: ModelRequest, turns: string[]): 'title' | 'compaction' | 'other' {
  const [first = '', last = ''] = [messages[0]?.text, messages.at(-1)?.text]
  const ends = [last.slice(0, ENDS), last.slice(-ENDS)]
  // A compaction may keep the loop's own system prompt, and add its instructions at the end.
  const parts = messages.some(({ role }) => role === 'assistant')
    ? [...ends, first.slice(0, ENDS)]
    : [first.slice(0, ENDS), ...ends]
  const instructions = turns.reduce((text, turn) => text.replaceAll(turn, ''), parts.join('\n'))
  const word = /\btitle\b|summar|compact|checkpoint/i.exec(instructions)?.[0].toLowerCase()
  return word === undefined ? 'other' : word === 'title' ? 'title' : 'compaction'
}
