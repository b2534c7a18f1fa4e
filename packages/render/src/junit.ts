import type { Finding, Verdict } from '@dsh-chaos/report-schema'
import { markup, markupLines } from './escape.ts'
import { renderText, scenarioLines } from './terminal.ts'
import { failureWords, verdictOf, type Report } from './words.ts'

interface Case {
  name: string
  classname: string
  ms: number
  verdict: Verdict
  finding?: Finding
  /** Lines of text. */
  details: string
}

const ofJob = (classname: string, findings: Finding[]): Case[] =>
  findings.map((finding) => ({
    name: finding.code,
    classname,
    ms: 0,
    verdict: 'INCONCLUSIVE',
    finding,
    details: finding.message,
  }))

function casesOf(report: Report): Case[] {
  if (!('kind' in report)) {
    const ms = Date.parse(report.finishedAt) - Date.parse(report.startedAt) || 0
    const finding = { code: report.verdict, message: report.summary }
    return [
      {
        name: `${report.mode}: ${report.task}`,
        classname: 'run',
        ms,
        verdict: verdictOf(report),
        finding,
        details: renderText(report),
      },
    ]
  }
  if (report.kind === 'test') {
    const scenarios = report.scenarios.map((scenario) => {
      const { name, file, durationMs, verdict, findings } = scenario
      return {
        name,
        classname: file || 'scenario',
        ms: durationMs,
        verdict,
        finding: findings[0],
        details: scenarioLines(scenario, false).join('\n'),
      }
    })
    return [...scenarios, ...ofJob('test', report.findings)]
  }
  const classname = report.file || 'explore'
  const failures = report.failures.map((failure): Case => {
    const { findings, repeatCommand } = failure
    const details = [...findings.map(({ code, message }) => `${code}: ${message}`), `Repeat: ${repeatCommand}`].join(
      '\n',
    )
    return {
      name: `${report.name}: ${failureWords(report, failure)}`,
      classname,
      ms: 0,
      verdict: 'FAIL',
      finding: findings[0],
      details,
    }
  })
  const cases = [...failures, ...ofJob(classname, report.findings)]
  return cases.length > 0
    ? cases
    : [{ name: report.name, classname, ms: report.durationMs, verdict: report.verdict, details: '' }]
}

const time = (ms: number): string => (ms / 1000).toFixed(3)

function testcase({ name, classname, ms, verdict, finding, details }: Case): string {
  const opening = `    <testcase name="${markup(name)}" classname="${markup(classname)}" time="${time(ms)}"`
  if (verdict === 'PASS') return `${opening}/>`
  // INCONCLUSIVE is never a skip, which CI would show as green.
  const tag = verdict === 'FAIL' ? 'failure' : 'error'
  const attributes = `type="${markup(finding?.code ?? verdict)}" message="${markup(finding?.message ?? verdict)}"`
  return `${opening}>\n      <${tag} ${attributes}>${markupLines(details)}</${tag}>\n    </testcase>`
}

/** A report as JUnit XML. It keeps to what both Ant's schema and Jenkins's allow. */
export function renderJunit(report: Report): string {
  const cases = casesOf(report)
  const having = (verdict: Verdict): number => cases.filter((item) => item.verdict === verdict).length
  const counts = `tests="${cases.length}" failures="${having('FAIL')}" errors="${having('INCONCLUSIVE')}" skipped="0"`
  const total = time(cases.reduce((sum, { ms }) => sum + ms, 0))
  const origin = `timestamp="${markup(report.finishedAt.slice(0, 19))}" hostname="localhost"`
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    `  <testsuite name="dsh-chaos" package="dsh-chaos" id="0" ${counts} time="${total}" ${origin}>`,
    '    <properties/>',
    ...cases.map(testcase),
    `    <system-out>${markupLines(renderText(report))}</system-out>`,
    '    <system-err/>',
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n')
}
