import { inOneLine } from '@dsh-chaos/core/internal'
import { passedUnexpectedly, entryStanding } from '@dsh-chaos/judge/internal'
import type { ChaosRunReportV1, ExploreReport, Finding, Verdict } from '@dsh-chaos/report-schema'
import { entriesOf, leadingFindings, suiteFindings, type Entry } from '@dsh-chaos/report-schema/internal'
import { markup, markupLines } from './escape.ts'
import { verdictOf, type Report } from './report.ts'
import { entryLines, failureLines, renderText } from './terminal.ts'
import { entryTitle, resultWords, standingLines } from './words/entries.ts'

/** A case is red exactly when it sets the exit code. So INCONCLUSIVE is an error, since CI shows a skip as green. */
type CaseStatus = 'passed' | 'failure' | 'error' | 'skipped'

interface Case {
  name: string
  classname: string
  ms: number
  result: CaseStatus
  finding?: Finding
  /** Lines of text. */
  details: string
}

const RESULTS: Record<Verdict, CaseStatus> = { PASS: 'passed', FAIL: 'failure', INCONCLUSIVE: 'error' }

const doubtCases = (classname: string, findings: Finding[]): Case[] =>
  findings.map((finding) => ({
    name: finding.code,
    classname,
    ms: 0,
    result: 'error',
    finding,
    details: inOneLine({ message: finding.message, fix: finding.fix }),
  }))

const unchanged = (codes: string): Finding => ({
  code: 'unchanged',
  message: `Unchanged since the earlier report: ${codes}`,
})

function entryCase(entry: Entry, name: string): Case {
  const standing = entryStanding(entry)
  const [excuse] = standingLines(entry)
  const base = {
    name,
    classname: entry.file || 'scenario',
    ms: entry.durationMs,
    details: entryLines(entry, {}).join('\n'),
  }
  if (entry.skipped !== undefined || entry.known)
    return { ...base, result: 'skipped', finding: { code: 'skipped', message: excuse! } }
  if (standing === 'PASS' && entry.verdict !== 'PASS')
    return { ...base, result: 'skipped', finding: unchanged(resultWords(entry)) }
  const finding = passedUnexpectedly(entry) ? { code: 'unexpected-pass', message: excuse! } : leadingFindings(entry)[0]
  return { ...base, result: RESULTS[standing], finding }
}

/** One case for each bug. */
function searchCases(search: ExploreReport, title: string): Case[] {
  if (search.verdict === 'PASS' || search.skipped !== undefined || entryStanding(search) === 'PASS')
    return [entryCase(search, title)]
  const classname = search.file || 'explore'
  const failures = search.failures.map((failure): Case => {
    const {
      findings: [finding],
      change,
    } = failure
    const details = [...standingLines(search), ...failureLines(search, failure)]
    const base = { name: `${title}: ${failure.cause}`, classname, ms: 0, details: details.join('\n') }
    if (search.known) return { ...base, result: 'skipped', finding: { code: 'known', message: details[0]! } }
    return change === 'unchanged'
      ? { ...base, result: 'skipped', finding: unchanged(failure.cause) }
      : { ...base, result: 'failure', finding }
  })
  const doubts = doubtCases(classname, search.findings).map((one) => ({ ...one, name: `${title}: ${one.name}` }))
  return [...failures, ...doubts]
}

function runCase(report: ChaosRunReportV1): Case {
  return {
    name: `${report.mode}: ${report.task}`,
    classname: 'run',
    ms: Date.parse(report.finishedAt) - Date.parse(report.startedAt) || 0,
    result: RESULTS[verdictOf(report)],
    finding: { code: report.verdict, message: report.summary },
    details: renderText(report),
  }
}

function casesOf(report: Report): Case[] {
  if (!('kind' in report)) return [runCase(report)]
  const entries = entriesOf(report)
  const cases = entries.flatMap((entry) => {
    const title = entryTitle(entry, entries)
    return 'results' in entry ? searchCases(entry, title) : entryCase(entry, title)
  })
  return [...cases, ...doubtCases(report.kind, suiteFindings(report))]
}

const time = (ms: number): string => (ms / 1000).toFixed(3)

function testcase({ name, classname, ms, result, finding, details }: Case): string {
  const opening = `    <testcase name="${markup(name)}" classname="${markup(classname)}" time="${time(ms)}"`
  if (result === 'passed') return `${opening}/>`
  const message = markup(finding?.message ?? result)
  const body =
    result === 'skipped'
      ? `<skipped message="${message}"/>`
      : `<${result} type="${markup(finding?.code ?? result)}" message="${message}">${markupLines(details)}</${result}>`
  return `${opening}>\n      ${body}\n    </testcase>`
}

/** A report as JUnit XML. It keeps to what both Ant's schema and Jenkins's allow. */
export function renderJunit(report: Report): string {
  const cases = casesOf(report)
  const having = (result: CaseStatus): number => cases.filter((item) => item.result === result).length
  const counts = `tests="${cases.length}" failures="${having('failure')}" errors="${having('error')}" skipped="${having('skipped')}"`
  const total = time(cases.reduce((sum, { ms }) => sum + ms, 0))
  const origin = `timestamp="${markup(report.finishedAt.slice(0, 19))}" hostname="localhost"`
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    `  <testsuite name="dsh-chaos" package="dsh-chaos" id="0" ${counts} time="${total}" ${origin}>`,
    '    <properties/>',
    ...cases.map(testcase),
    `    <system-out>${markupLines(renderText(report, { verbose: true }))}</system-out>`,
    '    <system-err/>',
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n')
}
