import { runVerdict } from '@dsh-chaos/judge/internal'
import type { ChaosRunReportV1, Verdict } from '@dsh-chaos/report-schema'
import type { SuiteReport } from '@dsh-chaos/report-schema/internal'

export type Report = ChaosRunReportV1 | SuiteReport

export const verdictOf = (report: Report): Verdict => ('kind' in report ? report.verdict : runVerdict(report))
