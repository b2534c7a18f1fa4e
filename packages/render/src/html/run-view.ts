import { isModel } from '@dsh-chaos/core/internal'
import type { History } from '@dsh-chaos/report-schema'
import { isPass, type CheckResult, type FileChange } from '@dsh-chaos/report-schema/internal'
import { excerpt, timeline, type Line } from '../timeline.ts'
import { count } from '../words/format.ts'
import { changeWords, FILES_HEADING } from '../words/history.ts'
import { h, lines, type Html } from './html.ts'

/** What is known of a run, be it a history or a trial of a search. */
export type Run = Pick<History, 'attempts' | 'ending' | 'mode'> &
  Partial<Pick<History, 'checks' | 'files' | 'answer' | 'findings' | 'outcome'>>

const MAX_LINES = 300
const HEADINGS = new Map([
  ['baseline', 'Baseline, with no fault'],
  ['dry-run', 'Preview, with no fault'],
])

const output = (label: string, text: string | undefined): Html | false =>
  text !== undefined && h`<pre><small>${label}</small>${lines(text)}</pre>`

/** A tick is only for an attempt that went as it should. */
function markOf({ attempt: { outcome }, faults, misled }: Line): string {
  if (outcome === 'unknown') return '?'
  if (outcome === 'ok') return faults ? '⚠' : '✓'
  return misled ? '⚠' : '✗'
}

/** `span` is the time that the full width of a bar stands for. With none, there are no bars. */
function attemptRow(line: Line, span: number): Html {
  const { attempt, depth, label, faults, story, misled, evidence } = line
  const { id, outcome, startMs, endMs = span, args, result } = attempt
  const share = (ms: number): string => ((100 * ms) / span).toFixed(1)
  const timed = startMs !== undefined && span > 0
  const classes = [
    isModel(attempt) && 'model',
    faults && 'faulted',
    misled && 'misled',
    outcome !== 'ok' && outcome !== 'unknown' && 'bad',
    evidence && 'shows',
  ]
    .filter(Boolean)
    .join(' ')
  return h`<li class="${classes}" style="--depth:${Math.min(depth, 6)}"><div><span class="id">${depth > 0 && '↳ '}#${id}</span> <b>${label}</b> ${
    faults !== '' && h`<span class="fault">fault: ${faults}</span>`
  }${timed && h`<span class="ms">${Math.round(endMs - startMs)} ms</span>`}</div><div class="story">${markOf(line)} ${story}</div>${evidence !== '' && h`<div class="evidence">${evidence}</div>`}${
    timed &&
    h`<div class="track" aria-hidden="true"><i style="left:${share(startMs)}%;width:${share(endMs - startMs)}%"></i></div>`
  }${output('arguments', args)}${output('result', result)}</li>`
}

const CHECK_RESULTS = new Map([
  ['holds', { mark: '✓', words: 'passed' }],
  ['fails', { mark: '✗', words: 'failed' }],
])

function checkRow({ kind, name, command, status, detail }: CheckResult, gaveUp: boolean): Html {
  const { mark, words } = CHECK_RESULTS.get(status) ?? { mark: '?', words: 'failed to run' }
  const isExcused = gaveUp && kind === 'done' && status === 'fails'
  const asked = h`<code>${lines(command)}</code>`
  return h`<li class="${status !== 'holds' && !isExcused && 'bad'}"><b>${isExcused ? '○' : mark} The ${kind} check ${words}:</b> ${name ?? asked}${
    name !== undefined && name !== command && h`<div class="meta">Check: ${asked}</div>`
  }${detail !== undefined && h`<div class="meta">Saw: ${lines(detail)}</div>`}${
    isExcused &&
    h`<div class="meta">This is no FAIL: the agent did not claim that the job was done, and was allowed to give up.</div>`
  }</li>`
}

function fileRow(file: FileChange): Html {
  const kinds: Record<string, string> = { '+': 'added', '-': 'removed' }
  const diff = file.diff?.split('\n').map((line) => h`<span class="${kinds[line.charAt(0)]}">${line}</span>`)
  return h`<li><code>${file.path}</code> ${changeWords(file)}${diff && h`<pre class="diff">${diff}</pre>`}</li>`
}

/** A run's column, in pieces that the trials of a search can share. */
export function runPieces(run: Run, span: number): { heading: Html; rows: Html[]; end: Html } {
  const { mode, ending, answer, checks = [], files, outcome } = run
  const { lines: shown, omitted } = excerpt(timeline(run), MAX_LINES)
  // Beside a failure, that no file differs would read as if nothing had happened.
  const showsFiles = mode === 'experiment' && files && (files.length > 0 || !run.findings?.length)
  const changes = files?.length ? h`<ul class="plain files">${files.map(fileRow)}</ul>` : h`<p>None.</p>`
  return {
    heading: h`<h3>${HEADINGS.get(mode) ?? 'With faults'}</h3>`,
    rows: shown.map((line) => attemptRow(line, span)),
    end: h`<div>${omitted > 0 && h`<p>And ${count(omitted, 'more attempt')}.</p>`}<p class="ending">${ending}</p>${output('answer', answer)}${
      checks.length > 0 &&
      h`<h4>Checks</h4><ul class="plain checks">${checks.map((check) => checkRow(check, isPass(outcome) && outcome !== 'recovered'))}</ul>`
    }${showsFiles && h`<h4>${FILES_HEADING}</h4>${changes}`}</div>`,
  }
}

export function runColumn(run: Run, span = 0): Html {
  const { heading, rows, end } = runPieces(run, span)
  return h`<div class="run">${heading}<ol class="timeline">${rows}</ol>${end}</div>`
}

/** Two runs side by side on one time scale, each above its own checks. */
export function comparison(baseline: History | undefined, shown: History): Html {
  const runs = baseline ? [baseline, shown] : [shown]
  const span = runs
    .flatMap(({ attempts }) => attempts)
    .reduce((most, { startMs = 0, endMs = startMs }) => Math.max(most, endMs), 1)
  return h`<div class="pair">${runs.map((run) => runColumn(run, span))}</div>`
}
