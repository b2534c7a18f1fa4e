import { entryStanding } from '@dsh-chaos/judge/internal'
import { entriesOf, suiteFindings, type Entry, type SuiteReport } from '@dsh-chaos/report-schema/internal'
import {
  aboutWords,
  agentGrid,
  agentsOf,
  cellWords,
  entryTitle,
  labelOf,
  marksOf,
  mostUrgentFirst,
  resultWords,
  standingLines,
} from '../words/entries.ts'
import { distinct, groupBy, present, seconds } from '../words/format.ts'
import { entryReason } from '../words/headline.ts'
import { isPartPass, passKind } from '../words/passes.ts'
import { searchTally } from '../words/search.ts'
import { untriedLines } from '../words/untried.ts'
import { failuresFirst } from './failures-first.ts'
import { h, type Html } from './html.ts'
import { badge, filterBar, filterMenu, findingList } from './parts.ts'
import { scenarioBody } from './scenario.ts'
import { searchBody } from './search.ts'
import { createTrialStore, type PageContext } from './trials.ts'

type IdOf = (entry: Entry) => string

function entryBody(entry: Entry, page: PageContext): Html {
  const standing = standingLines(entry).map((line) => h`<p class="standing">${line}</p>`)
  if (entry.skipped !== undefined) return h`${standing}`
  return h`${standing}${'results' in entry ? searchBody(entry, page) : scenarioBody(entry, page)}`
}

/** Every word that Find matches. */
function wordsOf(entry: Entry): string {
  const { name, file, tags = [], findings } = entry
  const isSearch = 'results' in entry
  const attempts = isSearch ? entry.attempts : entry.histories.flatMap((history) => history.attempts)
  const found = [...findings, ...(isSearch ? entry.results : entry.histories).flatMap((trial) => trial.findings ?? [])]
  const words = [
    `${labelOf(entry)} ${name} ${file} ${resultWords(entry)} ${aboutWords(entry)}`,
    ...tags,
    ...found.map(({ code }) => code),
    ...(isSearch ? entry.coverage.actions : []),
    ...attempts.flatMap(({ tool, service, code, faults }) => [
      tool,
      service,
      code,
      ...faults.map(({ action }) => action),
    ]),
  ]
  return distinct(present(words)).join(' ')
}

/** What the filters look at. */
function facets(entry: Entry): Html {
  const { tags = [], agent, change } = entry
  const list = (...values: (string | undefined)[]): string => JSON.stringify(present(values))
  return h`data-verdict="${list(labelOf(entry), passKind(entry))}" data-tag="${list(...tags)}" data-agent="${list(agent?.name)}" data-change="${list(change)}" data-text="${wordsOf(entry)}"`
}

function filters(entries: Entry[]): Html {
  const counted = (values: string[]): [string, string][] =>
    [...groupBy(values, String)].map(([value, { length }]) => [value, `${value} (${length})`])
  const agents = agentsOf(entries).length > 1 ? entries.flatMap(({ agent }) => agent?.name ?? []) : []
  const menus = [
    filterMenu(
      'Verdict',
      'verdict',
      counted([...entries.map(labelOf), ...(entries.some(isPartPass) ? present(entries.map(passKind)) : [])]),
    ),
    filterMenu('Tag', 'tag', counted(entries.flatMap(({ tags = [] }) => distinct(tags)).sort())),
    filterMenu('Agent', 'agent', counted(agents)),
    filterMenu('Change', 'change', counted(entries.flatMap(({ change }) => change ?? []))),
  ]
  return filterBar(menus, 'a name, tool, fault or code')
}

function index(entries: Entry[], idOf: IdOf): Html {
  const rows = entries.map((entry) => {
    const { file, tags = [], durationMs, skipped } = entry
    const result = present([resultWords(entry), ...marksOf(entry), skipped]).join(', ')
    return h`<li data-item ${facets(entry)}>${badge(labelOf(entry), isPartPass(entry))}<div><a href="#${idOf(entry)}">${entryTitle(entry, entries)}</a> ${tags.map(
      (tag) => h`<span class="tag">${tag}</span> `,
    )}<div class="meta">${present([result, file, skipped === undefined && seconds(durationMs)]).join(' · ')}</div></div></li>`
  })
  return h`<nav class="card" aria-label="Scenarios">${filters(entries)}<ul class="plain index">${rows}</ul></nav>`
}

function agentSection(entries: Entry[], idOf: IdOf): Html | undefined {
  const grid = agentGrid(entries)
  if (!grid) return undefined
  const cell = (entry: Entry | undefined, agent: string): Html =>
    entry
      ? h`<td data-column="${agent}" data-status="${labelOf(entry)}"><a href="#${idOf(entry)}"><b class="${!isPartPass(entry) && labelOf(entry)}">${labelOf(entry)}</b> <small>${cellWords(entry)}</small></a></td>`
      : h`<td data-status="n/a"><span role="img" aria-label="not run on this agent">·</span></td>`
  const table = failuresFirst(grid.agents, grid.rows, (entry) => entry?.verdict === 'FAIL')
  const rows = table.rows.map(
    ({ name, cells }) =>
      h`<tr><th scope="row">${name}</th>${cells.map((entry, at) => cell(entry, table.heads[at]!))}</tr>`,
  )
  const heads = table.heads.map((agent) => h`<th scope="col">${agent}</th>`)
  return h`<section class="card"><h2>Scenarios × agents</h2><div class="scroll"><table class="grid wordy agents"><thead><tr><th scope="col">Scenario</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div></section>`
}

export function suiteBody(report: SuiteReport): Html {
  const trials = createTrialStore()
  const { cwd } = report
  if (report.kind === 'explore') return h`${entryBody(report, { trials, cwd, prefix: '' })}${trials.dialog()}`
  const entries = entriesOf(report)
  const ids = new Map(entries.map((entry, at) => [entry, `scenario-${at + 1}`]))
  const idOf: IdOf = (entry) => ids.get(entry)!
  const ordered = mostUrgentFirst(entries)
  const isSuite = entries.length > 1
  const cards = ordered.map((entry, at) => {
    const open = at === 0 || (entry.skipped === undefined && entryStanding(entry) !== 'PASS')
    const ran = entry.skipped === undefined
    const summary = ran && 'results' in entry && h`<p class="meta">${searchTally(entry)}.</p>`
    const reason = isSuite && ran && entry.verdict !== 'INCONCLUSIVE' && h`<p class="ending">${entryReason(entry)}</p>`
    const untried = isSuite && untriedLines([entry]).map((line) => h`<p class="meta">${line}</p>`)
    return h`<details class="card" id="${idOf(entry)}" data-follows ${facets(entry)} ${open && 'open'}><summary><h2>${badge(labelOf(entry), isPartPass(entry))} ${entry.name}</h2> <span class="meta">${aboutWords(entry)}</span></summary>${reason}${summary}${untried}${entryBody(entry, { trials, cwd, prefix: `${idOf(entry)}-` })}</details>`
  })
  return h`${findingList(suiteFindings(report))}${agentSection(entries, idOf)}<div data-filtered>${isSuite && index(ordered, idOf)}${cards}</div>${trials.dialog()}`
}
