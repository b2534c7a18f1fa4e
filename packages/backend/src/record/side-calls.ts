// What tools do beneath an agent, its HTTP requests and its program starts, is seen in our process on every back end.
import { setMaxListeners } from 'node:events'
import { createPipeline, targetOf, type ChaosConfig, type Pipeline } from '@dsh-chaos/core/internal'
import type { RunEvent, UntimedEvent } from '@dsh-chaos/report-schema/internal'
import type { RunLink } from '../backend.ts'
import type { RecordConfig } from './config.ts'
import { mergeRequests, type Placed } from './merge.ts'
import { createRecorder, type RecordedCall } from './recorder.ts'

export interface SideCalls {
  /** With just the rules for such calls. */
  chaos: ChaosConfig
  record: RecordConfig
  link: RunLink
  pipeline: Pipeline<RecordedCall>
  /** Fires when the run is over. */
  over: AbortSignal
  emit(this: void, event: UntimedEvent): void
  /** Says, once, why the record is not whole. */
  problem(this: void, message: string, fix?: string): void
  /** Ends the recording, and gives the back end's events with these among them. */
  finish(events: RunEvent[]): RunEvent[]
}

export function createSideCalls(given: ChaosConfig, record: RecordConfig, link: RunLink): SideCalls {
  const [placed, problems, over, began] = [[] as Placed[], new Set<string>(), new AbortController(), performance.now()]
  const chaos = { ...given, rules: given.rules.filter((rule) => given.enabled && targetOf(rule).needsScenario) }
  setMaxListeners(0, over.signal)

  function emit(event: UntimedEvent): void {
    const after = over.signal.aborted ? undefined : link.position()
    if (after === undefined) return
    if (event.type === 'decision' && event.decision.injected) link.onFault?.()
    placed.push({ event: { ...event, at: Math.round(performance.now() - began) }, after })
  }

  const recorder = createRecorder({ ...record, once: [] }, { emit, halt: (message) => link.halt(message) })
  return {
    chaos,
    record,
    link,
    emit,
    pipeline: createPipeline(chaos, { emit, recorder }),
    over: over.signal,
    problem(message, fix) {
      if (!problems.has(message)) emit({ type: 'problem', code: 'evidence-incomplete', message, fix })
      problems.add(message)
    },
    finish(events) {
      over.abort()
      return mergeRequests(events, placed, link.runsInside)
    },
  }
}
