import { inOneLine } from '@dsh-chaos/core/internal'
import type { ChaosRunReportV1, ExploreReport, Finding, History, ScenarioReport } from '@dsh-chaos/report-schema'
import { entriesOf, suiteFindings, type Entry, type SuiteReport } from '@dsh-chaos/report-schema/internal'
import { fenced, markdown as text } from './escape.ts'
import type { Report } from './report.ts'
import { stateLines } from './servers/states.ts'
import { SERVER_LEGEND, serverTable, tableSaysAll, tableTexts } from './servers/table.ts'
import { excerpt, notable } from './timeline.ts'
import { adviceOnce } from './words/codes.ts'
import {
  aboutWords,
  agentGrid,
  cellWords,
  entryTitle,
  closingLines,
  isScripted,
  labelOf,
  marksOf,
  mostUrgentFirst,
  resultWords,
  SCRIPT_CAVEAT,
  settingWords,
  standingLines,
  tally,
} from './words/entries.ts'
import { withFindings } from './words/evidence.ts'
import { count, present } from './words/format.ts'
import { cellMark, footnotes, gridOf } from './words/grid.ts'
import { reasonOf } from './words/headline.ts'
import { ALONE, fileLines, FILES_HEADING, filesOfPass, shownRuns } from './words/history.ts'
import { brokenEvidence, decisionWords, runFacts } from './words/run.ts'
import { reachedWords, searchNotes, searchTally } from './words/search.ts'
import { statsLines, usageLines } from './words/stats.ts'
import { ownUntriedLines } from './words/untried.ts'

/** Paragraphs, tables and lists. An empty one is left out. */
type Blocks = (string | false | undefined)[]

/** GitHub refuses a comment above 65,536 characters. */
const MAX_LENGTH = 60_000
const MAX_ROWS = 50
const MAX_DIFFS = 5

const row = (cells: string[]): string => `| ${cells.map(text).join(' | ')} |`

function table(head: string[], rows: string[][]): string {
  const more = rows.length > MAX_ROWS ? `\n\nAnd ${count(rows.length - MAX_ROWS, 'more row')}.` : ''
  return rows.length === 0
    ? ''
    : [row(head), `|${' --- |'.repeat(head.length)}`, ...rows.slice(0, MAX_ROWS).map(row)].join('\n') + more
}

const bullets = (lines: string[]): string =>
  lines
    .slice(0, MAX_ROWS)
    .map((line) => `- ${text(line)}`)
    .join('\n')

function findingList(findings: Finding[]): string {
  const advice = adviceOnce(findings)
  const items = findings.slice(0, MAX_ROWS).map(({ code, message, fix }, at) => {
    const meaning = advice[at]
    return `- **${text(code) || 'finding'}**: ${text(inOneLine({ message, fix }))}${meaning ? `\n  _${text(meaning)}_` : ''}`
  })
  const states = findings.slice(0, MAX_DIFFS).flatMap(stateLines)
  return items.join('\n') + (states.length > 0 ? `\n\n${fenced(states.join('\n'))}` : '')
}

const changedFiles = (lines: string[]): Blocks => (lines.length === 0 ? [] : [`${FILES_HEADING}:`, bullets(lines)])

function diffBlocks(history: History | undefined): Blocks {
  const diffs = history?.files.flatMap(({ path, diff }) => (diff ? fenced(`--- ${path}\n${diff}`, 'diff') : [])) ?? []
  return diffs.slice(0, MAX_DIFFS)
}

function historyBlocks(history: History | undefined): Blocks {
  if (!history) return []
  const { lines, omitted } = excerpt(notable(history), 20)
  const rows = lines.map(({ attempt, depth, label, faults, story, evidence }) => [
    String(attempt.id),
    `${'↳ '.repeat(depth)}${label}`,
    faults,
    evidence ? `${story} ← ${evidence}` : story,
  ])
  return [
    table(['Attempt', 'Call', 'Fault', 'What happened'], rows),
    omitted > 0 && `And ${count(omitted, 'more attempt')}.`,
    ...changedFiles(fileLines(history.files)),
    ...diffBlocks(history),
  ]
}

function scenarioBlocks(scenario: ScenarioReport): Blocks {
  const { verdict, findings, notes, repeatCommand } = scenario
  const { shown } = shownRuns(scenario)
  const facts = [...statsLines(scenario), ...usageLines(scenario.usage), ...notes].map(text)
  if (verdict === 'PASS') return [...facts, ...changedFiles(filesOfPass(scenario)), ...diffBlocks(shown)]
  const alone = shown?.repeatCommand ? [`${ALONE}:`, fenced(shown.repeatCommand)] : []
  return [findingList(findings), ...historyBlocks(shown), ...facts, repeatCommand && fenced(repeatCommand), ...alone]
}

