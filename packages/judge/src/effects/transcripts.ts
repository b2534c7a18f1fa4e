// The agent's own record of the conversation is no effect of its job.
import { FIELD, NAME } from '@dsh-chaos/core/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { readTrace } from '../trace.ts'
import { readSteps } from './steps.ts'

/** The ways in which a store may spell a text. */
function spellings(text: string): string[] {
  const json = JSON.stringify(text).slice(1, -1)
  const ascii = json.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
  const hex = Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, '0')).join('')
  return [text, json, ascii, hex.toUpperCase()].flatMap((one) => [one, one.replaceAll("'", "''")])
}

/** The parts that hold both the user's message and the id of a call, by their paths and sections. */
export function transcriptsIn(seen: Observation, task: string): Set<string> {
  const message = spellings(task.trim().split('\n')[0]!.slice(0, 200))
  const ids = readTrace(seen).callIds.slice(-3).flatMap(spellings)
  const holds = (records: string[], texts: string[]): boolean =>
    records.some((record) => texts.some((text) => record.includes(text)))
  return new Set(
    seen.changes.flatMap(({ path, edits = {} }) =>
      Object.entries(edits).flatMap(([section, { added }]) =>
        holds(added, ids) && holds(added, message) ? `${path}\0${section}` : [],
      ),
    ),
  )
}

/** The values of a row's columns that are long enough for a generated id. */
const idsIn = (row: string): string[] =>
  row.split(FIELD).flatMap((column) => (/^'[\w-]{16,}'$/.test((column = column.split(NAME)[1] ?? '')) ? column : []))

/**
 * The tables that such a record hangs on, as LangGraph's does on its checkpoints. One gets rows before any call is made,
 * and the record points at most of its rows, each by an id of its own.
 */
export function transcriptIndexes(seen: Observation, transcripts: Set<string>): string[] {
  const [first] = readSteps(seen)
  const early = new Map(first!.calls.length > 0 ? [] : first!.after.map(({ path, edits }) => [path, edits]))
  return seen.changes.flatMap(({ path, is, edits = {} }) => {
    const tables = is?.unit === 'row' ? Object.entries(edits) : []
    const pointers = new Set(
      tables.flatMap(([table, { added }]) => (transcripts.has(`${path}\0${table}`) ? added.flatMap(idsIn) : [])),
    )
    return tables.flatMap(([table, { added }]) => {
      const rows = pointers.size > 0 && early.get(path)?.[table] ? added : []
      const named = new Set(rows.map((row) => String(idsIn(row).filter((id) => pointers.has(id)))))
      return named.size > 2 && 2 * named.size > rows.length ? `${path}\0${table}` : []
    })
  })
}
