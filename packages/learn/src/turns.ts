// Lays an agent's calls out as a script: with the handoffs and subagents that lead to each, in turns that are short enough.
import { fillArgs, lookupIn, namedIn, usesResultOf, type Door, type ToolListing } from '@dsh-chaos/backend/internal'
import type { Step } from '@dsh-chaos/report-schema/internal'
import type { LearnedStep } from './learn.ts'

const SAY = 'That is all done now.'

const routeOf = (tools: ToolListing[], { call }: LearnedStep): Door[] =>
  tools.find(({ name }) => name === call)?.route ?? []

/** Each agent of a team makes its calls together, as far as the results that they use allow. */
export function byAgent(steps: LearnedStep[], tools: ToolListing[]): LearnedStep[] {
  const agentOf = (step: LearnedStep): string => String(routeOf(tools, step).map(({ call }) => call))
  const left = [...steps]
  const sorted: LearnedStep[] = []
  while (left.length > 0) {
    const agent = sorted.length > 0 ? agentOf(sorted.at(-1)!) : ''
    const at = left.findIndex((step) => agentOf(step) === agent)
    const isFree = at >= 0 && !left.slice(0, at).some((source) => usesResultOf(source, left[at]!.args))
    sorted.push(...left.splice(isFree ? at : 0, 1))
  }
  return sorted
}

/** `maxCalls` is what the agent allows in a turn. Each call is tried again once, as a model would, so a turn leaves room for that. */
export function layOut(
  steps: LearnedStep[],
  tools: ToolListing[],
  maxCalls: number,
): { script: Step[]; turns: number } {
  const script: Step[] = []
  /** Each with the script that goes on behind it. */
  let inside: (Door & { steps: Step[] })[] = []
  const scripts = new Map<LearnedStep, Step[]>()
  let made = 0
  let turns = 1
  const current = (): Step[] => inside.at(-1)?.steps ?? script

  function leaveSubagent(): boolean {
    const at = inside.findLastIndex(({ isSubagent }) => isSubagent)
    if (at >= 0) inside.splice(at)[0]!.steps.push({ say: SAY })
    return at >= 0
  }

  function endTurn(): void {
    while (leaveSubagent());
    script.push({ say: SAY })
    inside = []
    made = 0
  }

  for (const step of steps) {
    const route = routeOf(tools, step)
    const isOnTheWay = (): boolean => inside.every(({ call }, at) => route[at]?.call === call)
    while (!isOnTheWay() && leaveSubagent());
    if (!isOnTheWay() || (made > 0 && made + route.length - inside.length + 2 > maxCalls)) {
      endTurn()
      turns++
    }
    for (const door of route.slice(inside.length)) {
      const own = door.isSubagent ? [] : undefined
      current().push({ call: door.call, args: Object.keys(door.args).length > 0 ? door.args : undefined, steps: own })
      inside.push({ ...door, steps: own ?? current() })
      made++
    }
    // A subagent's script shares no names with any other.
    const foreign = [...scripts].flatMap(([source, own]) => (own === current() ? [] : namedIn(source.reply, source)))
    const { call, as, pick, steps: inner } = step
    const args = fillArgs('', step.args ?? {}, lookupIn(new Map(foreign)))
    current().push({
      call,
      args: Object.keys(args).length > 0 ? args : undefined,
      as,
      pick,
      steps: inner,
      onError: { retry: 1 },
    })
    scripts.set(step, current())
    made++
  }
  endTurn()
  return { script, turns }
}
