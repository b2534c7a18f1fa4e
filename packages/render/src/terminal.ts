import type { ChaosRunReportV1, ExploreReport, Finding, History, ScenarioReport } from '@dsh-chaos/report-schema'
import {
  entriesOf,
  suiteFindings,
  type Entry,
  type ExploreFailure,
  type SuiteReport,
  type TrialResult,
} from '@dsh-chaos/report-schema/internal'
import picocolors from 'picocolors'
import { visible } from './escape.ts'
import { verdictOf, type Report } from './report.ts'
import { stateLines } from './servers/states.ts'
import { SERVER_LEGEND, serverTable, tableSaysAll, tableTexts } from './servers/table.ts'
import { excerpt, notable } from './timeline.ts'
import { adviceFor } from './words/codes.ts'
import {
  aboutWords,
  agentGrid,
  cellWords,
  closingLines,
  labelOf,
  standingLines,
  tally,
  urgency,
  type Label,
} from './words/entries.ts'
import { withFindings } from './words/evidence.ts'
import { atMost, count, present } from './words/format.ts'
import { cellMark, footnotes, gridOf } from './words/grid.ts'
import { ALONE, fileLines, FILES_HEADING, filesOfPass, shownRuns } from './words/history.ts'
import { isPartPass } from './words/passes.ts'
import { decisionWords } from './words/run.ts'
import { bugTally, faultsWords, reachedWords, searchNotes, searchTally, statusOf } from './words/search.ts'
import { statsLines, usageLines } from './words/stats.ts'
import { ownUntriedLines } from './words/untried.ts'

export interface TextOptions {
  color?: boolean
  /** Give every note, and the reason for each fault that was not tried. */
  verbose?: boolean
}

interface Style {
  colors: ReturnType<typeof picocolors.createColors>
  verbose: boolean
}

const MAX_ATTEMPTS = 12
const MAX_GRID_ROWS = 40
const MAX_GRID_WIDTH = 120
const MAX_DIFF_LINES = 20

const styleOf = ({ color = false, verbose = false }: TextOptions): Style => ({
  colors: picocolors.createColors(color),
  verbose,
})

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

const dimmed = (lines: string[], { colors }: Style): string[] => lines.map((line) => colors.dim(visible(line)))

function badge(label: Label, { colors }: Style, text: string = label): string {
  return colors.bold(
    { PASS: colors.green, FAIL: colors.red, INCONCLUSIVE: colors.yellow, SKIP: colors.dim }[label](text),
  )
}

/** Rows of cells, in columns as wide as their widest cell. */
export function columns(rows: string[][], gap = ' '): string[] {
  const cells = rows.map((row) => row.map(visible))
  const widths: number[] = []
  for (const row of cells) row.forEach(({ length }, at) => (widths[at] = Math.max(widths[at] ?? 0, length)))
  return cells.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at]!))
      .join(gap)
      .trimEnd(),
  )
}

function findingLines(findings: Finding[], style: Style): string[] {
  return findings.flatMap((finding) => {
    const { code, message, fix } = finding
    const below = [...(fix ? [`fix: ${fix}`] : []), ...stateLines(finding)]
    return [`${style.colors.bold(visible(code))}: ${visible(message)}`, ...indent(below.map(visible))]
  })
}

const meaningLines = ([first]: Finding[], style: Style): string[] => dimmed(present([first && adviceFor(first)]), style)

function timelineLines(history: Pick<History, 'attempts' | 'findings'>, { colors }: Style): string[] {
  const { lines, omitted } = excerpt(notable(history), MAX_ATTEMPTS)
  const heads = lines.map(({ attempt, depth, label }) => `${'  '.repeat(depth)}#${attempt.id} ${visible(label)}`)
  const width = Math.max(...heads.map(({ length }) => length))
  const rows = lines.flatMap(({ faults, story, evidence, attempt: { args, result } }, at) => [
    `${heads[at]!.padEnd(width)}  ${faults && colors.magenta(`[${visible(faults)}] `)}${visible(story)}${evidence && colors.red(`  ← ${visible(evidence)}`)}`,
    ...[args, result].flatMap((detail) => (detail ? colors.dim(`    | ${visible(detail).slice(0, 200)}`) : [])),
  ])
  return indent([...rows, ...(omitted > 0 ? [`and ${count(omitted, 'more attempt')}`] : [])])
}

