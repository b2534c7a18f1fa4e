import type { ChaosRunReportV1, ScenarioReport, TestReport } from '@dsh-chaos/report-schema'
import {
  decisionWords,
  MODELS,
  reasonOf,
  runFacts,
  SCRIPT_CAVEAT,
  searchTally,
  shownRuns,
  tally,
  usageLines,
  verdictOf,
  type Report,
} from '../words.ts'
import { exploreBody } from './explore.ts'
import { h, Html, lines } from './html.ts'
import { badge, bullets, command, comparison, findingList } from './parts.ts'
import { statsSection } from './stats.ts'
import { STYLE } from './style.ts'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"

function scenarioCard(scenario: ScenarioReport, open: boolean): Html {
  const { verdict, name, outcome, model, findings, stats, notes, plugins, savedFailure } = scenario
  const { baseline, shown } = shownRuns(scenario)
  const facts = [
    ...usageLines(scenario.usage),
    ...notes,
    ...plugins.map((file) => `Loaded ${file}`),
    ...(savedFailure ? [`Saved as a script: ${savedFailure}`] : []),
  ]
  return h`<details class="card" ${open && 'open'}><summary><h2>${badge(verdict)} ${name}</h2> <span class="meta">${outcome && `${outcome}, `}${MODELS[model]}</span></summary>${findingList(findings)}${
    stats && statsSection(stats)
  }${shown && comparison(baseline, shown)}${command(scenario.repeatCommand)}${bullets(facts)}</details>`
}

function testBody({ scenarios, findings }: TestReport): Html {
  const worstFirst = ['FAIL', 'INCONCLUSIVE', 'PASS'].flatMap((verdict) =>
    scenarios.filter((scenario) => scenario.verdict === verdict),
  )
  return h`${findingList(findings)}${worstFirst.map((scenario, at) => scenarioCard(scenario, at === 0 || scenario.verdict !== 'PASS'))}`
}

function runBody(report: ChaosRunReportV1): Html {
  const { chaos, output } = report
  const broken = chaos.parseErrors.map(({ payload, error }) => `Broken evidence (${error}): ${payload}`)
  return h`<section class="card"><ul class="plain">${runFacts(report).map(([name, value]) => h`<li><b>${name}:</b> ${value}</li>`)}</ul>${bullets([...chaos.decisions.map(decisionWords), ...broken])}${
    output &&
    h`<pre><small>stdout</small>${lines(output.stdout)}</pre><pre><small>stderr</small>${lines(output.stderr)}</pre>`
  }<h3>Command</h3><pre>${report.command}</pre></section>`
}

function contents(report: Report): { about: string; body: Html; scripted: boolean } {
  if (!('kind' in report)) return { about: `One run: ${report.verdict}`, body: runBody(report), scripted: false }
  if (report.kind === 'test')
    return {
      about: tally(report),
      body: testBody(report),
      scripted: report.scenarios.some(({ model }) => model === 'script'),
    }
  return {
    about: `${report.name} (${MODELS[report.model]}). ${searchTally(report)}`,
    body: exploreBody(report),
    scripted: report.model === 'script',
  }
}

/** A report as one page, which needs no network. */
export function renderHtml(report: Report): string {
  const { about, body, scripted } = contents(report)
  const verdict = verdictOf(report)
  return h`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${verdict} · dsh-chaos</title><style>${new Html(STYLE)}</style></head>
<body><header><h1>${badge(verdict)} ${reasonOf(report).split('\n  fix:')[0]}</h1><p class="meta">${about}.</p></header>
<main>${body}</main>
<footer>${scripted && `${SCRIPT_CAVEAT} `}dsh-chaos ${report.version}, ${report.finishedAt}.</footer></body></html>
`.source
}
