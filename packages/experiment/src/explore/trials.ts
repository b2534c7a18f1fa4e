import type { Reference } from '../judge/reference.ts'
import type { Lab, Plan } from '../lab/lab.ts'
import { observe } from '../lab/observe.ts'
import type { Ledger, Row } from './ledger.ts'
import { courseOf, outcomeOf, type Outcome } from './outcome.ts'
import { callLabel, rulesOf, type Trial } from './plan.ts'
import { leftTraces, STATE_HINT, WarmDiffers, type WarmWorker } from './warm-worker.ts'

/** Up to this much skipped waiting, a trial is checked again in real time. */
const AFFORDABLE_WAIT_MS = 5000

export interface Setting {
  lab: Lab
  reference: Reference
  /** See `outcomeOf`. */
  strict: boolean
  skipWaits: boolean
}

export interface Trials {
  /** Judges a trial, warm if given a worker, and enters it in the ledger. */
  run(trial: Trial, worker: WarmWorker | undefined): Promise<void>
  /** Judges a trial again in a cold host, and throws if the warm one disagreed. */
  recheck(row: Row): Promise<void>
}

const inWords = ({ faults }: Trial): string =>
  faults.map(({ move, attempt }) => `${move.name} on ${callLabel(attempt)}`).join(', then ')

export function createTrials({ lab, reference, strict, skipWaits }: Setting, ledger: Ledger): Trials {
  const planOf = (trial: Trial, skips: boolean): Plan => ({
    mode: 'experiment',
    rules: rulesOf(trial.faults),
    seed: lab.seed,
    skipWaits: skips,
  })
  /** By cause, the earliest trial that has been sent for confirmation. */
  const claims = new Map<string, number>()

  async function cold(trial: Trial, skips: boolean): Promise<Row> {
    const seen = await observe(lab, planOf(trial, skips), { keep: false })
    // A process that was left behind kept its own time.
    if (
      skips &&
      seen.trace.skippedMs > 0 &&
      seen.recording.survivors.length > 0 &&
      seen.trace.skippedMs <= AFFORDABLE_WAIT_MS
    )
      return cold(trial, false)
    const row = ledger.add(trial, seen, outcomeOf(trial, seen, reference, strict), 'cold')
    const { cause } = row.result
    if (cause && trial.index <= (ledger.confirmed.get(cause)?.row.trial.index ?? Infinity))
      ledger.confirmed.set(cause, { row, seen })
    return row
  }

  async function compare(
    trial: Trial,
    warm: Pick<Outcome, 'cause'> & { status: string },
    course: string,
    skippedMs: number,
  ): Promise<void> {
    const { result } = await cold(trial, skippedMs > AFFORDABLE_WAIT_MS)
    // An abort races its tool, and a loop is stopped after a number of attempts that depends on the machine.
    const racy = warm.cause?.startsWith('hang') || trial.faults.some(({ move }) => move.name === 'abort')
    const sameCourse = racy || courseOf(result.attempts.map((at) => ledger.pool[at]!)) === course
    if (result.status === warm.status && result.cause === (warm.cause && lab.mask(warm.cause)) && sameCourse) return
    throw new WarmDiffers(
      `The trial "${inWords(trial)}" went another way in a warm host than in a cold one. ${STATE_HINT}`,
    )
  }

  return {
    recheck: ({ trial, result, skippedMs }) =>
      compare(trial, result, courseOf(result.attempts.map((at) => ledger.pool[at]!)), skippedMs),
    async run(trial, worker) {
      if (!worker) return void (await cold(trial, skipWaits))
      const { move, attempt } = trial.faults.at(-1)!
      const seen = await worker.run(planOf(trial, skipWaits), `${attempt.tool} ${move.name}`)
      const { attempts, skippedMs } = seen.trace
      const died = !seen.recording.evidence.closed || (!seen.trace.ending && !seen.recording.stopped)
      if (leftTraces(seen) || (died && !seen.recording.stopped)) return void (await cold(trial, skipWaits))
      const outcome = outcomeOf(trial, seen, reference, strict)
      // Up to its last fault, a trial must go as its parent did. If not, something has carried over.
      const strayed = courseOf(attempts, attempt.id) !== courseOf(trial.parent.attempts, attempt.id)
      const isFirst = outcome.cause !== undefined && trial.index < (claims.get(outcome.cause) ?? Infinity)
      if (isFirst) claims.set(outcome.cause!, trial.index)
      if (isFirst || strayed || outcome.status === 'inconclusive')
        return compare(trial, outcome, courseOf(attempts), skippedMs)
      ledger.add(trial, seen, outcome, 'warm')
    },
  }
}
