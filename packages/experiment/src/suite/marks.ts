import { bugName } from '@dsh-chaos/judge/internal'
import type { ExploreReport } from '@dsh-chaos/report-schema'
import {
  codeTraits,
  leadingFindings,
  type Entry,
  type ExploreFailure,
  type Finding,
  type TrialResult,
} from '@dsh-chaos/report-schema/internal'

// How a result stands against its scenario's `knownFailure`, and against the same scenario's earlier result.

const isSearch = (entry: Entry | undefined): entry is ExploreReport => entry !== undefined && 'failures' in entry

const findingsOf = (entry: Entry): Finding[] =>
  isSearch(entry) ? [...entry.failures.flatMap(({ findings }) => findings), ...entry.findings] : entry.findings

/** A stored report may have grouped its failures otherwise, so they are named afresh. */
const bugOf = ({ attempts }: ExploreReport, { findings: [harm], attempts: own }: TrialResult): string =>
  bugName(
    harm!,
    own.map((at) => attempts[at]!),
  )

const failedTrials = ({ results }: ExploreReport): TrialResult[] =>
  results.filter(({ status, findings }) => status === 'failed' && findings[0])

function bugsOf(entry: Entry): string[] {
  if (isSearch(entry)) return failedTrials(entry).map((result) => bugOf(entry, result))
  const shown = entry.histories.find(({ runId }) => runId === entry.shownRun)
  return entry.findings.slice(0, 1).map((harm) => bugName(harm, shown?.attempts ?? []))
}

/** It covers only its own code as the most harmful one, never a loss of data beside it, and with `check` or `in` no other check or place. */
export function markKnown<T extends Entry>(entry: T): T {
  const { code, check, in: place } = entry.knownFailure ?? {}
  const isThere = place === undefined || bugsOf(entry).every((bug) => bug === `${code} in ${place}`)
  const isCovered = (found: Finding): boolean =>
    found.code === code
      ? check === undefined || !!found.about?.every((name) => name === check)
      : !codeTraits(found.code).isNeverExcused
  const leads = leadingFindings(entry).every((found) => found.code === code)
  return {
    ...entry,
    known: (entry.verdict === 'FAIL' && leads && isThere && findingsOf(entry).every(isCovered)) || undefined,
  }
}

/** Each of `now` was there before, for the same checks and files. A stored finding may name those only in its message. */
const areAmong = (now: Finding[], before: Finding[]): boolean =>
  now.every(({ code, about = [] }) => {
    const alike = before.filter((found) => found.code === code)
    const wasFound = (name: string): boolean => alike.some((found) => (found.about ?? found.message).includes(name))
    return alike.length > 0 && about.every(wasFound)
  })

/** Each way in which an entry is not a PASS, but for a search's bugs. */
function problemsOf(entry: Entry | undefined): string[] {
  return (entry?.findings ?? []).map(({ code }) => code)
}

/** A search that is partial, shallower or has other actions may only have missed the failure. */
function wouldFind(search: ExploreReport, earlier: ExploreReport, failure: ExploreFailure): boolean {
  const faults = earlier.results.find(({ index }) => index === failure.trial)?.faults
  const tried = new Set(search.results.flatMap((result) => result.faults.map(({ action }) => action)))
  const isWhole = search.complete && !search.shard && search.findings.length === 0
  return isWhole && !!faults && faults.length <= search.depth && faults.every(({ action }) => tried.has(action))
}

function markSearch(search: ExploreReport, earlier: Entry | undefined): Partial<ExploreReport> {
  const old = isSearch(earlier) ? earlier : undefined
  const namesIn = (report: ExploreReport): { bug: string; findings: Finding[]; index: number }[] =>
    failedTrials(report).map((result) => ({ ...result, bug: bugOf(report, result) }))
  const before = old ? namesIn(old) : []
  const now = namesIn(search)
  const isSameBug = (own: (typeof now)[number], other: (typeof now)[number]): boolean =>
    own.bug === other.bug ||
    (!other.findings[0]!.about && !!own.findings[0]!.about && areAmong(own.findings.slice(0, 1), other.findings))
  const gone = (old?.failures ?? [])
    .filter(({ trial }) => !before.some((other) => other.index === trial && now.some((own) => isSameBug(own, other))))
    .filter((failure) => wouldFind(search, old!, failure))
  // One bug may be in the tools of several trials.
  const isKnown = ({ trial, findings, cause }: ExploreFailure): boolean => {
    const own = { bug: now.find(({ index }) => index === trial)?.bug ?? cause, findings, index: trial }
    const theirs = before.filter((other) => isSameBug(own, other)).flatMap((other) => other.findings)
    const ofStates = now.flatMap((other) =>
      other.bug === own.bug ? other.findings.filter(({ states }) => states) : [],
    )
    return theirs.length > 0 && areAmong([...findings, ...ofStates], [...findingsOf(old!), ...theirs])
  }
  const failures = search.failures.map((failure) => ({ ...failure, change: isKnown(failure) ? 'unchanged' : 'new' }))
  const isUnproven = search.verdict === 'PASS' && isSearch(earlier) && gone.length < earlier.failures.length
  const isNew = isUnproven || failures.some(({ change }) => change === 'new')
  return {
    failures,
    fixed: [...new Set(gone.map(({ trial, cause }) => before.find(({ index }) => index === trial)?.bug ?? cause))],
    ...(isNew && { change: 'new' }),
  }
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
