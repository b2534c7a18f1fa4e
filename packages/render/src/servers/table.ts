import { serverPrefix } from '@dsh-chaos/core/internal'
import type { ExploreReport } from '@dsh-chaos/report-schema'
import { SERVER_COLUMNS, worstFirst, type TrialResult } from '@dsh-chaos/report-schema/internal'
import { distinct, groupBy, present } from '../words/format.ts'
import { statusOf } from '../words/search.ts'

export const SERVER_LEGEND =
  '✓ ×N recovered in all N tries   ○ ×N gave up safely in some or all   ✗ M/N harm in M   ? inconclusive   – not tried   · does not apply'

/** The column for faults on the calls that a tool makes. */
const SERVICE = 'its service fails'

export interface ServerCell {
  column: string
  status: string
  text: string
  /** The trial that it rests on most. */
  trial?: number
}

/** Tools × what was done to them. */
export interface ServerTable {
  head: string[]
  rows: { tool: string; annotations: string; cells: ServerCell[] }[]
  notes: string[]
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)

function cellOf(column: string, trials: TrialResult[], planned: boolean): ServerCell {
  const [worst] = worstFirst(trials)
  if (!worst || worst.status === 'not-tried') {
    const status = worst || planned ? 'not-tried' : 'n/a'
    return { column, status, text: statusOf(status).mark, trial: worst?.index }
  }
  const tried = trials.filter(({ status }) => status !== 'not-tried')
  const made = sum(tried.map(({ tries }) => tries?.made ?? 1))
  const failed = sum(tried.map(({ tries, status }) => tries?.failed ?? Number(status === 'failed')))
  const code = worst.findings[0]?.code
  const cell = { column, trial: worst.index }
  if (worst.status === 'failed') return { ...cell, status: 'failed', text: `✗ ${code} ${failed}/${made}` }
  if (worst.status === 'inconclusive') return { ...cell, status: 'inconclusive', text: `? ${code}` }
  const facts = distinct(tried.flatMap(({ facts = [] }) => facts))
  return { ...cell, status: worst.status, text: [`${statusOf(worst.status).mark} ×${made}`, ...facts].join(', ') }
}

export function serverTable({ serverTools, results, coverage }: ExploreReport): ServerTable | undefined {
  if (!serverTools || results.length === 0) return undefined
  const single = results.filter(({ faults }) => faults.length === 1)
  const servers = distinct(serverTools.map(({ tool }) => serverPrefix(tool) ?? ''))
  const short = (tool: string): string => (servers.length === 1 ? tool.slice(servers[0]!.length) : tool)
  const called = serverTools.filter(({ call }) => call !== undefined)
  const hasRequests = called.some(({ requests }) => requests)
  const ofService = (requests: string[] = []): ServerCell =>
    cellOf(
      SERVICE,
      single.filter(({ faults: [fault] }) => requests.includes(fault!.call)),
      requests.length > 0,
    )
  const byCall = groupBy(
    single.flatMap((result) =>
      distinct([result.faults[0]!.call, result.faults[0]!.with]).map((call) => ({ call, result })),
    ),
    ({ call }) => call,
  )
  const planned = new Map(
    coverage.calls.map(({ call, cells }) => [call, coverage.actions.filter((_, at) => cells[at]?.status !== 'n/a')]),
  )
  const all = [...groupBy(called, ({ tool }) => tool)].map(([tool, calls]) => {
    const trials = distinct(calls.flatMap(({ call }) => byCall.get(call) ?? []).map(({ result }) => result))
    const cells = Object.entries(SERVER_COLUMNS).map(([column, actions]) =>
      cellOf(
        column,
        trials.filter(({ faults: [fault] }) => actions.includes(fault!.action)),
        calls.some(({ call }) => planned.get(call!)?.some((action) => actions.includes(action))),
      ),
    )
    return {
      tool: short(tool),
      annotations: calls[0]!.annotations.map((hint) => hint.replace(/Hint$/, '')).join(', '),
      cells: hasRequests ? [...cells, ofService(calls.flatMap(({ requests = [] }) => requests))] : cells,
    }
  })
  const isUsed = (_: ServerCell, at: number): boolean => all.some(({ cells }) => cells[at]!.status !== 'n/a')
  const rows = all.map((row) => ({ ...row, cells: row.cells.filter(isUsed) }))
  if (!rows[0]?.cells.length) return undefined
  const uncalled = serverTools.filter(({ call }) => call === undefined).map(({ tool }) => short(tool))
  const unmarked = called.filter(({ requests = [] }) =>
    single.some(
      ({ faults: [fault], facts }) => requests.includes(fault!.call) && facts?.includes('error as plain text'),
    ),
  )
  const notes = present([
    unmarked.length > 0 &&
      `When their service fails, these give the error as plain text, with no isError: ${distinct(unmarked.map(({ tool }) => short(tool))).join(', ')}.`,
    ...called.map(({ tool, note }) => note && `${short(tool)} ${note}.`),
    uncalled.length > 0 && `Not in the script, so not tried: ${uncalled.join(', ')}.`,
  ])
  return { head: ['Tool', 'Annotations', ...rows[0].cells.map(({ column }) => column)], rows, notes: distinct(notes) }
}

/** The table's head and rows, as text. */
export const tableTexts = ({ head, rows }: ServerTable): string[][] => [
  head,
  ...rows.map(({ tool, annotations, cells }) => [tool, annotations, ...cells.map(({ text }) => text)]),
]

/** Whether the table already shows all that the grid of calls × actions would. */
export const tableSaysAll = (search: ExploreReport): boolean =>
  search.serverTools !== undefined &&
  search.coverage.actions.every((action) => Object.values(SERVER_COLUMNS).flat().includes(action))
