// A run with faults always has an agent of its own. The two runs before it may use one that is kept running.
import { existsSync } from 'node:fs'
import type { LentAgent } from '@dsh-chaos/backend/internal'
import { claimed, failedExpectations, traceOf, type Reference } from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { attemptSignature } from '../explore/signature.ts'
import { observe, observeIn, type ColdRun, type TrialRequest } from './observe.ts'
import type { PreparedScenario } from './prepare.ts'

const endsCleanly = ({ record: { gaps, leaked, end } }: Observation): boolean =>
  gaps.length + leaked.length === 0 && end.kind === 'exited' && !end.complaint

function mayShare({ scenario: { kind, spec }, context: { options } }: PreparedScenario): boolean {
  // The output that a report then keeps is that of a process.
  return !options.cold && !options.includeOutput && kind === 'script' && spec.before.length + spec.after.length === 0
}

/** A baseline or a preview. Unless a warm one goes just as it should, it is made again cold, and so is any later one. */
export async function observeControl(prepared: PreparedScenario, request: TrialRequest): Promise<ColdRun> {
  const isSound = (seen: Observation, workspace: string): boolean =>
    existsSync(workspace) &&
    endsCleanly(seen) &&
    traceOf(seen).problems.length + failedExpectations(prepared.criteria, seen).length === 0
  const borrow = (): LentAgent | undefined => prepared.runner.borrow?.()
  const warm = !prepared.staysCold && mayShare(prepared) && (await observeIn(prepared, request, borrow, isSound))
  prepared.staysCold ||= !warm
  return warm ? { ...warm, isWarm: true } : observe(prepared, request)
}

/** Has the agent for a run with faults start now, beside whatever comes before that run. */
export function standBy(prepared: PreparedScenario): void {
  const { scenario, runner, context, seed } = prepared
  const { rules } = scenario.spec
  if (mayShare(prepared) && rules.length > 0 && !runner.problem)
    runner.standBy?.({ mode: 'experiment', rules, seed }, context.workers)
}

/** A run with faults. If the agent on standby does not start, one that has not waited shows whether the wait was why. */
export async function observeExperiment(prepared: PreparedScenario, request: TrialRequest): Promise<ColdRun> {
  const take = (): LentAgent | undefined => prepared.runner.takeStandby?.(request)
  const started = ({ record }: Observation): boolean => record.end.kind !== 'not-started' || record.events.length > 0
  return (await observeIn(prepared, request, take, started)) ?? observe(prepared, request)
}

/** Scenarios that share a baseline share its cold repeat too. */
const coldRepeats = new WeakMap<Observation, Promise<ColdRun>>()

/**
 * Whether a baseline goes the same way in an agent of its own. Its checks are not compared, since the experiment may
 * have left its harm outside the workspace.
 */
export async function holdsCold(prepared: PreparedScenario, { baseline, files }: Reference): Promise<boolean> {
  if (!coldRepeats.has(baseline)) coldRepeats.set(baseline, observe(prepared, baseline.trial, { keep: false }))
  const cold = await coldRepeats.get(baseline)!
  const [signature, expected] = [cold, baseline].map((seen) => attemptSignature(traceOf(seen).attempts))
  const sameFiles = files.differences(cold.changes).length === 0
  return endsCleanly(cold) && claimed(cold) && signature === expected && traceOf(cold).unsound.length === 0 && sameFiles
}
