import type { ExploreReport } from '@dsh-chaos/report-schema'
import type { ExploreFailure, TrialResult } from '@dsh-chaos/report-schema/internal'
import { serverSection } from '../servers/html.ts'
import { tableSaysAll } from '../servers/table.ts'
import { withFindings } from '../words/evidence.ts'
import { count, distinct } from '../words/format.ts'
import { DEEPER_MARK, footnoteOf, footnotes, gridOf, type Cell } from '../words/grid.ts'
import { FILES_HEADING, filesOfPass } from '../words/history.ts'
import { faultsWords, searchNotes, statusOf, trialCommands, trialsOfBug } from '../words/search.ts'
import { usageLines } from '../words/stats.ts'
import { failuresFirst } from './failures-first.ts'
import { h, type Html } from './html.ts'
import { badge, bullets, command, findingList } from './parts.ts'
import { comparison } from './run-view.ts'
import type { PageContext, Trial } from './trials.ts'

const trialId = ({ prefix }: PageContext, index: number): string => `${prefix}trial-${index}`

function gridCell(cell: Cell, call: string, reasons: string[], page: PageContext): Html {
  const { action, status, trial, reason, deeper } = cell
  const { mark, words } = statusOf(status)
  const label = `${action} on ${call}: ${words}${reason === undefined ? '' : `: ${reason}`}`
  const note = footnoteOf(cell, reasons)
  const target = trial === undefined ? note && `${page.prefix}not-tried-${note}` : trialId(page, trial)
  const own = target
    ? h`<a class="${status}" href="#${target}" aria-label="${label}" title="${label}">${mark}${note && h`<sup>(${note})</sup>`}</a>`
    : h`<span role="img" aria-label="${label}" title="${label}">${mark}</span>`
  const [first] = deeper
  const onward = `${action} on ${call}, then a later fault: ${count(deeper.length, 'trial')} failed`
  return h`<td class="${first && 'deeper'}"><div>${own}${
    first &&
    h`<a class="failed" href="#${trialId(page, first.index)}" aria-label="${onward}" title="${onward}">${DEEPER_MARK}</a>`
  }</div></td>`
}

function gridSection(search: ExploreReport, page: PageContext): Html {
  const grid = gridOf(search)
  const table = failuresFirst(grid.actions, grid.rows, ({ status, deeper }) => status === 'failed' || deeper.length > 0)
  const heads = table.heads.map((action) => h`<th scope="col">${action}</th>`)
  const rows = table.rows.map(
    ({ call, cells }) =>
      h`<tr><th scope="row">${call}</th>${cells.map((cell) => gridCell(cell, call, grid.reasons, page))}</tr>`,
  )
  const reasons = footnotes(grid).map((note, at) => h`<li id="${page.prefix}not-tried-${at + 1}">${note}</li>`)
  return h`<h2>Calls × actions</h2><p class="meta">Each cell is a trial with one fault. Choose one to open it. It has ${count(grid.actions.length, 'action')}, and scrolls sideways if they do not fit.</p><div class="scroll"><table class="grid"><thead><tr><th scope="col">Call</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div><p class="legend">${grid.legend.map((item) => h`<span>${item}</span> `)}</p>${
    reasons.length > 0 && h`<ul class="plain meta">${reasons}</ul>`
  }`
}

function trialOf(search: ExploreReport, result: TrialResult, repeatCommand: string, page: PageContext): Trial {
  const { index, status, findings, judged, ending } = result
  const { checks, files } = search.failures.find(({ trial }) => trial === index)?.history ?? result
  const attempts = result.attempts.flatMap((at) => search.attempts[at] ?? [])
  const process = `Judged in a ${judged === 'warm' ? 'reused' : 'fresh'} process.`
  return {
    id: trialId(page, index),
    title: faultsWords(result),
    status,
    codes: distinct(findings.map(({ code }) => code)),
    above: findingList(findings),
    run: { mode: 'experiment', attempts, ending, checks, files, findings, outcome: status },
    below: h`${command(repeatCommand, page.cwd)}${search.hosts === 'warm' && h`<p class="meta">${process}</p>`}`,
  }
}

const MAX_WAYS = 20

function failureCard(search: ExploreReport, failure: ExploreFailure, open: boolean, page: PageContext): Html {
  const { findings, history, repeatCommand, change, cause } = failure
  const trials = trialsOfBug(search, failure)
  const ways = trials
    .slice(0, MAX_WAYS)
    .map((result) => h`<li><a href="#${trialId(page, result.index)}">${faultsWords(result)}</a></li>`)
  return h`<details class="card" ${open && 'open'}><summary><h2>${badge('FAIL')} ${cause}</h2> <span class="meta">${change}</span></summary>${findingList(findings)}<h3>Reached by ${count(trials.length, 'trial')}</h3><ul class="notes">${ways}</ul>${comparison(search.baseline, withFindings(history, findings))}${command(repeatCommand, page.cwd)}</details>`
}

export function searchBody(search: ExploreReport, page: PageContext): Html {
  const { findings, failures, results, baseline } = search
  const files = filesOfPass(search)
  const shardFlag = search.shard ? ` --shard ${search.shard.index}/${search.shard.total}` : ''
  const commandOf = trialCommands(search)
  const trials = results.map((result) => trialOf(search, result, commandOf(result), page))
  const coverage =
    results.length > 0
      ? h`${!tableSaysAll(search) && gridSection(search, page)}${files.length > 0 && h`<h3>${FILES_HEADING}</h3>${bullets(files)}`}${page.trials.list(trials, baseline)}`
      : baseline && comparison(undefined, baseline)
  return h`${findingList(findings)}${failures.map((failure, at) => failureCard(search, failure, at === 0, page))}${serverSection(search, (index) => trialId(page, index))}${
    coverage && h`<section class="card">${coverage}</section>`
  }<section class="card"><h2>How this search was made</h2>${bullets([...searchNotes(search), ...usageLines(search.usage)])}${command(search.repeatCommand && search.repeatCommand + shardFlag, page.cwd)}</section>`
}
