import { count, groupBy } from '@dsh-chaos/core/internal'
import {
  codeRank,
  type ExploreFailure,
  type ExploreReport,
  type Finding,
  type TrialResult,
} from '@dsh-chaos/report-schema/internal'
import { doubtKey, finding } from '../findings.ts'
import { decideVerdict } from '../verdict.ts'

export function failuresByHarm(failures: ExploreFailure[]): ExploreFailure[] {
  const rank = ({ findings }: ExploreFailure): number => codeRank(findings[0]?.code ?? '')
  return failures.toSorted((a, b) => rank(a) - rank(b) || a.trial - b.trial)
}

/** Why the trials that were run cannot add up to a PASS. */
export function doubtsAbout(results: TrialResult[], isWhole: boolean): Finding[] {
  const unclear = results.filter(({ status }) => status === 'inconclusive')
  const asked = unclear.flatMap(({ findings }) => (findings[0]!.question ? findings : findings[0]!))
  const doubts = [...groupBy(asked, doubtKey).values()].map((alike): Finding => {
    const { code, message, fix, question, about, states } = alike[0]!
    const trials = `${count(alike.length, 'trial')} ${question ? 'raised this question' : 'could not be judged'}`
    return { code, message: `${trials}. ${message}`, ...(fix && { fix }), ...(question && { question, about, states }) }
  })
  const idle = isWhole && results.every(({ status }) => status === 'not-tried')
  return idle
    ? [finding('not-injected', 'No fault could be injected, so nothing was tested. Choose other --actions.')]
    : doubts
}

export function withVerdict(report: Omit<ExploreReport, 'verdict' | 'trials'>): ExploreReport {
  const { schemaVersion, kind, results, failures, findings } = report
  const verdict = decideVerdict([...failures.flatMap((failure) => failure.findings), ...findings])
  return Object.assign({ schemaVersion, kind, verdict, trials: results.length }, report, {
    verdict,
    trials: results.length,
  })
}
