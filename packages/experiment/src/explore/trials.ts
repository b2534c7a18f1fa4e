import { ReuseDiffers, type Observed, type Reuse, type TrialRequest } from '@dsh-chaos/backend/internal'
import type { Rule } from '@dsh-chaos/core/internal'
import {
  attemptSignature,
  judgeRerun,
  judgeTrial,
  judgeTries,
  mayBeFromLoad,
  readTrace,
  type Reference,
  type TrialOutcome,
} from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { planTries } from '../servers/tries.ts'
import { planAskAgain } from '../trial/ask-again.ts'
import { allowForTime } from '../trial/fresh-run.ts'
import { observe, type ReportedRun } from '../trial/observe.ts'
import type { PreparedScenario } from '../trial/prepare.ts'
import { callLabel, plannedRules, type PlannedTrial } from './plan.ts'
import type { Ranges } from './storms.ts'
import type { Confirmed, LoggedTrial, TrialLog } from './trial-log.ts'

/** Up to this much skipped waiting, a trial is checked again in real time. */
const AFFORDABLE_WAIT_MS = 5000

export interface TrialOptions {
  prepared: PreparedScenario
  reference: Reference
  skipWaits: boolean
  ranges: Ranges
  /** Hears of each failure that is now the earliest of its cause. */
  onConfirmed(failure: Confirmed): void
}

type Judged<Run> = TrialOutcome & { seen: Run }

export interface Trials {
  /** Judges a trial, in a reused agent if it can, and enters it in the log. */
  run(trial: PlannedTrial): Promise<void>
  /** Judges a trial again in a cold host, and throws if the warm one disagreed. */
  recheck(row: LoggedTrial): Promise<void>
  /** Which other failures were confirmed on the way depends on the order. This takes that out of the log. */
  settle(): void
}

const inWords = ({ faults }: PlannedTrial): string =>
  faults.map(({ variant, attempt }) => `${variant.name} on ${callLabel(attempt)}`).join(', then ')

