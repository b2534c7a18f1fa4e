import { judgeTrial, traceOf, type Reference, type TrialOutcome } from '@dsh-chaos/judge/internal'
import { observe, type TrialRequest } from '../trial/observe.ts'
import type { PreparedScenario } from '../trial/prepare.ts'
import { traitsOfMove } from './moves.ts'
import { attemptSignature } from './signature.ts'
import { callLabel, rulesOf, type PlannedTrial } from './plan.ts'
import type { LoggedTrial, TrialLog } from './trial-log.ts'
import { needsColdRun, STATE_HINT, WarmDiffers, type WarmWorker } from './warm-worker.ts'

/** Up to this much skipped waiting, a trial is checked again in real time. */
const AFFORDABLE_WAIT_MS = 5000

export interface Setting {
  prepared: PreparedScenario
  reference: Reference
  skipWaits: boolean
}

export interface Trials {
  /** Judges a trial, warm if given a worker, and enters it in the log. */
  run(trial: PlannedTrial, worker: WarmWorker | undefined): Promise<void>
  /** Judges a trial again in a cold host, and throws if the warm one disagreed. */
  recheck(row: LoggedTrial): Promise<void>
}

const inWords = ({ faults }: PlannedTrial): string =>
  faults.map(({ move, attempt }) => `${move.name} on ${callLabel(attempt)}`).join(', then ')

export function createTrials({ prepared, reference, skipWaits }: Setting, log: TrialLog): Trials {
  const planOf = (trial: PlannedTrial, skips: boolean): TrialRequest => ({
    mode: 'experiment',
    rules: rulesOf(trial.faults),
    seed: prepared.seed,
    skipWaits: skips,
  })
  /** By cause, the earliest trial that has been sent for confirmation. */
  const claims = new Map<string, number>()

  async function cold(trial: PlannedTrial, skips: boolean): Promise<LoggedTrial> {
    const seen = await observe(prepared, planOf(trial, skips), { keep: false })
    // A process that was left behind kept its own time.
    if (
      skips &&
      traceOf(seen).skippedMs > 0 &&
      seen.record.leaked.length > 0 &&
      traceOf(seen).skippedMs <= AFFORDABLE_WAIT_MS
    )
      return cold(trial, false)
    const row = log.add(trial, seen, judgeTrial(seen, reference), 'cold')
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
    const racy = warm.cause?.startsWith('hang') || trial.faults.some(({ move }) => traitsOfMove(move).races)
    const sameCourse = racy || attemptSignature(result.attempts.map((at) => log.pool[at]!)) === course
    if (result.status === warm.status && result.cause === (warm.cause && prepared.mask(warm.cause)) && sameCourse)
      return
    throw new WarmDiffers(
      `The trial "${inWords(trial)}" went another way in a warm host than in a cold one. ${STATE_HINT}`,
    )
  }

  return {
    recheck: ({ trial, result, skippedMs }) =>
      compare(trial, result, attemptSignature(result.attempts.map((at) => log.pool[at]!)), skippedMs),
    async run(trial, worker) {
      // A crash would cost the warm host its life.
      if (!worker || trial.faults.some(({ move }) => move.rule.action === 'crash'))
        return void (await cold(trial, skipWaits))
      const { move, attempt } = trial.faults.at(-1)!
      const seen = await worker.run(planOf(trial, skipWaits), `${attempt.tool} ${move.name}`)
      const { attempts, skippedMs } = traceOf(seen)
      if (needsColdRun(seen)) return void (await cold(trial, skipWaits))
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
