import type {
  ChaosRunReportV1,
  ExploreReport,
  Finding,
  History,
  ScenarioReport,
  TestReport,
  Verdict,
} from '@dsh-chaos/report-schema'
import picocolors from 'picocolors'
import { visible, visibleMessage } from './escape.ts'
import { excerpt, notable } from './timeline.ts'
import {
  count,
  decisionWords,
  failureWords,
  LEGEND,
  MODELS,
  searchNotes,
  searchTally,
  shownRuns,
  statsLines,
  statusOf,
  tally,
  usageLines,
  verdictOf,
  type Report,
} from './words.ts'

type Colors = ReturnType<typeof picocolors.createColors>

const MAX_ATTEMPTS = 12
const MAX_GRID_ROWS = 40

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

function badge(verdict: Verdict, colors: Colors, text: string = verdict): string {
  return colors.bold({ PASS: colors.green, FAIL: colors.red, INCONCLUSIVE: colors.yellow }[verdict](text))
}

function findingLines(findings: Finding[], colors: Colors): string[] {
  return findings.flatMap(({ code, message }) => {
    const [first, ...rest] = visibleMessage(message)
    return [`${colors.bold(visible(code))}: ${first}`, ...indent(rest)]
  })
}

function historyLines(history: History | undefined, colors: Colors): string[] {
  const { lines, omitted } = excerpt(notable(history?.attempts ?? []), MAX_ATTEMPTS)
  const heads = lines.map(({ attempt, depth, label }) => `${'  '.repeat(depth)}#${attempt.id} ${visible(label)}`)
  const width = Math.max(...heads.map(({ length }) => length))
  const rows = lines.flatMap(({ faults, story, attempt: { args, result } }, at) => [
    `${heads[at]!.padEnd(width)}  ${faults && colors.magenta(`[${visible(faults)}] `)}${visible(story)}`,
    ...[args, result].flatMap((detail) => (detail ? colors.dim(`    | ${visible(detail).slice(0, 200)}`) : [])),
  ])
  return indent([...rows, ...(omitted > 0 ? [`and ${count(omitted, 'more attempt')}`] : [])])
}

const repeatLines = (command: string): string[] => (command ? [`Repeat: ${visible(command)}`] : [])

export function scenarioLines(scenario: ScenarioReport, color: boolean): string[] {
  const colors = picocolors.createColors(color)
  const { verdict, name, outcome, model, findings, plugins, savedFailure } = scenario
  const details = [
    ...findingLines(findings, colors),
    ...(verdict === 'FAIL' || findings[0]?.code === 'baseline-failed'
      ? historyLines(shownRuns(scenario).shown, colors)
      : []),
    ...statsLines(scenario.stats),
    ...usageLines(scenario.usage),
    ...plugins.map((file) => colors.dim(`Loaded ${visible(file)}`)),
    ...(savedFailure ? [`Saved as a script: ${visible(savedFailure)}`] : []),
    ...(verdict === 'PASS' ? [] : repeatLines(scenario.repeatCommand)),
  ]
  return [
    `${badge(verdict, colors)} ${visible(name)} ${colors.dim(`(${visible([outcome, MODELS[model]].filter(Boolean).join(', '))})`)}`,
    ...indent(details),
  ]
}

function testLines(report: TestReport, colors: Colors): string[] {
  const blocks = report.scenarios.flatMap((scenario) => [...scenarioLines(scenario, colors.isColorSupported), ''])
  return [...blocks, ...findingLines(report.findings, colors), `${badge(report.verdict, colors)} ${tally(report)}`]
}

function gridLines({ actions, calls }: ExploreReport['coverage']): string[] {
  if (calls.length === 0) return []
  const shown = calls.slice(0, MAX_GRID_ROWS)
  const width = Math.max(...shown.map(({ call }) => visible(call).length))
  const row = (head: string, cells: string[]): string =>
    [head.padEnd(width), ...cells.map((cell, at) => cell.padEnd(actions[at]?.length ?? 0))].join(' ').trimEnd()
  return [
    row('', actions.map(visible)),
    ...shown.map(({ call, cells }) =>
      row(
        visible(call),
        cells.map(({ status }) => statusOf(status).mark),
      ),
    ),
    ...(calls.length > shown.length ? [`and ${count(calls.length - shown.length, 'more call')}`] : []),
    LEGEND,
    '',
  ]
}

function exploreLines(report: ExploreReport, colors: Colors): string[] {
  const failures = report.failures.flatMap((failure) => {
    const { findings, similar, history, repeatCommand } = failure
    const alike = similar > 0 ? colors.dim(` (and ${count(similar, 'more trial')} with the same cause)`) : ''
    const details = [...findingLines(findings, colors), ...historyLines(history, colors), ...repeatLines(repeatCommand)]
    return [`${badge('FAIL', colors)} ${visible(failureWords(report, failure))}${alike}`, ...indent(details), '']
  })
  return [
    ...failures,
    ...gridLines(report.coverage),
    ...searchNotes(report).map((note) => colors.dim(visible(note))),
    ...findingLines(report.findings, colors),
    `${badge(report.verdict, colors)} ${visible(report.name)} (${MODELS[report.model]}), ${searchTally(report)}`,
  ]
}

function runLines(report: ChaosRunReportV1, colors: Colors): string[] {
  const [first, ...rest] = visibleMessage(report.summary)
  const decisions = report.chaos.decisions.slice(0, MAX_ATTEMPTS).map((decision) => visible(decisionWords(decision)))
  return [`${badge(verdictOf(report), colors, report.verdict)} ${first}`, ...indent([...rest, ...decisions])]
}

/** A report as text for a terminal. */
export function renderText(report: Report, options: { color?: boolean } = {}): string {
  const colors = picocolors.createColors(options.color ?? false)
  const lines = !('kind' in report)
    ? runLines(report, colors)
    : report.kind === 'test'
      ? testLines(report, colors)
      : exploreLines(report, colors)
  return `${lines.join('\n')}\n`
}
