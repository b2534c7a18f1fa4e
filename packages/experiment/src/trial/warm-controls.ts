// A run with faults always has an agent of its own. The two runs before it may use one that is kept running.
import { claimed, failedExpectations, traceOf, type Reference } from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { attemptSignature } from '../explore/outcome.ts'
import { observe, observeShared, type ColdRun, type TrialRequest } from './observe.ts'
import type { PreparedScenario } from './prepare.ts'

const endsCleanly = ({ record: { gaps, leaked, end } }: Observation): boolean =>
  gaps.length + leaked.length === 0 && end.kind === 'exited' && !end.complaint

function mayShare({ scenario: { kind, spec }, context: { options } }: PreparedScenario): boolean {
  // The output that a report then keeps is that of a process.
  return !options.cold && !options.includeOutput && kind === 'script' && spec.before.length + spec.after.length === 0
}

/** A baseline or a preview. Unless a warm one goes just as it should, it is made again cold, and so is any later one. */
export async function observeControl(prepared: PreparedScenario, request: TrialRequest): Promise<ColdRun> {
  const isSound = (seen: Observation): boolean =>
    endsCleanly(seen) && traceOf(seen).problems.length + failedExpectations(prepared.criteria, seen).length === 0
  const warm = !prepared.staysCold && mayShare(prepared) ? await observeShared(prepared, request, isSound) : undefined
  prepared.staysCold ||= !warm
  return warm ?? observe(prepared, request)
}

/**
 * Whether a baseline goes the same way in an agent of its own. Its checks are not compared, since the experiment may
 * have left its harm outside the workspace.
 */
export async function holdsCold(prepared: PreparedScenario, { baseline, files }: Reference): Promise<boolean> {
  const cold = await observe(prepared, baseline.trial, { keep: false })
  const [signature, expected] = [cold, baseline].map((seen) => attemptSignature(traceOf(seen).attempts))
  const sameFiles = files.differences(cold.changes).length === 0
  return endsCleanly(cold) && claimed(cold) && signature === expected && traceOf(cold).unsound.length === 0 && sameFiles
}
