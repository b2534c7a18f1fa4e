import type { Finding } from '@dsh-chaos/report-schema'
import { adviceOnce } from '../words/codes.ts'
import type { Label } from '../words/entries.ts'
import { h, lines, type Html } from './html.ts'

const MARKS: Record<Label, string> = { PASS: '✓', FAIL: '✗', INCONCLUSIVE: '?', SKIP: '–' }

/** A PASS in which the job was not always done has no green tick. */
export const badge = (label: Label, isPartPass = false): Html =>
  isPartPass
    ? h`<span class="badge"><span aria-hidden="true">○ </span>${label}</span>`
    : h`<span class="badge ${label}"><span aria-hidden="true">${MARKS[label]} </span>${label}</span>`

export const bullets = (items: string[]): Html | false =>
  items.length > 0 && h`<ul class="notes">${items.map((item) => h`<li>${item}</li>`)}</ul>`

export function findingList(findings: Finding[]): Html | false {
  const advice = adviceOnce(findings)
  const items = findings.map(({ code, message, fix, states = [] }, at) => {
    const meaning = advice[at]
    return h`<li><code>${code}</code> ${lines(message)}${fix && h`<p>Fix: ${fix}</p>`}${states.map(({ label, text }) => h`<pre><small>${label}</small>${lines(text)}</pre>`)}${meaning && h`<p class="meaning">${meaning}</p>`}</li>`
  })
  return items.length > 0 && h`<ul class="findings">${items}</ul>`
}

/** `cwd` is the folder that the command starts from. */
export function command(text: string, cwd: string | undefined): Html | false {
  const folder = cwd === undefined ? 'the folder where dsh-chaos ran' : h`<code>${cwd}</code>`
  return (
    text !== '' &&
    h`<h3>Repeat it, from ${folder}</h3><div class="command"><pre><code>${text}</code></pre><button type="button" data-copy aria-live="polite">Copy</button></div>`
  )
}

/** A menu that shows only the items whose `data-KEY` list holds the chosen value. */
export function filterMenu(label: string, key: string, choices: [value: string, words: string][]): Html | false {
  const options = choices.map(([value, words]) => h`<option value="${value}">${words}</option>`)
  return (
    choices.length > 0 &&
    h`<label><span>${label}</span> <select autocomplete="off" data-filter="${key}" aria-label="${label}"><option value="">all</option>${options}</select></label>`
  )
}

/** The menus and the search box of the nearest element with `data-filtered`. */
export function filterBar(menus: (Html | false)[], placeholder: string): Html {
  return h`<div class="filters">${menus}<label><span>Find</span> <input type="search" autocomplete="off" data-find placeholder="${placeholder}"></label><span class="meta" role="status" data-shown></span></div>`
}
