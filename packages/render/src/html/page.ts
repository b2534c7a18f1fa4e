import type { ChaosRunReportV1 } from '@dsh-chaos/report-schema'
import { entriesOf } from '@dsh-chaos/report-schema/internal'
import { verdictOf, type Report } from '../report.ts'
import { aboutWords, closingLines, isScripted, mostUrgentFirst, SCRIPT_CAVEAT, tally } from '../words/entries.ts'
import { reasonOf } from '../words/headline.ts'
import { isPartPass } from '../words/passes.ts'
import { brokenEvidence, decisionWords, runFacts } from '../words/run.ts'
import { searchTally } from '../words/search.ts'
import { h, Html, lines } from './html.ts'
import { badge, bullets } from './parts.ts'
import { SCRIPT } from './script.ts'
import { STYLE } from './style.ts'
import { suiteBody } from './suite.ts'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"

function runBody(report: ChaosRunReportV1): Html {
  const { chaos, output } = report
  const facts = runFacts(report).map(([name, value]) => h`<li><b>${name}:</b> ${value}</li>`)
  return h`<section class="card"><ul class="plain">${facts}</ul>${bullets([...chaos.decisions.map(decisionWords), ...brokenEvidence(report)])}${
    output &&
    h`<pre><small>stdout</small>${lines(output.stdout)}</pre><pre><small>stderr</small>${lines(output.stderr)}</pre>`
  }<h3>Command</h3><pre>${report.command}</pre></section>`
}

function subjectOf(report: Report): string {
  if (!('kind' in report)) return report.task
  const [first, ...others] = mostUrgentFirst(entriesOf(report))
  return `${first?.name ?? 'No scenario'}${others.length > 0 ? ` and ${others.length} more` : ''}`
}

function aboutOf(report: Report): string {
  if (!('kind' in report)) return `One run: ${report.verdict}.`
  const summary =
    report.kind === 'explore' ? `${report.name} (${aboutWords(report)}). ${searchTally(report)}` : tally(report)
  return [`${summary}.`, ...closingLines(report)].join(' ')
}

/** A report as one page, which needs no network. */
export function renderHtml(report: Report): string {
  const verdict = verdictOf(report)
  const isPart = verdict === 'PASS' && 'kind' in report && entriesOf(report).some(isPartPass)
  return h`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${verdict} ${subjectOf(report)} · dsh-chaos</title><style>${new Html(STYLE)}</style></head>
<body><header><h1>${badge(verdict, isPart)} ${reasonOf(report)}</h1><p class="meta">${aboutOf(report)}</p></header>
<main>${'kind' in report ? suiteBody(report) : runBody(report)}</main>
<footer>${'kind' in report && isScripted(report) && `${SCRIPT_CAVEAT} `}dsh-chaos ${report.version}, ${report.finishedAt}.</footer>
<script>${new Html(SCRIPT)}</script></body></html>
`.source
}
