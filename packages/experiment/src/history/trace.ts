import type { ListenerOrder, Stamped } from '@dsh-chaos/host/internal'
import type { Attempt, Finding, Usage } from '@dsh-chaos/report-schema/internal'

type Of<Type extends Stamped['type']> = Extract<Stamped, { type: Type }>

/** A FAIL needs a fault before it. */
interface Timed {
  afterFault: boolean
}

/** One start of a tool's body. `once` is as in the `attempt` event. */
export interface Execution extends Timed {
  attempt: Attempt
  once: (string | null)[]
}

/** A run's events, gathered by what they are about. */
export interface Trace {
  /** The tools that the agent could call. Undefined if the hook around attempts never proved itself. */
  tools?: string[]
  attempts: Attempt[]
  executions: Execution[]
  /** The model attempts whose reply held a tool call. */
  callers: Set<number>
  /** The stalled attempts that a timeout of the host's own would end. */
  bounded: Set<number>
  /** Of the last turn. */
  ending?: Of<'turn-end'>
  script?: Of<'script'>
  stop?: Of<'stop'> & Timed
  unsound: (Of<'broken-history'> & Timed)[]
  problems: Finding[]
  usage: Usage
  skippedMs: number
  order: ListenerOrder
  unsettled: boolean
}

export const noUsage = (): Usage => ({ modelCalls: 0, inputTokens: 0, outputTokens: 0 })

export function addUsage(total: Usage, more: Usage): Usage {
  const sum = (key: keyof Usage): number => total[key] + more[key]
  return { modelCalls: sum('modelCalls'), inputTokens: sum('inputTokens'), outputTokens: sum('outputTokens') }
}

export function traceOf(events: Stamped[]): Trace {
  const trace: Trace = {
    attempts: [],
    executions: [],
    callers: new Set(),
    bounded: new Set(),
    unsound: [],
    problems: [],
    usage: noUsage(),
    skippedMs: 0,
    order: {},
    unsettled: false,
  }
  const open = new Map<number, { attempt: Attempt; once: Execution['once']; execution?: Execution }>()
  const refused = new Set<Execution | undefined>()
  const start = events.find(({ type }) => type === 'attempt')?.at ?? 0
  let afterFault = false

  function noteAttempt(event: Of<'body' | 'fault' | 'attempt-end'>): void {
    const known = open.get(event.id)
    if (!known) return
    const { attempt, once } = known
    if (event.type === 'body') {
      attempt.ran++
      if (!event.repeat && attempt.target === 'tool')
        trace.executions.push((known.execution = { attempt, once, afterFault }))
    } else if (event.type === 'fault') {
      afterFault = true
      attempt.faults.push({ ruleId: event.ruleId, action: event.action })
      if (event.endsAfterMs !== undefined) trace.bounded.add(attempt.id)
    } else {
      Object.assign(attempt, {
        outcome: event.ok ? 'ok' : 'error',
        code: event.code,
        endMs: event.at - start,
        result: event.result,
      })
      if (event.toolCalls) trace.callers.add(attempt.id)
      if (event.refused) attempt.ran = 0
      if (event.refused) refused.add(known.execution)
    }
  }

  for (const event of events) {
    // What follows a stop is our doing, not the agent's.
    if (trace.stop) break
    switch (event.type) {
      case 'attempt': {
        const { type: _type, at, once = [], ...rest } = event
        const attempt: Attempt = { ...rest, ran: 0, faults: [], outcome: 'unfinished', startMs: at - start }
        trace.attempts.push(attempt)
        open.set(attempt.id, { attempt, once })
        break
      }
      case 'body':
      case 'fault':
      case 'attempt-end':
        noteAttempt(event)
        break
      case 'armed':
        trace.tools = event.tools
        break
      case 'turn-start':
        trace.ending = trace.script = undefined
        break
      case 'turn-end':
        trace.ending = event
        break
      case 'script':
        trace.script = event
        break
      case 'stop':
        trace.stop = { ...event, afterFault }
        break
      case 'broken-history':
        trace.unsound.push({ ...event, afterFault })
        break
      case 'problem':
        trace.problems.push({ code: event.code, message: event.message })
        break
      case 'model-call':
        trace.usage.modelCalls++
        break
      case 'usage':
        trace.usage = addUsage(trace.usage, { ...event, modelCalls: 0 })
        break
      case 'skipped':
        trace.skippedMs += event.ms
        break
      case 'order':
        trace.order = event.listeners
        break
      case 'unsettled':
        trace.unsettled = true
    }
  }
  return { ...trace, executions: trace.executions.filter((execution) => !refused.has(execution)) }
}
