// Leaves in a run's record the calls that tell its story. Which tool made a call is known only when the run is over.
import { callsNamed, groupBy, isRead, isTool } from '@dsh-chaos/core/internal'
import type { RunEvent } from '@dsh-chaos/report-schema/internal'
import { TARGET } from './traffic.ts'

type Attempt = Extract<RunEvent, { type: 'attempt' }>

/** Of the writes of one name in one tool call, so many stay at each end. */
const AT_EACH_END = 5
/** A read that is made this often, and not only by tools, is a poll. */
const POLL_TIMES = 3

/** `counted` are the names under `expect.once` and `expect.calls`. */
export function withoutRoutine(events: RunEvent[], counted: string[]): RunEvent[] {
  const attempts = events.filter((event): event is Attempt => event.type === 'attempt')
  const tools = new Set<number | undefined>(attempts.filter(isTool).map(({ id }) => id))
  const picked = new Set(events.flatMap((event) => (event.type === 'decision' ? event.id : [])))
  const pickedCalls = new Set(attempts.flatMap(({ id, call }) => (picked.has(id) ? call : [])))
  const tests = counted.map(callsNamed)
  const own = attempts.filter(({ target }) => target === TARGET)

  function routineAmong(alike: Attempt[]): Attempt[] {
    const reads = isRead(alike[0]!)
    const isPoll = alike.length >= POLL_TIMES && alike.some(({ parent }) => !tools.has(parent))
    if (reads && isPoll && alike[0]!.tool !== 'CONNECT') return alike
    return [...groupBy(alike, ({ parent }) => parent).values()].flatMap((all) =>
      reads ? all.slice(1) : all.slice(AT_EACH_END, -AT_EACH_END),
    )
  }

  const routine = [...groupBy(own, ({ service, tool, effect }) => `${service} ${tool} ${effect?.operation}`).values()]
    .flatMap(routineAmong)
    .filter((one) => !pickedCalls.has(one.call) && !one.effect?.record && !tests.some((test) => test(one)))
  const dropped = new Set<number | undefined>(routine.map(({ id }) => id))
  return events.flatMap((event): RunEvent[] => {
    if ('id' in event && dropped.has(event.id)) return []
    // Bytes that we cannot read may hold a login.
    const isOpaque = event.type === 'attempt' && event.target === TARGET && event.effect?.kind === 'unknown'
    return [isOpaque ? { ...event, args: undefined } : event]
  })
}
