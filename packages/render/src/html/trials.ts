import { worstFirst } from '@dsh-chaos/report-schema/internal'
import { count, distinct, groupBy } from '../words/format.ts'
import { statusOf } from '../words/search.ts'
import { h, Html } from './html.ts'
import { filterBar, filterMenu } from './parts.ts'
import { runColumn, runPieces, type Run } from './run-view.ts'

/** A trial of a search, or one of a scenario's repeats. */
export interface Trial {
  /** The fragment of its link. */
  id: string
  title: string
  /** One of a search's statuses, or `not-counted`. */
  status: string
  codes: string[]
  /** What stands above its runs, and below them. */
  above: Html | false
  below: Html
  run: Run
}

/** Gathers a page's trials. They share most of their rows, so each distinct piece is written once. */
export interface TrialStore {
  /** Keeps these trials, and gives the list of their links. */
  list(trials: Trial[], baseline: Run | undefined): Html
  /** The dialog that shows one, and the data that the page's script fills it from. */
  dialog(): Html | false
}

const resultOf = ({ status }: Trial): { mark: string; words: string } =>
  status === 'not-counted' ? { mark: '–', words: 'not counted' } : statusOf(status)

function trialLink(trial: Trial): Html {
  const { id, title, status, codes } = trial
  const { mark, words } = resultOf(trial)
  const result = codes.length > 0 ? `${words} (${codes.join(', ')})` : words
  return h`<li data-item data-result="${JSON.stringify([words])}" data-text="${title} ${result} ${distinct(trial.run.attempts.flatMap(({ code }) => code ?? [])).join(' ')}"><a href="#${id}" data-title="${id}"><span class="${status}" aria-hidden="true">${mark}</span> ${title}: ${result}</a></li>`
}

export function createTrialStore(): TrialStore {
  const pieces = new Map<string, number>()
  const numberOf = ({ source }: Html): number => pieces.get(source) ?? pieces.set(source, pieces.size).size - 1
  const stored: [id: string, ...pieces: number[]][] = []
  return {
    list(trials, baseline) {
      const left = baseline ? runColumn(baseline) : h`<div></div>`
      for (const { id, above, below, run } of trials) {
        const { heading, rows, end } = runPieces(run, 0)
        stored.push([
          id,
          ...[h`<div>${above}</div>`, h`<div>${below}</div>`, left, heading, end, ...rows].map(numberOf),
        ])
      }
      const ordered = worstFirst(trials)
      const results = [...groupBy(ordered, (trial) => resultOf(trial).words)].map(
        ([words, { length }]): [string, string] => [words, `${words} (${length})`],
      )
      const filters = filterBar([filterMenu('Result', 'result', results)], 'a tool, fault or code')
      return h`<details class="trials" data-filtered><summary><h3>All ${count(trials.length, 'trial')}</h3></summary>${filters}<ul class="plain">${ordered.map(trialLink)}</ul></details>`
    },
    dialog() {
      // Ids and numbers only, so no text of the report is ever handled as code.
      const data = `<template id="pieces">${[...pieces.keys()].join('')}</template><script type="application/json" id="trials">${JSON.stringify(stored)}</script>`
      return (
        stored.length > 0 &&
        h`<dialog id="trial" aria-labelledby="trial-title"><form method="dialog"><button>Close</button></form><h2 id="trial-title"></h2><div id="trial-body"></div></dialog>${new Html(data)}`
      )
    },
  }
}

/** What the parts of a page share. */
export interface PageContext {
  trials: TrialStore
  /** The folder that commands start from. */
  cwd: string | undefined
  /** Starts the ids of one entry, so that they are unique in the page. */
  prefix: string
}