function serverBlocks(search: ExploreReport): Blocks {
  const tools = serverTable(search)
  return tools
    ? [table(tools.head, tableTexts(tools).slice(1)), SERVER_LEGEND.replaceAll('   ', ', '), bullets(tools.notes)]
    : []
}

/** `level` is the mark of its headings. A `#` before a number would link to an issue. */
function searchBlocks(search: ExploreReport, level: string): Blocks {
  const grid = gridOf(search)
  const failures = search.failures.flatMap((failure) => {
    const { findings, history, repeatCommand, change } = failure
    const title = `${failure.cause}${change ? ` (${change})` : ''}`
    return [
      `${level} FAIL: ${text(title)}`,
      findingList(findings),
      ...historyBlocks(withFindings(history, findings)),
      text(reachedWords(search, failure).replaceAll('#', 'attempt ')),
      repeatCommand && fenced(repeatCommand),
    ]
  })
  const rows = grid.rows.map(({ call, cells }) => [
    call.replace('#', ''),
    ...cells.map((cell) => cellMark(cell, grid.reasons)),
  ])
  return [
    `Search of ${text(search.name)} (${text(aboutWords(search))}). ${searchTally(search)}.`,
    ...failures,
    findingList(search.findings),
    ...serverBlocks(search),
    ...(rows.length > 0 && !tableSaysAll(search)
      ? [`${level} Coverage`, table(['Call', ...grid.actions], rows), grid.legend.join(', '), bullets(footnotes(grid))]
      : []),
    ...changedFiles(filesOfPass(search)),
    `${level} How this search was made`,
    bullets([...searchNotes(search), ...usageLines(search.usage)]),
  ]
}

function entryBlocks(entry: Entry, level: string): Blocks {
  const standing = standingLines(entry).map(text)
  if (entry.skipped !== undefined) return standing
  return [...standing, ...('results' in entry ? searchBlocks(entry, level) : scenarioBlocks(entry))]
}

function agentTable(entries: Entry[]): string | undefined {
  const grid = agentGrid(entries)
  const cell = (entry: Entry | undefined): string => (entry ? `${labelOf(entry)} ${cellWords(entry)}` : '·')
  return (
    grid &&
    table(
      ['Scenario', ...grid.agents],
      grid.rows.map(({ name, cells }) => [name, ...cells.map(cell)]),
    )
  )
}

function suiteBlocks(report: SuiteReport): Blocks {
  const closing = closingLines(report).map(text)
  if (report.kind === 'explore') return [...closing, ...entryBlocks(report, '###')]
  const entries = mostUrgentFirst(entriesOf(report))
  const rows = entries.map((entry) => [
    labelOf(entry),
    entry.name,
    present([resultWords(entry), ...marksOf(entry)]).join(', '),
    settingWords(entry),
  ])
  return [
    `${tally(report)}.`,
    ...closing,
    findingList(suiteFindings(report)),
    agentTable(entriesOf(report)) ?? table(['Verdict', 'Scenario', 'Result', 'Run with'], rows),
    ...entries.flatMap((entry) => {
      const blocks = present([...entryBlocks(entry, '####'), ...ownUntriedLines(entry, entries).map(text)])
      return blocks.length > 0 ? [`### ${labelOf(entry)}: ${text(entryTitle(entry, entries))}`, ...blocks] : []
    }),
  ]
}

function runBlocks(report: ChaosRunReportV1): Blocks {
  const { chaos, output, command } = report
  return [
    table(['Run', report.runId], runFacts(report)),
    bullets([...chaos.decisions.map(decisionWords), ...brokenEvidence(report)]),
    fenced(command),
    ...(output
      ? ['### stdout', fenced(output.stdout.slice(0, 20_000)), '### stderr', fenced(output.stderr.slice(0, 20_000))]
      : []),
  ]
}

/** A report as Markdown that fits in a pull request's comment. */
export function renderMarkdown(report: Report): string {
  const body = 'kind' in report ? [...suiteBlocks(report), isScripted(report) && SCRIPT_CAVEAT] : runBlocks(report)
  let page = `## dsh-chaos: ${report.verdict}\n`
  for (const block of present([text(reasonOf(report)), ...body])) {
    if (page.length + block.length > MAX_LENGTH) return `${page}\nThe rest is in the JSON report.\n`
    page += `\n${block}\n`
  }
  return page
}
