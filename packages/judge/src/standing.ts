import {
  entriesOf,
  suiteFindings,
  type Entry,
  type Finding,
  type SuiteReport,
  type Verdict,
} from '@dsh-chaos/report-schema/internal'
import { decideVerdict, worst } from './verdict.ts'

/** An entry with a `knownFailure` that passed. One shard of a search cannot tell, since the failure may be in another. */
export const passedUnexpectedly = (entry: Entry): boolean =>
  entry.knownFailure !== undefined && entry.verdict === 'PASS' && !('shard' in entry && entry.shard)

/** A search that could not judge all its trials may have missed another failure. */
const isPartial = (entry: Entry): boolean => 'failures' in entry && entry.findings.length > 0

/** What an entry counts as for the exit code. */
export function entryStanding(entry: Entry): Verdict {
  if (entry.skipped !== undefined) return entry.bailed ? 'INCONCLUSIVE' : 'PASS'
  if (entry.known) return isPartial(entry) && entry.change !== 'unchanged' ? 'INCONCLUSIVE' : 'PASS'
  if (entry.change !== undefined) return entry.change === 'new' ? entry.verdict : 'PASS'
  return passedUnexpectedly(entry) ? 'FAIL' : entry.verdict
}

/** What a report counts as for the exit code. */
export function suiteStanding(report: SuiteReport): Verdict {
  return worst([decideVerdict(suiteFindings(report)), ...entriesOf(report).map(entryStanding)])
}

/** What is skipped does not count, but a suite that is all skipped is no PASS. */
export function suiteVerdict(entries: Entry[], findings: Finding[]): Verdict {
  const counted = entries.filter(({ skipped, bailed }) => skipped === undefined || bailed)
  if (entries.length > 0 && counted.length === 0) return 'INCONCLUSIVE'
  return worst([decideVerdict(findings), ...counted.map(({ verdict }) => verdict)])
}
