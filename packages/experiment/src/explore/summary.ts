import { count } from '@dsh-chaos/core/internal'
import { finding } from '@dsh-chaos/judge/internal'
import {
  FAIL_CODES,
  verdictOf,
  type ExploreFailure,
  type ExploreReport,
  type Finding,
  type TrialResult,
} from '@dsh-chaos/report-schema/internal'

// What a report says of its trials as a whole. A search and a merge of shards both derive it here.

/** The reason with which --bail aborts a search. */
export const BAILED = new Error('The search stopped at its first failure.')

export function failuresByHarm(failures: ExploreFailure[]): ExploreFailure[] {
  const rank = ({ findings }: ExploreFailure): number => FAIL_CODES.findIndex((code) => code === findings[0]?.code)
  return failures.toSorted((a, b) => rank(a) - rank(b) || a.trial - b.trial)
}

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

/** Why the trials that were run cannot add up to a PASS. */
export function doubtsAbout(results: TrialResult[], isWhole: boolean): Finding[] {
  const unclear = results.filter(({ status }) => status === 'inconclusive')
  const codes = [...new Set(unclear.map(({ findings }) => findings[0]!.code))]
  const doubts = codes.map((code) => {
    const alike = unclear.filter(({ findings }) => findings[0]!.code === code)
    return { code, message: `${count(alike.length, 'trial')} could not be judged. ${alike[0]!.findings[0]!.message}` }
  })
  const idle = isWhole && results.every(({ status }) => status === 'not-tried')
  return idle
    ? [finding('not-injected', 'No fault could be injected, so nothing was tested. Choose other --actions.')]
    : doubts
}

export function withVerdict(report: Omit<ExploreReport, 'verdict' | 'trials'>): ExploreReport {
  const { schemaVersion, kind, results, failures, findings } = report
  const verdict = verdictOf([...failures.flatMap((failure) => failure.findings), ...findings])
  return Object.assign({ schemaVersion, kind, verdict, trials: results.length }, report, {
    verdict,
    trials: results.length,
  })
}
