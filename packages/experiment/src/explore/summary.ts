import type { ExploreReport, TrialResult } from '@dsh-chaos/report-schema/internal'

// What a report says of its trials as a whole. A search and a merge of shards both derive it here.

/** The reason with which --bail aborts a search. */
export const BAILED = new Error('The search stopped at its first failure.')

/** Fills in each cell that a trial with that one fault was run for. */
export function covered(
  { actions, calls }: ExploreReport['coverage'],
  results: TrialResult[],
): ExploreReport['coverage'] {
  const single = new Map(
    results
      .filter(({ faults }) => faults.length === 1)
      .map((result) => [`${result.faults[0]!.call} ${result.faults[0]!.action}`, result]),
  )
  const filled = calls.map(({ call, cells }) => ({
    call,
    cells: cells.map((cell, at) => {
      const result = single.get(`${call} ${actions[at]}`)
      if (!result) return cell
      const { status, index, ending } = result
      return { status, trial: index, ...(status === 'not-tried' && { reason: ending }) }
    }),
  }))
  return { actions, calls: filled }
}
