import type { ExploreReport } from '@dsh-chaos/report-schema'
import {
  codeTraits,
  leadingFindings,
  type Entry,
  type ExploreFailure,
  type Finding,
} from '@dsh-chaos/report-schema/internal'

// How a result stands against its scenario's `knownFailure`, and against the same scenario's earlier result.

const isSearch = (entry: Entry | undefined): entry is ExploreReport => entry !== undefined && 'failures' in entry

const findingsOf = (entry: Entry): Finding[] =>
  isSearch(entry) ? [...entry.failures.flatMap(({ findings }) => findings), ...entry.findings] : entry.findings

/** It covers only its own code as the most harmful one, never a loss of data beside it, and with `check` no other check. */
export function markKnown<T extends Entry>(entry: T): T {
  const { code, check } = entry.knownFailure ?? {}
  const isCovered = (found: Finding): boolean =>
    found.code === code
      ? check === undefined || !!found.about?.every((name) => name === check)
      : !codeTraits(found.code).isNeverExcused
  const leads = leadingFindings(entry).every((found) => found.code === code)
  return { ...entry, known: (entry.verdict === 'FAIL' && leads && findingsOf(entry).every(isCovered)) || undefined }
}

/** Each of `now` was there before, for the same checks and files. A stored finding may name those only in its message. */
const areAmong = (now: Finding[], before: Finding[]): boolean =>
  now.every(({ code, about = [] }) => {
    const alike = before.filter((found) => found.code === code)
    const wasFound = (name: string): boolean => alike.some((found) => (found.about ?? found.message).includes(name))
    return alike.length > 0 && about.every(wasFound)
  })

/** Each way in which an entry is not a PASS. */
function problemsOf(entry: Entry | undefined): string[] {
  const causes = isSearch(entry) ? entry.failures.map(({ cause }) => cause) : []
  return [...causes, ...(entry?.findings ?? []).map(({ code }) => code)]
}

/** A search that is partial, shallower or has other actions may only have missed the failure. */
function wouldFind(search: ExploreReport, earlier: ExploreReport, failure: ExploreFailure): boolean {
  const faults = earlier.results.find(({ index }) => index === failure.trial)?.faults
  const tried = new Set(search.results.flatMap((result) => result.faults.map(({ action }) => action)))
  const isWhole = search.complete && !search.shard && search.findings.length === 0
  return isWhole && !!faults && faults.length <= search.depth && faults.every(({ action }) => tried.has(action))
}

function markSearch(search: ExploreReport, earlier: Entry | undefined): Partial<ExploreReport> {
  const before = problemsOf(earlier)
  const now = problemsOf(search)
  const gone = isSearch(earlier)
    ? earlier.failures.filter((failure) => !now.includes(failure.cause) && wouldFind(search, earlier, failure))
    : []
  // One cause may be in the tools of several trials.
  const ofStates = ({ results }: ExploreReport, { cause }: ExploreFailure): Finding[] =>
    results.flatMap((result) => (result.cause === cause ? result.findings.filter(({ states }) => states) : []))
  const isKnown = (failure: ExploreFailure): boolean =>
    isSearch(earlier) &&
    before.includes(failure.cause) &&
    areAmong(
      [...failure.findings, ...ofStates(search, failure)],
      [...findingsOf(earlier), ...ofStates(earlier, failure)],
    )
  const failures = search.failures.map((failure) => ({ ...failure, change: isKnown(failure) ? 'unchanged' : 'new' }))
  const isUnproven = search.verdict === 'PASS' && isSearch(earlier) && gone.length < earlier.failures.length
  const isNew = isUnproven || failures.some(({ change }) => change === 'new')
  return { failures, fixed: gone.map(({ cause }) => cause), ...(isNew && { change: 'new' }) }
}

/** A search has many trials, and whether some of them give up depends on its actions. */
const gaveUp = (entry: Entry): boolean => !isSearch(entry) && entry.outcome !== 'recovered'

function changeOf(entry: Entry, earlier: Entry | undefined): string {
  if (!earlier) return 'new'
  if (entry.verdict === 'PASS' && earlier.verdict !== 'PASS') return 'fixed'
  if (entry.verdict === 'PASS') return gaveUp(entry) === gaveUp(earlier) ? 'unchanged' : gaveUp(entry) ? 'new' : 'fixed'
  const before = problemsOf(earlier)
  const isSame = entry.verdict === earlier.verdict && problemsOf(entry).every((problem) => before.includes(problem))
  return isSame && areAmong(findingsOf(entry), findingsOf(earlier)) ? 'unchanged' : 'new'
}

/** `earlier` is undefined if the earlier report has no result for this scenario. */
export function markChange<T extends Entry>(entry: T, earlier: Entry | undefined): T {
  if (entry.skipped !== undefined) return entry
  return { ...entry, change: changeOf(entry, earlier), ...(isSearch(entry) && markSearch(entry, earlier)) }
}
