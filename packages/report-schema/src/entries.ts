import type { ExploreReport, ExploreSuiteReport } from './explore-report.ts'
import type { ScenarioReport, TestReport } from './test-report.ts'
import type { Finding } from './verdict.ts'

/** A member of a suite: one scenario on one agent, tested or searched. */
export type Entry = ScenarioReport | ExploreReport

/** What `test`, `explore` and `merge` write. */
export type SuiteReport = TestReport | ExploreReport | ExploreSuiteReport

export function entriesOf(report: SuiteReport): Entry[] {
  return report.kind === 'test' ? report.scenarios : report.kind === 'explore' ? [report] : report.searches
}

/** The findings that belong to no entry. */
export const suiteFindings = (report: SuiteReport): Finding[] => (report.kind === 'explore' ? [] : report.findings)

/** The most harmful finding of each failure, or else why the entry could not be judged. */
export function leadingFindings(entry: Entry): Finding[] {
  if (!('failures' in entry)) return entry.findings.slice(0, 1)
  return entry.failures.length > 0 ? entry.failures.flatMap(({ findings }) => findings.slice(0, 1)) : entry.findings
}