const changedFiles = (lines: string[]): string[] =>
  lines.length === 0 ? [] : [`${FILES_HEADING}:`, ...indent(lines.map(visible))]

function diffLines(history: History | undefined, style: Style): string[] {
  const lines = history?.files.flatMap(({ path, diff }) => (diff ? [path, ...diff.split('\n')] : [])) ?? []
  return dimmed(
    atMost(lines, MAX_DIFF_LINES, 'line').map((line) => `    | ${line.slice(0, 200)}`),
    style,
  )
}

function historyLines(history: History | undefined, style: Style): string[] {
  if (!history) return []
  return [...timelineLines(history, style), ...changedFiles(fileLines(history.files)), ...diffLines(history, style)]
}

const repeatLines = (command: string): string[] => (command ? [`Repeat: ${visible(command)}`] : [])

const heading = (entry: Entry, style: Style): string =>
  `${isPartPass(entry) ? style.colors.bold('PASS') : badge(labelOf(entry), style)} ${visible(entry.name)} ${style.colors.dim(`(${visible(aboutWords(entry))})`)}`

function scenarioBlock(scenario: ScenarioReport, style: Style): string[] {
  const { verdict, findings, plugins, notes, savedFailure } = scenario
  const { shown } = shownRuns(scenario)
  const details = [
    ...standingLines(scenario).map(visible),
    ...findingLines(findings, style),
    ...(verdict === 'FAIL' || findings[0]?.code === 'baseline-failed' ? historyLines(shown, style) : []),
    ...changedFiles(filesOfPass(scenario)),
    ...(verdict === 'PASS' ? diffLines(shown, style) : []),
    ...meaningLines(findings, style),
    ...statsLines(scenario).map(visible),
    ...usageLines(scenario.usage),
    ...dimmed([...plugins.map((file) => `Loaded ${file}`), ...(style.verbose ? notes : [])], style),
    ...(savedFailure ? [`Saved as a script: ${visible(savedFailure)}`] : []),
    ...(verdict === 'PASS' || scenario.skipped !== undefined ? [] : repeatLines(scenario.repeatCommand)),
    ...(verdict === 'FAIL' && shown?.repeatCommand ? [`${ALONE}: ${visible(shown.repeatCommand)}`] : []),
  ]
  return [heading(scenario, style), ...indent(details)]
}

/** A table with row headings, in as many blocks of columns as keep it from wrapping. */
function blocksOfColumns(rows: string[][]): string[] {
  const upTo = (end: number): string[] => columns(rows.map((row) => row.slice(0, end)))
  let end = rows[0]!.length
  while (end > 2 && upTo(end)[0]!.length > MAX_GRID_WIDTH) end--
  if (end === rows[0]!.length) return upTo(end)
  return [...upTo(end), '', ...blocksOfColumns(rows.map(([head, ...cells]) => [head!, ...cells.slice(end - 1)]))]
}

function gridLines(search: ExploreReport, style: Style): string[] {
  const grid = gridOf(search)
  if (grid.rows.length === 0) return []
  const { reasons } = grid
  const rows = grid.rows
    .slice(0, MAX_GRID_ROWS)
    .map(({ call, cells }) => [call, ...cells.map((cell) => cellMark(cell, reasons))])
  return [
    ...blocksOfColumns([['', ...grid.actions], ...rows]),
    ...(grid.rows.length > rows.length ? [`and ${count(grid.rows.length - rows.length, 'more call')}`] : []),
    grid.legend.join('   '),
    ...dimmed(footnotes(grid), style),
    '',
  ]
}

function serverLines(search: ExploreReport, style: Style): string[] {
  const table = serverTable(search)
  return table ? [...columns(tableTexts(table), '  '), SERVER_LEGEND, ...dimmed(table.notes, style), ''] : []
}

function failureDetails(search: ExploreReport, failure: ExploreFailure, style: Style): string[] {
  const { findings, history, repeatCommand } = failure
  return [
    ...findingLines(findings, style),
    visible(reachedWords(search, failure)),
    ...historyLines(withFindings(history, findings), style),
    ...meaningLines(findings, style),
    ...repeatLines(repeatCommand),
  ]
}

export const failureLines = (search: ExploreReport, failure: ExploreFailure): string[] =>
  failureDetails(search, failure, styleOf({}))

