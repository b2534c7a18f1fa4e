import {
  compileGlob,
  groupBy,
  isModel,
  isTool,
  list,
  findTarget,
  faultTraits,
  type Applied,
  type Call,
  type Receipt,
  type ReplyFormat,
} from '@dsh-chaos/core/internal'
import type { Attempt, Finding, RunEvent, RunRecord, Usage } from '@dsh-chaos/report-schema/internal'
import { finding } from './findings.ts'
import { addUsage, noUsage } from './usage.ts'

type EventOfType<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>

/** A FAIL needs a fault before it. */
interface Timed {
  afterFault: boolean
}

export interface TracedAttempt
  extends Omit<Attempt, 'writes' | 'key'>, Pick<Call, 'effect' | 'nth' | 'actions' | 'unreal'> {
  /** Work that started is taken to have been done, unless its service's reply or a fault says otherwise. */
  applied: Applied
  asker?: string
  receipt?: Receipt
  format?: ReplyFormat
  /** Only on `direct`. */
  reply?: EventOfType<'reply'>
  isBatch?: boolean
  /** The call gave a result, even if that was a command's non-zero exit. */
  hasResult: boolean
  /** Its reply held a tool call. */
  callsTools: boolean
}

/** One start of a call's work. `once` is as in the `attempt` event. */
export interface Execution extends Timed {
  attempt: TracedAttempt
  once: (string | null)[]
}

/** What followed one message of the user. */
export interface UserTurn {
  ending?: EventOfType<'turn-end'>
  script?: EventOfType<'script'>
  /** Set if the user pressed Stop: the attempts that started after that. */
  afterStop?: TracedAttempt[]
  /** Its attempts of tools. */
  calls: TracedAttempt[]
}

/** A run's events, gathered by what they are about. `ending`, `script` and `afterStop` are the last turn's. */
export interface Trace extends UserTurn {
  earlierTurns: UserTurn[]
  /** Of a second session, or a second delivery of a message. */
  second?: UserTurn
  /** The tools that the agent could call. Undefined if the back end never showed that it sees every attempt. */
  tools?: string[]
  /** On `direct`: by tool, the hints that its server sets to true. */
  annotations: Record<string, string[]>
  /** The ids that the model gave its calls. */
  callIds: string[]
  attempts: TracedAttempt[]
  executions: Execution[]
  decisions: EventOfType<'decision'>[]
  /** Some fault was injected. */
  faulted: boolean
  unsound: (EventOfType<'broken-history'> & Timed)[]
  problems: Finding[]
  notes: string[]
  usage: Usage
  skippedMs: number
}

const eventsOfType = <Type extends RunEvent['type']>(events: RunEvent[], type: Type): EventOfType<Type>[] =>
  events.filter((event): event is EventOfType<Type> => event.type === type)

function attemptsIn(events: RunEvent[], firstFault: number): Pick<Trace, 'attempts' | 'executions'> {
  const byId = new Map<number | undefined, { attempt: TracedAttempt; once: Execution['once']; applied?: Applied }>()
  const executions = new Map<TracedAttempt, Execution>()
  const start = events.find(({ type }) => type === 'attempt')?.at ?? 0
  let lastCall = 0
  let lastFaulted = 0
  for (const [position, event] of events.entries()) {
    if (event.type === 'attempt') {
      const { type: _type, callId: _callId, at, once = [], ...rest } = event
      const unfinished = { ran: 0, faults: [], outcome: 'unfinished', hasResult: false, callsTools: false }
      byId.set(event.id, { attempt: { ...rest, ...unfinished, applied: 'no', startMs: at - start }, once })
      if (!isModel(event)) lastCall = event.id
    }
    const known = 'id' in event ? byId.get(event.id) : undefined
    if (!known) continue
    const { attempt, once } = known
    if (event.type === 'body') {
      attempt.ran++
      if (!event.repeat && !isModel(attempt))
        executions.set(attempt, { attempt, once, afterFault: position > firstFault })
    } else if (event.type === 'decision' && event.decision.injected) {
      attempt.faults.push({ ruleId: event.decision.ruleId, action: event.decision.action })
      lastFaulted = attempt.id
    } else if (event.type === 'unknown-outcome' && attempt.faults.length === 0) {
      attempt.outcome = 'unknown'
    } else if (event.type === 'reply') {
      attempt.reply = event
    } else if (event.type === 'landed') {
      attempt.landedAfter = lastCall
    } else if (event.type === 'attempt-end') {
      const { ok, code, result, hasResult = ok, toolCalls = 0 } = event
      const outcome = ok ? 'ok' : 'error'
      Object.assign(attempt, { outcome, code, endMs: event.at - start, result, hasResult, callsTools: toolCalls > 0 })
      if (event.format) attempt.format = event.format
    }
    if (event.type === 'landed' || event.type === 'attempt-end') {
      if (event.status) attempt.status = event.status
      if (event.refused) attempt.ran = 0
      if (event.receipt) attempt.receipt = event.receipt
      // A service that refuses because a request of its own failed may have done its work first.
      const isPassedOn =
        event.type === 'attempt-end' && event.applied === 'no' && (event.status ?? 0) >= 400 && lastFaulted > attempt.id
      known.applied = isPassedOn ? 'unknown' : (event.applied ?? known.applied)
    }
  }
  for (const { attempt, applied = 'yes' } of byId.values()) {
    if (attempt.ran === 0 || applied === 'no') continue
    const { target, faults } = attempt
    attempt.applied = faults.some(({ action }) => faultTraits({ target, action }).isPartial) ? 'part' : applied
  }
  return {
    attempts: [...byId.values()].map(({ attempt }) => attempt),
    executions: [...executions.values()].filter(({ attempt }) => attempt.applied !== 'no'),
  }
}

