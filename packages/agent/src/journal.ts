import { createRecorder, type RecordConfig, type RecordedCall, type Recorder } from '@dsh-chaos/backend/internal'
import { createPipeline, type ChaosConfig, type Pipeline } from '@dsh-chaos/core/internal'
import type { RunEnd, RunEvent, UntimedEvent } from '@dsh-chaos/report-schema/internal'

type Stopped = Extract<RunEnd, { kind: 'stopped' }>

/** The events of one run, and the rules that act in it. It lasts through all of the agent's processes. */
export interface Journal {
  pipeline: Pipeline<RecordedCall>
  recorder: Recorder
  events: RunEvent[]
  emit(this: void, event: UntimedEvent): void
  /** Records a problem once. */
  problem(code: Extract<UntimedEvent, { type: 'problem' }>['code'], message: string): void
  /** Some fault has been injected. */
  readonly faulted: boolean
  /** Why we ended the run, if we did. */
  readonly stopped: Stopped | undefined
  /** Fires when the run is over. No later event is kept. */
  over: AbortSignal
  close(stop?: Omit<Stopped, 'kind'>): void
}

export function createJournal(chaos: ChaosConfig, record: RecordConfig): Journal {
  const lifetime = new AbortController()
  const began = performance.now()
  const events: RunEvent[] = []
  const problems = new Set<string>()
  let faulted = false
  let stopped: Stopped | undefined

  function emit(event: UntimedEvent): void {
    if (lifetime.signal.aborted) return
    faulted ||= event.type === 'decision' && event.decision.injected
    events.push({ at: Math.round(performance.now() - began), ...event })
  }

  const problem: Journal['problem'] = (code, message) => {
    if (!problems.has(message)) emit({ type: 'problem', code, message })
    problems.add(message)
  }

  const close: Journal['close'] = (stop) => {
    if (stop && !lifetime.signal.aborted) stopped = { kind: 'stopped', ...stop }
    lifetime.abort()
  }

  const recorder = createRecorder(record, { emit, halt: (message) => close({ why: 'limit', message }) })
  return {
    recorder,
    pipeline: createPipeline(chaos, { emit, recorder }),
    events,
    emit,
    problem,
    close,
    over: lifetime.signal,
    get faulted() {
      return faulted
    },
    get stopped() {
      return stopped
    },
  }
}
