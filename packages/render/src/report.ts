import type { ChaosRunReportV1, Verdict } from '@dsh-chaos/report-schema'
import type { SuiteReport } from '@dsh-chaos/report-schema/internal'

export type Report = ChaosRunReportV1 | SuiteReport

export function verdictOf(report: Report): Verdict {
  if ('kind' in report) return report.verdict
  return report.verdict === 'failed' ? 'FAIL' : report.verdict === 'inconclusive' ? 'INCONCLUSIVE' : 'PASS'
}
