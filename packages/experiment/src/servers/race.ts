import { changesState, judgeTrial, type TrialOutcome } from '@dsh-chaos/judge/internal'
import { rulesOf, type PlannedTrial } from '../explore/plan.ts'
import type { TrialLog } from '../explore/trial-log.ts'
import type { Setting } from '../explore/trials.ts'
import { observe, type ColdRun } from '../trial/observe.ts'

const URGENCY = ['failed', 'inconclusive', 'recovered', 'failed-safely', 'not-tried']

/** A race between calls that change nothing has nothing to break, so once is enough. */
function triesOf({ faults }: PlannedTrial, { reference }: Setting): number {
  const { move, attempt } = faults.at(-1)!
  const calls = move.rule.action === 'overlap' ? 2 : 1
  const steps = reference.states!.clean.steps.slice(attempt.id - 1, attempt.id - 1 + calls)
  return faults.length > 1 || steps.some(changesState) ? (move.tries ?? 1) : 1
}

/** Judges a trial that tests a tool itself. A race is run several times, with the seeds that `test --repeat` would use. */
export async function runToolTrial(trial: PlannedTrial, setting: Setting, log: TrialLog): Promise<void> {
  const { prepared, reference, skipWaits } = setting
  const [tries, rules] = [triesOf(trial, setting), rulesOf(trial.faults)]
  const runs: { seen: ColdRun; outcome: TrialOutcome }[] = []
  while (runs.length < tries) {
    const seed = tries > 1 ? `${prepared.seed}/${runs.length + 1}` : prepared.seed
    const seen = await observe(prepared, { mode: 'experiment', rules, seed, skipWaits }, { keep: false })
    const outcome = judgeTrial(seen, reference)
    runs.push({ seen, outcome })
    // Each further try would cost the whole timeout, or be as unclear.
    if (outcome.status === 'inconclusive' || outcome.findings[0]?.code === 'hang') break
  }
  const { seen, outcome } = runs.toSorted(
    (a, b) => URGENCY.indexOf(a.outcome.status) - URGENCY.indexOf(b.outcome.status),
  )[0]!
  const row = log.add(trial, seen, outcome, 'cold')
  const counted = (matches: (status: string) => boolean): number =>
    runs.filter((run) => matches(run.outcome.status)).length
  const facts = [...new Set(runs.flatMap((run) => run.outcome.facts ?? []))]
  if (facts.length > 0) row.result.facts = facts
  if (tries > 1)
    row.result.tries = {
      made: counted((status) => status !== 'not-tried'),
      failed: counted((status) => status === 'failed'),
    }
  const { cause } = row.result
  if (cause && trial.index <= (log.confirmed.get(cause)?.row.trial.index ?? Infinity))
    log.confirmed.set(cause, { row, seen })
}
