import type { ExploreReport } from '@dsh-chaos/report-schema'
import type { TrialResult } from '@dsh-chaos/report-schema/internal'
import { distinct, groupBy, sentence } from './format.ts'
import { STATUSES, statusOf } from './search.ts'

export const DEEPER_MARK = '→✗'

export interface Cell {
  action: string
  status: string
  /** The trial with this fault alone. */
  trial?: number
  /** Why it was not tried. */
  reason?: string
  /** The failed trials that start with this fault, and add more. */
  deeper: TrialResult[]
}

/** A search's calls × actions. */
export interface Grid {
  actions: string[]
  rows: { call: string; cells: Cell[] }[]
  /** Each reason once. A cell's footnote is its place here, from 1. */
  reasons: string[]
  legend: string[]
}

export function gridOf({ coverage: { actions, calls }, results }: ExploreReport): Grid {
  const deepFailures = groupBy(
    results.filter(({ status, faults }) => status === 'failed' && faults.length > 1),
    ({ faults: [first] }) => `${first!.call} ${first!.action}`,
  )
  const rows = calls.map(({ call, cells }) => ({
    call,
    cells: cells.map((cell, at) => ({
      ...cell,
      action: actions[at] ?? '',
      deeper: deepFailures.get(`${call} ${actions[at]}`) ?? [],
    })),
  }))
  const legend = [...STATUSES.values()].map(({ mark, words }) => `${mark} ${words}`)
  if (deepFailures.size > 0) legend.push(`${DEEPER_MARK} fails with a later fault`)
  const reasons = distinct(rows.flatMap(({ cells }) => cells.flatMap(({ reason }) => reason ?? [])))
  return { actions, rows, reasons, legend }
}

/** The number of a cell's reason, if that is among `reasons`. */
export const footnoteOf = ({ reason }: Cell, reasons: string[]): number | undefined =>
  reason === undefined || !reasons.includes(reason) ? undefined : reasons.indexOf(reason) + 1

export function cellMark(cell: Cell, reasons: string[]): string {
  const note = footnoteOf(cell, reasons)
  return `${statusOf(cell.status).mark}${note ? `(${note})` : ''}${cell.deeper.length > 0 ? DEEPER_MARK : ''}`
}

export const footnotes = ({ reasons }: Grid): string[] =>
  reasons.map((reason, at) => `(${at + 1}) Not tried. ${sentence(reason)}`)
