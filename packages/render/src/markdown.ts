import type {
  ChaosRunReportV1,
  ExploreReport,
  Finding,
  History,
  ScenarioReport,
  TestReport,
} from '@dsh-chaos/report-schema'
import { fenced, markdown as text } from './escape.ts'
import { excerpt, notable } from './timeline.ts'
import {
  count,
  decisionWords,
  failureWords,
  LEGEND,
  MODELS,
  reasonOf,
  runFacts,
  SCRIPT_CAVEAT,
  searchNotes,
  searchTally,
  shownRuns,
  statsLines,
  statusOf,
  tally,
  usageLines,
  type Report,
} from './words.ts'

/** Paragraphs, tables and lists. An empty one is left out. */
type Blocks = (string | false | undefined)[]

/** GitHub refuses a comment above 65,536 characters. */
const MAX_LENGTH = 60_000
const MAX_ROWS = 50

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

const findingList = (findings: Finding[]): string =>
  findings
    .slice(0, MAX_ROWS)
    .map(({ code, message }) => `- **${text(code) || 'finding'}**: ${text(message.replace('\n  fix:', ' Fix:'))}`)
    .join('\n')

function historyBlocks(history: History | undefined): Blocks {
  if (!history) return []
  const { lines, omitted } = excerpt(notable(history.attempts), 20)
  const rows = lines.map(({ attempt, depth, label, faults, story }) => [
    String(attempt.id),
    `${'↳ '.repeat(depth)}${label}`,
    faults,
    story,
  ])
  return [
    table(['Attempt', 'Call', 'Fault', 'What happened'], rows),
    omitted > 0 && `And ${count(omitted, 'more attempt')}.`,
    history.files.length > 0 &&
      `Files that differ from the baseline: ${text(
        history.files
          .slice(0, 20)
          .map(({ path, change }) => `${path} (${change})`)
          .join(', '),
      )}`,
  ]
}

function scenarioBlocks(scenario: ScenarioReport): Blocks {
  const { verdict, name, findings, notes, repeatCommand } = scenario
  const facts = [...statsLines(scenario.stats), ...usageLines(scenario.usage), ...notes]
  if (verdict === 'PASS') return facts.length > 0 ? [`### PASS: ${text(name)}`, bullets(facts)] : []
  return [
    `### ${verdict}: ${text(name)}`,
    findingList(findings),
    ...historyBlocks(shownRuns(scenario).shown),
    bullets(facts),
    repeatCommand && fenced(repeatCommand),
  ]
}

function testBlocks(report: TestReport): Blocks {
  const order = ['FAIL', 'INCONCLUSIVE', 'PASS']
  const scenarios = report.scenarios.toSorted((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict))
  const rows = scenarios.map(({ verdict, name, outcome, findings, model }) => [
    verdict,
    name,
    outcome ?? findings[0]?.code ?? '',
    MODELS[model],
  ])
  return [
    `${tally(report)}.`,
    findingList(report.findings),
    table(['Verdict', 'Scenario', 'Result', 'Model'], rows),
    ...scenarios.flatMap(scenarioBlocks),
    scenarios.some(({ model }) => model === 'script') && SCRIPT_CAVEAT,
  ]
}

function exploreBlocks(report: ExploreReport): Blocks {
  const { actions, calls } = report.coverage
  return [
    `Search of ${text(report.name)} (${MODELS[report.model]}). ${searchTally(report)}.`,
    findingList(report.findings),
    ...report.failures.flatMap((failure) => {
      const { findings, similar, history, repeatCommand } = failure
      const alike = similar > 0 && `${count(similar, 'more trial')} failed for the same cause.`
      return [
        `### FAIL: ${text(failureWords(report, failure).replaceAll('#', 'attempt '))}`,
        findingList(findings),
        ...historyBlocks(history),
        alike,
        fenced(repeatCommand),
      ]
    }),
    calls.length > 0 && '### Coverage',
    table(
      ['Call', ...actions],
      calls.map(({ call, cells }) => [call.replace('#', ''), ...cells.map(({ status }) => statusOf(status).mark)]),
    ),
    calls.length > 0 && LEGEND,
    bullets(searchNotes(report)),
    report.model === 'script' && SCRIPT_CAVEAT,
  ]
}

function runBlocks(report: ChaosRunReportV1): Blocks {
  const { chaos, output, command } = report
  return [
    table(['Run', report.runId], runFacts(report)),
    bullets(chaos.decisions.map(decisionWords)),
    bullets(chaos.parseErrors.map(({ payload, error }) => `Broken evidence (${error}): ${payload}`)),
    fenced(command),
    ...(output
      ? ['### stdout', fenced(output.stdout.slice(0, 20_000)), '### stderr', fenced(output.stderr.slice(0, 20_000))]
      : []),
  ]
}

/** A report as Markdown that fits in a pull request's comment. */
export function renderMarkdown(report: Report): string {
  const body = !('kind' in report)
    ? runBlocks(report)
    : report.kind === 'test'
      ? testBlocks(report)
      : exploreBlocks(report)
  let page = `## dsh-chaos: ${report.verdict}\n`
  for (const block of [text(reasonOf(report).replace('\n  fix:', ' Fix:')), ...body]) {
    if (block && page.length + block.length > MAX_LENGTH) return `${page}\nThe rest is in the JSON report.\n`
    if (block) page += `\n${block}\n`
  }
  return page
}
