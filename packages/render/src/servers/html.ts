import type { ExploreReport } from '@dsh-chaos/report-schema'
import { failuresFirst } from '../html/failures-first.ts'
import { h, type Html } from '../html/html.ts'
import { bullets } from '../html/parts.ts'
import { SERVER_LEGEND, serverTable, type ServerCell } from './table.ts'

export function serverSection(search: ExploreReport, trialId: (index: number) => string): Html | undefined {
  const table = serverTable(search)
  if (!table) return undefined
  const cell = ({ column, status, text, trial }: ServerCell): Html =>
    h`<td data-column="${column}" data-status="${status}"><div>${trial === undefined ? h`<span>${text}</span>` : h`<a class="${status}" href="#${trialId(trial)}">${text}</a>`}</div></td>`
  const ordered = failuresFirst(table.head.slice(2), table.rows, ({ status }) => status === 'failed')
  const heads = ['Tool', ...ordered.heads].map((name) => h`<th scope="col">${name}</th>`)
  const rows = ordered.rows.map(
    ({ tool, annotations, cells }) =>
      h`<tr><th scope="row">${tool} <small>${annotations}</small></th>${cells.map(cell)}</tr>`,
  )
  const legend = SERVER_LEGEND.split('   ').map((item) => h`<span>${item}</span> `)
  return h`<section class="card"><h2>The server's tools</h2><div class="scroll"><table class="grid wordy server"><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table></div><p class="legend">${legend}</p>${bullets(table.notes)}</section>`
}
