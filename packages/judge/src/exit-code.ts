import type { ChaosRunReportV1, SuiteReport, Verdict } from '@dsh-chaos/report-schema/internal'
import { suiteStanding } from './standing.ts'

export const EXIT = { PASS: 0, FAIL: 1, USAGE: 2, INCONCLUSIVE: 3 }

/** A single run has words of its own for its verdict. */
export const runVerdict = ({ verdict }: ChaosRunReportV1): Verdict =>
  verdict === 'failed' ? 'FAIL' : verdict === 'inconclusive' ? 'INCONCLUSIVE' : 'PASS'

export const reportExitCode = (report: SuiteReport | ChaosRunReportV1): number =>
  EXIT['kind' in report ? suiteStanding(report) : runVerdict(report)]
