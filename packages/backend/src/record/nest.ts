// A request or a program start does not say which tool call made it. The calls that were running then show that.
import { isBelowTools, isModel, isTool } from '@dsh-chaos/core/internal'
import type { RunEvent, RunRecord } from '@dsh-chaos/report-schema/internal'

type Attempt = Extract<RunEvent, { type: 'attempt' }>
type RunsInside = (tool: string) => boolean

const isAttempt = (event: RunEvent): event is Attempt =>
  event.type === 'attempt' && !event.purpose && !event.intercepted

/** The calls of tools inside the agent that are recorded next. They are known only once their results are in. */
function upcomingCalls(events: RunEvent[], from: number, runsInside: RunsInside): Attempt[] {
  const found: Attempt[] = []
  for (let at = from; at < events.length && found.length < 2; at++) {
    const event = events[at]!
    if (event.type === 'user-message' || (isAttempt(event) && isModel(event))) break
    if (isAttempt(event) && isTool(event) && runsInside(event.tool)) found.push(event)
  }
  return found
}

function withParents(events: RunEvent[], runsInside: RunsInside | undefined): RunEvent[] {
  const nested: RunEvent[] = []
  const runningTools = new Map<number, Attempt>()
  const movedUp = new Set<RunEvent>()
  /** By id, the call of each attempt below the tools, and what a retry of it would have in common with it. */
  const below = new Map<number, { call: number; key: string }>()
  const failedCalls = new Map<string, number>()
  let modelReply: Attempt | undefined
  /** The model's or a tool's attempt that has last begun or started its work. */
  let latest: Attempt | undefined

  function findParent({ at }: Attempt, position: number): Attempt | undefined {
    const running = [...runningTools.values()]
    // While a second session works, the first one's call is held.
    const innermost = running.filter(
      ({ id, session }) => session === latest?.session && !running.some(({ parent }) => parent === id),
    )
    const [only, another] = [
      ...innermost,
      ...(modelReply && runsInside ? upcomingCalls(events, position, runsInside) : []),
    ]
    if (!only || another) return modelReply
    if (!runningTools.has(only.id) && !movedUp.has(only)) nested.push({ ...only, at })
    movedUp.add(only)
    return only
  }

  function nest(attempt: Attempt, position: number): Attempt {
    const parent = findParent(attempt, position)
    const key = `${parent?.id} ${attempt.service} ${attempt.tool}`
    const call = failedCalls.get(key) ?? attempt.call
    failedCalls.delete(key)
    below.set(attempt.id, { call, key })
    return { ...attempt, call, parent: parent?.id, agent: parent?.agent ?? 0, session: parent?.session }
  }

  for (const [position, event] of events.entries()) {
    if (event.type === 'attempt' && isBelowTools(event)) nested.push(nest(event, position))
    else if (!movedUp.has(event)) nested.push(event)
    if (event.type === 'user-message') runningTools.clear()
    if (event.type === 'user-message' || event.type === 'turn-end') modelReply = undefined
    if (isAttempt(event) && isModel(event)) modelReply = event
    if (isAttempt(event) && isTool(event)) runningTools.set(event.id, event)
    if (isAttempt(event) && !isBelowTools(event)) latest = event
    if (event.type === 'body') latest = runningTools.get(event.id) ?? latest
    if (event.type !== 'attempt-end') continue
    runningTools.delete(event.id)
    const failed = event.ok ? undefined : below.get(event.id)
    if (failed) failedCalls.set(failed.key, failed.call)
  }
  return nested
}

/** Numbers attempts and calls in the order in which they start, in every place that names one. */
export function renumber({ events, ...rest }: RunRecord): RunRecord {
  const ids = new Map<number | undefined, number>()
  const calls = new Map<number, number>()
  for (const event of events) {
    if (event.type !== 'attempt') continue
    ids.set(event.id, ids.size + 1)
    if (!calls.has(event.call)) calls.set(event.call, calls.size + 1)
  }
  function renumbered(event: RunEvent): RunEvent {
    if (event.type === 'attempt')
      return { ...event, id: ids.get(event.id)!, call: calls.get(event.call)!, parent: ids.get(event.parent) }
    if (event.type === 'broken-history') return { ...event, request: ids.get(event.request) }
    return 'id' in event ? { ...event, id: ids.get(event.id)! } : event
  }
  return { ...rest, events: events.map(renumbered) }
}

/**
 * Puts each call below the tools under the tool call that was running. Where several were, or that call never ended, it
 * stands under the model's reply that asked for them. One that follows a failed call of its name there is a retry.
 */
export const nestCalls = (record: RunRecord, runsInside?: RunsInside): RunRecord =>
  renumber({ ...record, events: withParents(record.events, runsInside) })
