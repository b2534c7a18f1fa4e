// Requests and program starts are recorded apart from the back end, which may be in another process. This makes one history of both.
import type { RunEvent } from '@dsh-chaos/report-schema/internal'

type Attempt = Extract<RunEvent, { type: 'attempt' }>

/** Such an event, on a clock of its own, and how many of the back end's came before it. */
export interface Placed {
  event: RunEvent
  after: number
}

const isAttempt = <Target extends string>(event: RunEvent, target: Target): event is Attempt & { target: Target } =>
  event.type === 'attempt' && event.target === target && !event.purpose && !event.intercepted

/** The calls of tools inside the agent that are recorded next. They are known only once their results are in. */
function upcoming(events: RunEvent[], from: number, runsInside: (tool: string) => boolean): Attempt[] {
  const found: Attempt[] = []
  for (let at = from; at < events.length; at++) {
    const event = events[at]!
    if (event.type === 'user-message' || isAttempt(event, 'model')) break
    if (isAttempt(event, 'tool') && runsInside(event.tool)) found.push(event)
  }
  return found
}

/** Gives ids in the order in which attempts start. Those recorded apart are negative until then. */
function renumbered(events: RunEvent[]): RunEvent[] {
  const [ids, calls] = [new Map<number | undefined, number>(), new Map<number, number>()]
  for (const event of events) {
    if (event.type !== 'attempt') continue
    ids.set(event.id, ids.size + 1)
    if (!calls.has(event.call)) calls.set(event.call, calls.size + 1)
  }
  return events.map((event) => {
    if (!('id' in event) || event.id === undefined) return event
    const id = ids.get(event.id)!
    return event.type === 'attempt'
      ? { ...event, id, call: calls.get(event.call)!, parent: ids.get(event.parent) }
      : { ...event, id }
  })
}

/**
 * Puts each request under the tool call that was running. Where several were, or that call never ended, it stands under
 * the reply of the model that asked for them. A request that follows a failed one of its name there is a retry.
 */
export function mergeRequests(
  events: RunEvent[],
  requests: Placed[],
  runsInside: (tool: string) => boolean = () => false,
): RunEvent[] {
  if (requests.length === 0) return events
  const lags = requests.map(({ event, after }) => (events[Math.min(after, events.length) - 1]?.at ?? 0) - event.at)
  const offset = lags.reduce((most, lag) => Math.max(most, lag), -Infinity)
  const merged: RunEvent[] = []
  const [open, hoisted] = [new Map<number, Attempt>(), new Set<RunEvent>()]
  const [started, failed] = [new Map<number, Attempt>(), new Map<string, number>()]
  const placeOf = ({ parent, service, tool }: Attempt): string => `${parent} ${service} ${tool}`
  let [next, reply]: [number, Attempt?] = [0]

  function catchUp(to: number): void {
    for (; next < Math.min(to, events.length); next++) {
      const event = events[next]!
      if (!hoisted.has(event)) merged.push(event)
      if (event.type === 'user-message') open.clear()
      if (event.type === 'user-message' || event.type === 'turn-end') reply = undefined
      if (event.type === 'attempt-end') open.delete(event.id)
      if (isAttempt(event, 'model')) reply = event
      if (isAttempt(event, 'tool')) open.set(event.id, event)
    }
  }

  function parentAt(at: number): Attempt | undefined {
    const running = [...open.values()]
    const innermost = running.filter(({ id }) => !running.some(({ parent }) => parent === id))
    const [only, another] = [...innermost, ...(reply ? upcoming(events, next, runsInside) : [])]
    if (!only || another) return reply
    if (!open.has(only.id) && !hoisted.has(only)) merged.push({ ...only, at })
    return hoisted.add(only) && only
  }

  for (const { event: own, after } of requests) {
    catchUp(after)
    const event = { ...own, at: own.at + offset, ...('id' in own && own.id !== undefined && { id: -own.id }) }
    if (event.type === 'attempt') {
      const parent = parentAt(event.at)
      Object.assign(event, { parent: parent?.id, agent: parent?.agent ?? 0 })
      event.call = failed.get(placeOf(event)) ?? event.id
      failed.delete(placeOf(event))
      started.set(event.id, event)
    } else if (event.type === 'attempt-end' && !event.ok) {
      failed.set(placeOf(started.get(event.id)!), started.get(event.id)!.call)
    }
    merged.push(event)
  }
  catchUp(events.length)
  return renumbered(merged)
}
