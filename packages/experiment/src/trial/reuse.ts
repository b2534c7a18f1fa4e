// A back end may make runs in agents that it keeps. No failure is reported on the word of such a run alone.
import type { Observer, Reuse } from '@dsh-chaos/backend/internal'
import { stringify } from '@dsh-chaos/core/internal'
import {
  attemptSignature,
  claimed,
  endsAsBaseline,
  failedExpectations,
  judgeBaseline,
  readTrace,
  type Reference,
} from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { hasServices } from '@dsh-chaos/scenario/internal'
import type { RunContext } from '../context.ts'
import { endedCleanly, observe, observeAt } from './observe.ts'
import type { PreparedScenario } from './prepare.ts'
import { openEnvironment, type OpenEnvironment } from './environment.ts'

const endsWell = (seen: Observation): boolean =>
  endedCleanly(seen) && !('oddExit' in seen.record.end && seen.record.end.oddExit)

const sameCourse = (a: Observation, b: Observation): boolean =>
  attemptSignature(readTrace(a).attempts) === attemptSignature(readTrace(b).attempts)

function observerOf(prepared: PreparedScenario, keep: boolean): Omit<Observer, 'wentWell'> {
  return {
    spareWorkers: 0,
    environmentKey: stringify(prepared.plan ?? null),
    openEnvironment: (context) => openEnvironment(prepared, context as RunContext),
    observe: (environment, request, run) => observeAt(prepared, environment as OpenEnvironment, request, run, keep),
  }
}

export function reuseInTest(prepared: PreparedScenario, spareWorkers: number): Reuse | undefined {
  const {
    scenario,
    context: { options },
    runner,
    criteria,
  } = prepared
  // The output that a report then keeps is that of a process.
  if (options.cold || options.includeOutput || runner.problem) return undefined
  if (scenario.kind !== 'script' || hasServices(scenario)) return undefined
  const wentWell = (seen: Observation): boolean =>
    endsWell(seen) && readTrace(seen).problems.length + failedExpectations(criteria, seen).length === 0
  return runner.reuse?.({ ...observerOf(prepared, true), spareWorkers, wentWell })
}

export function reuseInSearch(prepared: PreparedScenario, reference: Reference): Reuse | undefined {
  const { baseline, expect } = reference
  const replies = (seen: Observation): string =>
    readTrace(seen)
      .attempts.map(({ reply }) => reply?.hashes?.[1])
      .join()
  const hasSteadyReplies = replies(baseline) === replies(reference.again)
  const wentWell = (seen: Observation): boolean =>
    judgeBaseline(prepared.criteria, seen, baseline).length === 0 &&
    (expect.done.length > 0 || endsAsBaseline(seen, reference)) &&
    sameCourse(seen, baseline) &&
    (!reference.isDirect ||
      (endsAsBaseline(seen, reference) && (!hasSteadyReplies || replies(seen) === replies(baseline))))
  return prepared.runner.reuse?.({ ...observerOf(prepared, false), baseline, hasSteadyReplies, wentWell })
}

/** Scenarios that share a baseline share its fresh repeat too. */
const freshRepeats = new WeakMap<Observation, Promise<Observation>>()

/**
 * Whether a baseline goes the same way in an agent of its own. Its checks are not compared, since the experiment may
 * have left its harm in something that runs share.
 */
export async function holdsAfresh(prepared: PreparedScenario, reference: Reference): Promise<boolean> {
  const { baseline } = reference
  const repeat = (): Promise<Observation> => observe(prepared, baseline.trial, { keep: false })
  if (!freshRepeats.has(baseline)) freshRepeats.set(baseline, prepared.context.limit(repeat))
  const fresh = await freshRepeats.get(baseline)!
  const sameFiles = endsAsBaseline(fresh, reference)
  return (
    endsWell(fresh) &&
    claimed(fresh) &&
    sameCourse(fresh, baseline) &&
    readTrace(fresh).unsound.length === 0 &&
    sameFiles
  )
}