export function createTrials(setting: TrialOptions, log: TrialLog, reuse?: Reuse): Trials {
  const { prepared, reference, skipWaits, ranges } = setting
  const planOf = (trial: PlannedTrial, skips: boolean): TrialRequest => ({
    mode: 'experiment',
    rules: plannedRules(trial.faults),
    seed: prepared.seed,
    skipWaits: skips,
    ranges,
    askAgain: planAskAgain(prepared, plannedRules(trial.faults)),
  })
  /** By cause, the earliest trial that has been sent for confirmation. */
  const claims = new Map<string, number>()
  /** Failures that were run afresh for no other reason than that they were the earliest of their cause so far. */
  const claimants: LoggedTrial[] = []

  /** Makes the run a second time if the load may have decided the first. A live model would not repeat itself. */
  async function judged<Run extends Observed>(seen: Run, again: () => Promise<Run>): Promise<Judged<Run>> {
    await allowForTime(prepared, reference, seen)
    const first = judgeTrial(seen, reference)
    const second = prepared.scenario.kind === 'script' && mayBeFromLoad(first, seen.lostShare) && (await again())
    if (!second) return { ...first, seen }
    return { ...judgeRerun(first, seen.lostShare, judgeTrial(second, reference)), seen: second }
  }

  async function observeOnce(request: TrialRequest, warm?: Reuse): Promise<ReportedRun> {
    const suffices = (run: Observation): boolean => judgeTrial(run, reference).findings.length === 0
    const seen = await observe(prepared, request, { keep: false, suffices, reuse: warm })
    const { skippedMs } = readTrace(seen)
    // A process that was left behind kept its own time.
    const isDoubtful =
      request.skipWaits && skippedMs > 0 && skippedMs <= AFFORDABLE_WAIT_MS && seen.record.leaked.length > 0
    return isDoubtful ? observeOnce({ ...request, skipWaits: false }) : seen
  }

  /** A race is run several times, with the seeds that `test --repeat` would use. */
  async function makeTries(
    trial: PlannedTrial,
    skips: boolean,
    warm?: Reuse,
  ): Promise<Judged<ReportedRun> & { isWarm: boolean }> {
    const request = planOf(trial, skips)
    const changed = (change: Partial<Rule>): Rule => ({ ...request.rules.at(-1)!, ...change })
    const { isRace, tries } = planTries(trial, reference, (change) => !prepared.runner.unsupported(changed(change)))
    const runs: Judged<ReportedRun>[] = []
    for (let next = tries.next(); !next.done; next = tries.next(runs.at(-1)!)) {
      const seed = isRace ? `${prepared.seed}/${runs.length + 1}` : prepared.seed
      const rules = request.rules.with(-1, changed(next.value))
      const make = (): Promise<ReportedRun> => observeOnce({ ...request, rules, seed }, warm)
      const outcome = await judged(await make(), make)
      runs.push(outcome)
      const [first] = outcome.findings
      // Each further try would cost the whole timeout, or lack the same evidence. After a question, the next may still prove harm.
      if ((outcome.status === 'inconclusive' && first?.code !== 'no-oracle') || first?.code === 'hang') break
    }
    return { ...judgeTries(runs, isRace), isWarm: runs.some(({ seen }) => seen.reused) }
  }

  const cold = async (trial: PlannedTrial, skips: boolean): Promise<LoggedTrial> =>
    enter(trial, await makeTries(trial, skips))

  function enter(trial: PlannedTrial, { seen, ...outcome }: Judged<ReportedRun>): LoggedTrial {
    const row = log.add(trial, seen, outcome, 'cold')
    const { cause } = row.result
    if (cause && trial.index <= (log.confirmed.get(cause)?.row.trial.index ?? Infinity)) {
      log.confirmed.set(cause, { row, seen })
      setting.onConfirmed({ row, seen })
    }
    return row
  }

  async function compare(
    trial: PlannedTrial,
    warm: Pick<TrialOutcome, 'cause'> & { status: string },
    course: string,
    skippedMs: number,
  ): Promise<void> {
    const { result } = await cold(trial, skippedMs > AFFORDABLE_WAIT_MS)
    // A race that is tried a few times may be won in one process, and lost in another.
    if (result.tries && (warm.status === 'failed' || result.status === 'failed')) return
    // An abort races its tool, and a loop is stopped after a number of attempts that depends on the machine.
    const racy = warm.cause?.startsWith('hang') || trial.faults.some(({ variant }) => variant.races)
    const sameCourse = racy || attemptSignature(result.attempts.map((at) => log.pool[at]!)) === course
    if (result.status === warm.status && result.cause === (warm.cause && prepared.mask(warm.cause)) && sameCourse)
      return
    throw new ReuseDiffers(
      `The trial "${inWords(trial)}" went another way in a reused process than in a fresh one. Something keeps state from one trial to the next.`,
    )
  }

  return {
    recheck: ({ trial, result, skippedMs }) =>
      compare(trial, result, attemptSignature(result.attempts.map((at) => log.pool[at]!)), skippedMs),
    settle() {
      for (const row of claimants) if (log.confirmed.get(row.result.cause!)?.row !== row) row.result.judged = 'warm'
    },
    async run(trial) {
      const { seen, isWarm, ...outcome } = await makeTries(trial, skipWaits, reuse)
      if (!isWarm) return void enter(trial, { seen, ...outcome })
      const { attempt } = trial.faults.at(-1)!
      const { attempts, skippedMs } = readTrace(seen)
      // Up to its last fault, a trial must go as its parent did. If not, something has carried over.
      const strayed = attemptSignature(attempts, attempt.id) !== attemptSignature(trial.parent.attempts, attempt.id)
      const isFirst = outcome.cause !== undefined && trial.index < (claims.get(outcome.cause) ?? Infinity)
      // A fresh process may not confirm a race, so that claims nothing until it has.
      if (isFirst && !outcome.tries) claims.set(outcome.cause!, trial.index)
      const isDoubted = strayed || outcome.status === 'inconclusive'
      if (!isFirst && !isDoubted) return void log.add(trial, seen, outcome, 'warm')
      await compare(trial, outcome, attemptSignature(attempts), skippedMs)
      const row = log.rows.get(trial.index)!
      if (outcome.tries && row.result.cause)
        claims.set(row.result.cause, log.confirmed.get(row.result.cause)!.row.trial.index)
      if (!isDoubted && row.result.cause) claimants.push(row)
    },
  }
}
