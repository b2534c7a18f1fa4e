import type { ExploreReport } from '@dsh-chaos/report-schema'
import { excerpt, timeline } from '../timeline.ts'
import { count, failureWords, faultsWords, LEGEND, searchNotes, statusOf } from '../words.ts'
import { h, Html } from './html.ts'
import { attemptRow, badge, baselineColumn, bullets, command, comparison, findingList, MAX_LINES } from './parts.ts'

/** Builds a trial's view from ready-made pieces, so no text of the report is ever handled as markup or code. */
const SCRIPT = `
const byId = (id) => document.getElementById(id)
const pieces = [...byId('pieces').content.children]
const trials = new Map(JSON.parse(byId('trials').textContent).map(([index, ...rest]) => [index, rest]))
const copy = (at) => pieces[at].cloneNode(true)
document.addEventListener('click', ({ target }) => {
  const index = target.closest('[data-trial]')?.dataset.trial
  if (!trials.has(Number(index))) return
  const [title, verdict, ending, ...rows] = trials.get(Number(index))
  byId('trial-title').textContent = pieces[title].textContent
  byId('trial-verdict').replaceChildren(copy(verdict))
  byId('trial-rows').replaceChildren(...rows.map(copy))
  byId('trial-ending').textContent = pieces[ending].textContent
  byId('trial').showModal()
})
function listTrials() {
  const wanted = byId('find').value.toLowerCase()
  const found = [...trials].filter(([, [title]]) => pieces[title].textContent.toLowerCase().includes(wanted))
  byId('found').replaceChildren(...found.slice(0, 100).map(([, [title]]) => copy(title)))
  byId('found-count').textContent = Math.min(found.length, 100) + ' of ' + found.length + ' shown'
}
byId('find').addEventListener('input', listTrials)
listTrials()
`

function grid({ actions, calls }: ExploreReport['coverage']): Html {
  const rows = calls.map(({ call, cells }) => {
    const tds = cells.map(({ status, trial }, at) => {
      const { mark, words } = statusOf(status)
      const label = `${actions[at]} on ${call}: ${words}`
      return trial === undefined
        ? h`<td><span role="img" aria-label="${words}">${mark}</span></td>`
        : h`<td><button class="${status}" data-trial="${trial}" aria-label="${label}" title="${label}">${mark}</button></td>`
    })
    return h`<tr><th scope="row">${call}</th>${tds}</tr>`
  })
  return h`<div class="scroll"><table class="grid"><thead><tr><th scope="col">Call</th>${actions.map((action) => h`<th scope="col">${action}</th>`)}</tr></thead><tbody>${rows}</tbody></table></div><p class="legend">${LEGEND}</p>`
}

/** Trials share most of their rows, so each distinct piece is written once, and a trial is a list of numbers. */
function trialData({ results, attempts }: ExploreReport): Html {
  const pieces = new Map<string, number>()
  const numberOf = ({ source }: Html): number => pieces.get(source) ?? pieces.set(source, pieces.size).size - 1
  const trials = results.map((result) => {
    const { index, status, findings, judged, ending } = result
    const { mark, words } = statusOf(status)
    const { lines } = excerpt(timeline(result.attempts.flatMap((at) => attempts[at] ?? [])), MAX_LINES)
    const title = h`<li><button data-trial="${index}">${mark} ${faultsWords(result)}: ${words}</button></li>`
    const verdict = h`<div>${findingList(findings)}<p class="meta">Judged in a ${judged} host.</p></div>`
    return [index, ...[title, verdict, h`<p>${ending}</p>`, ...lines.map((line) => attemptRow(line, 0))].map(numberOf)]
  })
  return new Html(
    `<template id="pieces">${[...pieces.keys()].join('')}</template><script type="application/json" id="trials">${JSON.stringify(trials)}</script><script>${SCRIPT}</script>`,
  )
}

export function exploreBody(report: ExploreReport): Html {
  const failures = report.failures.map((failure, at) => {
    const { findings, similar, history, repeatCommand } = failure
    return h`<details class="card" ${at === 0 && 'open'}><summary><h2>${badge('FAIL')} ${failureWords(report, failure)}</h2></summary>${findingList(findings)}${
      similar > 0 && h`<p class="meta">${count(similar, 'more trial')} failed for the same cause.</p>`
    }${comparison(report.baseline, history)}${command(repeatCommand)}</details>`
  })
  const about = h`<section class="card"><h2>How this search was made</h2>${bullets(searchNotes(report))}${command(report.repeatCommand)}</section>`
  if (report.results.length === 0)
    return h`${findingList(report.findings)}${report.baseline && h`<section class="card">${comparison(undefined, report.baseline)}</section>`}${about}`
  return h`${findingList(report.findings)}${failures}<section class="card"><h2>Calls × actions</h2><p class="meta">Each cell is a trial with one fault. Choose one to see its timeline.</p>${grid(report.coverage)}</section>
<details class="card"><summary><h2>All ${count(report.trials, 'trial')}</h2></summary><p><label>Find <input id="find" type="search" placeholder="failed, bash, lose-result"></label> <span id="found-count" class="meta" role="status"></span></p><ul id="found" class="plain"></ul></details>${about}
<dialog id="trial" aria-labelledby="trial-title"><form method="dialog"><button>Close</button></form><h2 id="trial-title"></h2><div id="trial-verdict"></div><div class="pair">${baselineColumn(report.baseline)}<div><h3>With faults</h3><ol class="timeline" id="trial-rows"></ol><p class="ending" id="trial-ending"></p></div></div></dialog>${trialData(report)}`
}
