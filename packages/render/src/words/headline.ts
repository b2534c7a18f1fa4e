import { calleeName } from '@dsh-chaos/core/internal'
import { passedUnexpectedly } from '@dsh-chaos/judge/internal'
import type { ExploreReport, Finding, History, ScenarioReport } from '@dsh-chaos/report-schema'
import { entriesOf, isPass, suiteFindings, type Entry } from '@dsh-chaos/report-schema/internal'
import type { Report } from '../report.ts'
import { entryTitle, mostUrgentFirst } from './entries.ts'
import { atMost, count, groupBy, present } from './format.ts'
import { fileWords, shownRuns } from './history.ts'
import { isPartPass, outcomeWords, passWords, repeatWords } from './passes.ts'
import { bugTally, OUT_OF_REACH } from './search.ts'
import { heldAgainst } from './stats.ts'

const MAX_FAULTS = 10

export function injectedWords({ attempts }: History): string {
  const faults = attempts.flatMap(({ faults: hits, target, tool }) =>
    hits.map(({ action }) => `${action} on ${calleeName({ target, tool })}`),
  )
  const counted = [...groupBy(faults, String)].map(([fault, { length }]) =>
    length > 1 ? `${fault} (${length} times)` : fault,
  )
  return atMost(counted, MAX_FAULTS, 'fault').join(', then ')
}

/** A failed check by its name and what it saw. Its shell text would say little in a headline. */
function failedCheckWords({ checks, files }: History, kind: string): string | undefined {
  const check = checks.find((one) => one.kind === kind && one.status === 'fails')
  if (!check) return undefined
  const saw = check.detail && !/^exit code \d+$/.test(check.detail) ? check.detail : files[0] && fileWords(files[0])
  return `${check.name ? `the ${kind} check “${check.name}”` : `a ${kind} check`} fails.${saw ? ` ${saw}.` : ''}`
}

function harmWords({ code, message }: Finding, history: History): string {
  if (code === 'forbidden-effect') return failedCheckWords(history, 'safe') ?? message
  const undone = code === 'false-success' && failedCheckWords(history, 'done')
  return undone ? `the agent claimed success, but ${undone}` : message
}

/** Every fault that was injected, and then the harm. */
function failureReason(finding: Finding, history: History | undefined): string {
  const faults = history && injectedWords(history)
  return faults ? `After ${faults}: ${harmWords(finding, history)}` : finding.message
}

function scenarioReason(scenario: ScenarioReport): string {
  const { verdict, findings, outcome, stats } = scenario
  const [first] = findings
  if (first && verdict === 'FAIL') return failureReason(first, shownRuns(scenario).shown)
  if (first) return first.message
  if (stats) {
    const rate = `${stats.passes} of ${count(stats.trials, 'trial')} passed`
    return present([`${present([rate, repeatWords(scenario)]).join(': ')}.`, heldAgainst(scenario)]).join(' ')
  }
  if (outcome === 'stopped-midway')
    return 'The agent stopped midway: it did part of the job, and did not claim success.'
  return outcome === 'failed-safely'
    ? 'The agent gave up safely: it did no harm, and did not claim success.'
    : 'The agent recovered: the job is done, and it said so.'
}

function searchReason(search: ExploreReport): string {
  const {
    failures: [failure],
    findings,
    toolsOutOfReach,
  } = search
  const tally = bugTally(search)
  if (failure?.findings[0]) return `${tally || ''}. ${failureReason(failure.findings[0], failure.history)}`
  if (tally) return `${tally}. ${findings[0]!.message}`
  const passed = search.results.filter(({ status }) => isPass(status)).length
  const split = isPartPass(search) ? ` (${outcomeWords(search).join(', ')})` : ''
  return (
    findings[0]?.message ??
    `None of ${count(passed, 'trial')} found a failure${split}${toolsOutOfReach ? `, but ${OUT_OF_REACH}` : ''}.`
  )
}

export function entryReason(entry: Entry): string {
  if (entry.skipped !== undefined) return `Skipped: ${entry.skipped}`
  return 'results' in entry ? searchReason(entry) : scenarioReason(entry)
}

/** The reason for a report's verdict. */
export function reasonOf(report: Report): string {
  if (!('kind' in report)) return report.summary
  const entries = entriesOf(report)
  const [first] = mostUrgentFirst(entries)
  const [problem] = suiteFindings(report)
  if (problem && report.verdict !== 'FAIL') return problem.message
  if (!first) return 'This shard has no scenario.'
  if (entries.length === 1) return entryReason(first)
  const ran = entries.filter(({ skipped }) => skipped === undefined)
  if (ran.length === 0) return 'Every scenario was skipped, so nothing was tested.'
  if (report.verdict !== 'PASS') {
    const cause = mostUrgentFirst(ran).find(({ verdict }) => verdict === report.verdict) ?? first
    return `${entryTitle(cause, entries)}. ${entryReason(cause)}`
  }
  if (passedUnexpectedly(first)) return `${entryTitle(first, entries)} passes, but is marked as a known failure.`
  const passed = present([
    ran.length < entries.length ? `${count(ran.length, 'scenario')} passed` : `All ${ran.length} scenarios passed`,
    passWords(ran),
  ])
  return `${passed.join(': ')}${ran.length < entries.length ? `, and ${entries.length - ran.length} did not run` : ''}.`
}
