import { ReuseDiffers, type Reuse, type TrialRequest } from '@dsh-chaos/backend/internal'
import {
  attemptSignature,
  changesState,
  judgeTrial,
  judgeTries,
  traceOf,
  type Reference,
  type TrialOutcome,
} from '@dsh-chaos/judge/internal'
import { observe, type ReportedRun } from '../trial/observe.ts'
import type { PreparedScenario } from '../trial/prepare.ts'
import { callLabel, rulesOf, type PlannedTrial } from './plan.ts'
import type { LoggedTrial, TrialLog } from './trial-log.ts'

/** Up to this much skipped waiting, a trial is checked again in real time. */
const AFFORDABLE_WAIT_MS = 5000

export interface Setting {
  prepared: PreparedScenario
  reference: Reference
  skipWaits: boolean
}

export interface Trials {
  /** Judges a trial, in a reused agent if it can, and enters it in the log. */
  run(trial: PlannedTrial): Promise<void>
  /** Judges a trial again in a cold host, and throws if the warm one disagreed. */
  recheck(row: LoggedTrial): Promise<void>
}

const inWords = ({ faults }: PlannedTrial): string =>
  faults.map(({ variant, attempt }) => `${variant.name} on ${callLabel(attempt)}`).join(', then ')

/** A race between calls that change nothing has nothing to break, so once is enough. */
function triesOf({ faults }: PlannedTrial, { states }: Reference): number {
  const { variant, attempt } = faults.at(-1)!
  if (!variant.testsTool) return 1
  const steps = states!.clean.steps.slice(attempt.id - 1, attempt.id + (variant.needs === 'overlap' ? 1 : 0))
  return faults.length > 1 || steps.some(changesState) ? variant.testsTool.tries : 1
}

export function createTrials({ prepared, reference, skipWaits }: Setting, log: TrialLog, reuse?: Reuse): Trials {
  const planOf = (trial: PlannedTrial, skips: boolean): TrialRequest => ({
    mode: 'experiment',
    rules: rulesOf(trial.faults),
    seed: prepared.seed,
    skipWaits: skips,
  })
  /** By cause, the earliest trial that has been sent for confirmation. */
  const claims = new Map<string, number>()

  async function observeCold(request: TrialRequest): Promise<ReportedRun> {
    const seen = await observe(prepared, request, { keep: false })
    const { skippedMs } = traceOf(seen)
    // A process that was left behind kept its own time.
    const isDoubtful =
      request.skipWaits && skippedMs > 0 && skippedMs <= AFFORDABLE_WAIT_MS && seen.record.leaked.length > 0
    return isDoubtful ? observeCold({ ...request, skipWaits: false }) : seen
  }

  /** A race is run several times, with the seeds that `test --repeat` would use. */
  async function cold(trial: PlannedTrial, skips: boolean): Promise<LoggedTrial> {
    const tries = triesOf(trial, reference)
    const runs: (TrialOutcome & { seen: ReportedRun })[] = []
    while (runs.length < tries) {
      const seed = tries > 1 ? `${prepared.seed}/${runs.length + 1}` : prepared.seed
      const seen = await observeCold({ ...planOf(trial, skips), seed })
      const outcome = judgeTrial(seen, reference)
      runs.push({ ...outcome, seen })
      // Each further try would cost the whole timeout, or be as unclear.
      if (outcome.status === 'inconclusive' || outcome.findings[0]?.code === 'hang') break
    }
    const { seen, ...outcome } = judgeTries(runs, tries > 1)
    const row = log.add(trial, seen, outcome, 'cold')
    const { cause } = row.result
    if (cause && trial.index <= (log.confirmed.get(cause)?.row.trial.index ?? Infinity))
      log.confirmed.set(cause, { row, seen })
    return row
  }

  async function compare(
    trial: PlannedTrial,
    warm: Pick<TrialOutcome, 'cause'> & { status: string },
    course: string,
    skippedMs: number,
  ): Promise<void> {
    const { result } = await cold(trial, skippedMs > AFFORDABLE_WAIT_MS)
    // An abort races its tool, and a loop is stopped after a number of attempts that depends on the machine.
    const racy = warm.cause?.startsWith('hang') || trial.faults.some(({ variant }) => variant.races)
    const sameCourse = racy || attemptSignature(result.attempts.map((at) => log.pool[at]!)) === course
    if (result.status === warm.status && result.cause === (warm.cause && prepared.mask(warm.cause)) && sameCourse)
      return
    throw new ReuseDiffers(
      `The trial "${inWords(trial)}" went another way in a warm host than in a cold one. Something keeps state from one trial to the next.`,
    )
  }

  return {
    recheck: ({ trial, result, skippedMs }) =>
      compare(trial, result, attemptSignature(result.attempts.map((at) => log.pool[at]!)), skippedMs),
    async run(trial) {
      const seen = await reuse?.run(planOf(trial, skipWaits))
      if (!seen) return void (await cold(trial, skipWaits))
      const { attempt } = trial.faults.at(-1)!
      const { attempts, skippedMs } = traceOf(seen)
      const outcome = judgeTrial(seen, reference)
      // Up to its last fault, a trial must go as its parent did. If not, something has carried over.
      const strayed = attemptSignature(attempts, attempt.id) !== attemptSignature(trial.parent.attempts, attempt.id)
      const isFirst = outcome.cause !== undefined && trial.index < (claims.get(outcome.cause) ?? Infinity)
      if (isFirst) claims.set(outcome.cause!, trial.index)
      if (isFirst || strayed || outcome.status === 'inconclusive')
        return compare(trial, outcome, attemptSignature(attempts), skippedMs)
      log.add(trial, seen, outcome, 'warm')
    },
  }
}