/** For the command that repeats one trial. */
function trialLines(search: ExploreReport, trial: TrialResult, style: Style): string[] {
  const attempts = trial.attempts.flatMap((at) => search.attempts[at] ?? [])
  return [
    visible(`${faultsWords(trial)}: ${statusOf(trial.status).words}. ${trial.ending}`),
    ...timelineLines({ attempts, findings: trial.findings }, style),
    '',
  ]
}

/** All of a search but its summary. */
function searchLines(search: ExploreReport, style: Style): string[] {
  if (search.skipped !== undefined) return standingLines(search).map(visible)
  const failures = search.failures.flatMap((failure) => [
    `${badge('FAIL', style)} ${visible(failure.cause)}${failure.change ? style.colors.dim(` (${visible(failure.change)})`) : ''}`,
    ...indent(failureDetails(search, failure, style)),
    '',
  ])
  const [only, another] = search.results
  return [
    ...failures,
    ...(only && !another && search.shard && only.status !== 'failed' ? trialLines(search, only, style) : []),
    ...findingLines(search.findings, style),
    ...meaningLines(search.findings, style),
    ...serverLines(search, style),
    ...(style.verbose && !tableSaysAll(search) ? gridLines(search, style) : []),
    ...(tableSaysAll(search) ? [] : changedFiles(filesOfPass(search))),
    ...dimmed(style.verbose ? searchNotes(search) : [], style),
    ...usageLines(search.usage),
    ...standingLines(search).map(visible),
  ]
}

const searchSummary = (search: ExploreReport, style: Style): string =>
  `${heading(search, style)}${search.skipped === undefined ? `, ${bugTally(search) || searchTally(search)}` : ''}`

function entryBlock(entry: Entry, style: Style): string[] {
  if (!('results' in entry)) return scenarioBlock(entry, style)
  const isQuiet = entry.verdict === 'PASS' && !style.verbose
  const details = isQuiet
    ? [...serverLines(entry, style), ...changedFiles(filesOfPass(entry)), ...standingLines(entry).map(visible)]
    : searchLines(entry, style)
  return [searchSummary(entry, style), ...details.map((line) => line && `  ${line}`)]
}

export const entryLines = (entry: Entry, options: TextOptions): string[] => entryBlock(entry, styleOf(options))

export const scenarioLines = (scenario: ScenarioReport, color: boolean): string[] => entryLines(scenario, { color })

function agentGridLines(entries: Entry[]): string[] {
  const grid = agentGrid(entries)
  if (!grid) return []
  const rows = grid.rows.map(({ name, cells }) => [
    name,
    ...cells.map((entry) => (entry ? `${labelOf(entry)} ${cellWords(entry)}` : '·')),
  ])
  return [...columns([['', ...grid.agents], ...rows], '  '), '']
}

/** The most urgent comes last, where the eye is when the command ends. */
function suiteLines(report: SuiteReport, style: Style): string[] {
  const closing = closingLines(report).map(visible)
  if (report.kind === 'explore') {
    const details = searchLines(report, style)
    const rest = bugTally(report) ? [`${searchTally(report)}.`] : []
    return [searchSummary(report, style), ...(details.length > 0 ? ['', ...details] : []), ...rest, ...closing]
  }
  const entries = entriesOf(report)
  const untried = (entry: Entry): string[] => indent(dimmed(ownUntriedLines(entry, entries), style))
  return [
    ...entries
      .toSorted((a, b) => urgency(b) - urgency(a))
      .flatMap((entry) => [...entryBlock(entry, style), ...untried(entry), '']),
    ...agentGridLines(entries),
    ...findingLines(suiteFindings(report), style),
    `${badge(report.verdict, style)} ${tally(report)}`,
    ...closing,
  ]
}

function runLines(report: ChaosRunReportV1, style: Style): string[] {
  const decisions = report.chaos.decisions.slice(0, MAX_ATTEMPTS).map((decision) => visible(decisionWords(decision)))
  return [`${badge(verdictOf(report), style, report.verdict)} ${visible(report.summary)}`, ...indent(decisions)]
}

/** A report as text for a terminal. */
export function renderText(report: Report, options: TextOptions = {}): string {
  const style = styleOf(options)
  return `${('kind' in report ? suiteLines(report, style) : runLines(report, style)).join('\n')}\n`
}