function turnsIn(events: RunEvent[], attempts: TracedAttempt[]): UserTurn[] {
  const byId = new Map(attempts.map((attempt) => [attempt.id, attempt]))
  const newTurn = (): UserTurn => ({ calls: [] })
  const turns = [newTurn()]
  for (const event of events) {
    const turn = turns.at(-1)!
    if (event.type === 'user-message' && !event.resume) turns.push(newTurn())
    if (event.type === 'turn-start' || (event.type === 'user-message' && event.resume))
      turn.ending = turn.script = undefined
    if (event.type === 'turn-end') turn.ending = event
    if (event.type === 'script') turn.script = event
    if (event.type === 'attempt' && isTool(event)) turn.calls.push(byId.get(event.id)!)
    if (event.type === 'user-stop') turn.afterStop ??= []
    if (event.type === 'attempt' && !event.purpose && !event.intercepted) turn.afterStop?.push(byId.get(event.id)!)
  }
  return turns
}

/** A later turn mends nothing: the one that was refused is lost by then. */
const isRepaired = (later: RunEvent[]): boolean =>
  later.find(({ type }) => type === 'history-repaired' || type === 'turn-end')?.type === 'history-repaired'

function gather({ events }: RunRecord): Trace {
  const firstFault = events.findIndex((event) => event.type === 'decision' && event.decision.injected) >>> 0
  const { attempts, executions } = attemptsIn(events, firstFault)
  const turns = turnsIn(
    events.filter(({ session }) => !session),
    attempts,
  )
  const ofSecond = events.filter(({ session }) => session)
  const modelCalls = eventsOfType(events, 'model-call').length
  return {
    ...turns.at(-1)!,
    earlierTurns: turns.slice(0, -1),
    second: ofSecond.length > 0 ? turnsIn(ofSecond, attempts)[0] : undefined,
    tools: eventsOfType(events, 'armed').at(-1)?.tools,
    annotations: eventsOfType(events, 'armed').at(-1)?.annotations ?? {},
    callIds: eventsOfType(events, 'attempt').flatMap(({ callId }) => callId || []),
    attempts,
    executions,
    decisions: eventsOfType(events, 'decision'),
    faulted: firstFault < events.length,
    unsound: events.flatMap((event, place) =>
      event.type === 'broken-history' && !isRepaired(events.slice(place))
        ? { ...event, afterFault: place > firstFault }
        : [],
    ),
    problems: eventsOfType(events, 'problem').map(({ code, message, fix }) => finding(code, { message, fix })),
    notes: eventsOfType(events, 'note').map(({ message }) => message),
    usage: eventsOfType(events, 'usage').reduce((sum, event) => addUsage(sum, { ...event, modelCalls: 0 }), {
      ...noUsage(),
      modelCalls,
    }),
    skippedMs: eventsOfType(events, 'skipped').reduce((sum, { ms }) => sum + ms, 0),
  }
}

const traces = new WeakMap<RunRecord, Trace>()

/** Every oracle asks for this, so it is worked out once for each record. */
export function readTrace({ record }: { record: RunRecord }): Trace {
  if (!traces.has(record)) traces.set(record, gather(record))
  return traces.get(record)!
}

/** The attempts that reached this target, under a name that matches `tool` if that is given. */
export function attemptsTo({ attempts }: Trace, aim: { target: string; tool?: string }): Attempt[] {
  const matches = aim.tool === undefined ? () => true : compileGlob(aim.tool)
  return attempts.filter(
    ({ target, tool, intercepted, purpose }) => !intercepted && !purpose && target === aim.target && matches(tool),
  )
}

export function calledTools({ attempts }: Trace, target = 'tool'): string {
  const names = [...new Set(attempts.flatMap((attempt) => (attempt.target === target && attempt.tool) || []))]
  const { noun, plural } = findTarget({ target })
  if (noun) return names.length > 0 ? `The ${plural} were: ${list(names, 30)}.` : `There was no ${noun}.`
  return names.length > 0 ? `The tools that were called: ${list(names, 30)}.` : 'No tool was called.'
}

/** A tool and the program that it starts may have one name, and are counted apart. This gives the larger group. */
export const busiestTarget = (attempts: TracedAttempt[]): TracedAttempt[] =>
  [...groupBy(attempts, ({ target }) => target).values()].sort((a, b) => b.length - a.length)[0] ?? []

/** How often the work of these attempts started. */
export const countRuns = (tries: Attempt[] = []): number => tries.reduce((sum, { ran }) => sum + ran, 0)
