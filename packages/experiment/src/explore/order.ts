// The order in which trials are run. It decides how soon a failure is found, never whether.
import { hasKnownEffect, isModel, isRead, isWrite } from '@dsh-chaos/core/internal'
import { guessRole } from '@dsh-chaos/learn/internal'
import type { PlannedTrial } from './plan.ts'

type Candidate = Omit<PlannedTrial, 'index'>

/** Known for a request and on `direct`. Elsewhere, the tool's name is all that we have. */
function mayWrite({ faults, parent }: Candidate): boolean {
  const { attempt } = faults.at(-1)!
  if (hasKnownEffect(attempt)) return isWrite(attempt)
  if (parent.writes?.size) return parent.writes.has(attempt.id)
  return !isModel(attempt) && !isRead(attempt) && guessRole({ name: attempt.tool.split('__').at(-1)! }) !== 'reads'
}

/**
 * First comes what repeats or tears a write. Stalls follow, so that the rest runs while they wait: what else hits a
 * write, then the model's request for a call.
 */
function harmRank(trial: Candidate): number {
  const { variant, attempt } = trial.faults.at(-1)!
  const repeatsOrTears = variant.cure !== undefined || variant.testsTool !== undefined
  const writes = mayWrite(trial)
  return [writes && repeatsOrTears, variant.stalls, writes, attempt.callsTools, true].findIndex(Boolean)
}

/** `isDear` trials come last, since the time of one buys many of the others. */
export function likeliestFirst<T extends Candidate>(trials: T[], isDear: (trial: T) => boolean = () => false): T[] {
  const ranks = new Map(trials.map((trial) => [trial, harmRank(trial) + (isDear(trial) ? 5 : 0)]))
  return trials.toSorted((a, b) => ranks.get(a)! - ranks.get(b)!)
}
