// The attempts that show a harm which was found by looking at the world, or at how the turn ended.
import { groupBy, isModel } from '@dsh-chaos/core/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { countRuns, readTrace, type TracedAttempt } from './trace.ts'

const callKey = ({ target, tool, fingerprint }: TracedAttempt): string => `${target} ${tool} ${fingerprint}`

/** Each attempt that ran, of the calls that ran more often than in the baseline. */
export function surplusAttempts(seen: Observation, baseline: Observation): TracedAttempt[] {
  const worked = (run: Observation): Map<string, TracedAttempt[]> =>
    groupBy(
      readTrace(run).attempts.filter((attempt) => !isModel(attempt) && attempt.ran > 0),
      callKey,
    )
  const usual = worked(baseline)
  return [...worked(seen)].flatMap(([call, tries]) => (countRuns(tries) > countRuns(usual.get(call)) ? tries : []))
}

/** The last attempt of each call that never succeeded, unless it fails with no fault too. */
export function lastFailures(seen: Observation, baseline: Observation): TracedAttempt[] {
  const failed = (run: Observation): TracedAttempt[] =>
    [...groupBy(readTrace(run).attempts, callKey).values()].flatMap((tries) =>
      tries.every(({ outcome }) => outcome === 'error') ? tries.slice(-1) : [],
    )
  const usual = new Set(failed(baseline).map(callKey))
  return failed(seen).filter((attempt) => attempt.faults.length > 0 || !usual.has(callKey(attempt)))
}

export const unfinished = (seen: Observation): TracedAttempt[] =>
  readTrace(seen).attempts.filter(({ outcome }) => outcome === 'unfinished')
