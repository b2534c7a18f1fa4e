import type { Finding, History, Verdict } from '@dsh-chaos/report-schema'
import { excerpt, timeline, type Line } from '../timeline.ts'
import { count } from '../words.ts'
import { h, lines, type Html } from './html.ts'

export const MAX_LINES = 300

const MARKS = { PASS: '✓', FAIL: '✗', INCONCLUSIVE: '?' }
const RUNS: Record<string, string> = { baseline: 'Baseline, with no fault', 'dry-run': 'Preview, with no fault' }

export const badge = (verdict: Verdict): Html =>
  h`<span class="badge ${verdict}"><span aria-hidden="true">${MARKS[verdict]} </span>${verdict}</span>`

export const bullets = (items: string[]): Html | false =>
  items.length > 0 && h`<ul class="notes">${items.map((item) => h`<li>${item}</li>`)}</ul>`

export function findingList(findings: Finding[]): Html | false {
  return (
    findings.length > 0 &&
    h`<ul class="findings">${findings.map(({ code, message }) => h`<li><code>${code}</code> ${lines(message)}</li>`)}</ul>`
  )
}

export const command = (text: string): Html | false =>
  text !== '' && h`<h3>Repeat it</h3><pre class="command" tabindex="0"><code>${text}</code></pre>`

/** `span` is the time that the full width of a bar stands for. */
export function attemptRow({ attempt, depth, label, faults, story, misled }: Line, span: number): Html {
  const { id, target, outcome, startMs, endMs = span, args, result } = attempt
  const share = (ms: number): string => ((100 * ms) / span).toFixed(1)
  const timed = startMs !== undefined && span > 0
  const classes = [target === 'model' && 'model', faults && 'faulted', misled && 'misled', outcome !== 'ok' && 'bad']
    .filter(Boolean)
    .join(' ')
  return h`<li class="${classes}" style="--depth:${Math.min(depth, 6)}"><div><span class="id">${depth > 0 && '↳ '}#${id}</span> <b>${label}</b> ${
    faults !== '' && h`<span class="fault">fault: ${faults}</span>`
  }${timed && h`<span class="ms">${Math.round(endMs - startMs)} ms</span>`}</div><div class="story">${outcome === 'ok' ? '✓' : misled ? '⚠' : '✗'} ${story}</div>${
    timed &&
    h`<div class="track" aria-hidden="true"><i style="left:${share(startMs)}%;width:${share(endMs - startMs)}%"></i></div>`
  }${args !== undefined && h`<pre><small>arguments</small>${lines(args)}</pre>`}${result !== undefined && h`<pre><small>result</small>${lines(result)}</pre>`}</li>`
}

function column(history: History, span: number): Html {
  const { lines: shown, omitted } = excerpt(timeline(history.attempts), MAX_LINES)
  return h`<div><h3>${Object.hasOwn(RUNS, history.mode) ? RUNS[history.mode] : 'With faults'}</h3><ol class="timeline">${shown.map((line) => attemptRow(line, span))}</ol>${
    omitted > 0 && h`<p>And ${count(omitted, 'more attempt')}.</p>`
  }<p class="ending">${history.ending}</p>${history.answer !== undefined && h`<pre><small>answer</small>${lines(history.answer)}</pre>`}</div>`
}

export const baselineColumn = (history: History | undefined): Html | undefined => history && column(history, 0)

/** Two runs side by side on one time scale, then what the second left behind. */
export function comparison(baseline: History | undefined, shown: History): Html {
  const runs = baseline ? [baseline, shown] : [shown]
  const span = runs
    .flatMap(({ attempts }) => attempts)
    .reduce((most, { startMs = 0, endMs = startMs }) => Math.max(most, endMs), 1)
  const checks = shown.checks.map(({ kind, command: text, status, detail }) => {
    const mark = status === 'holds' ? '✓' : status === 'fails' ? '✗' : '?'
    return h`<li class="${status !== 'holds' && 'bad'}"><b>${mark} ${kind} ${status}</b> <code>${lines(text)}</code> ${detail}</li>`
  })
  const files = shown.files.map(({ path, change }) => h`<li><code>${path}</code> ${change}</li>`)
  return h`<div class="pair">${runs.map((run) => column(run, span))}</div><div class="pair">${
    checks.length > 0 && h`<div><h3>Checks</h3><ul class="plain">${checks}</ul></div>`
  }${shown.mode === 'experiment' && h`<div><h3>Files that differ from the baseline</h3>${files.length > 0 ? h`<ul class="plain">${files}</ul>` : h`<p>None.</p>`}</div>`}</div>`
}
