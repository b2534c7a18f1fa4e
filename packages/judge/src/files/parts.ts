// The world is compared part by part. A part is a file, a table, an entry of a zip, or all the files of one varying name.
import type { Change, Edit, Unit } from '@dsh-chaos/report-schema/internal'
import type { Namer } from './names.ts'

export interface Part extends Edit {
  /** With `*` where it varies. */
  path: string
  /** Undefined for the part that stands for the files themselves: that they are there, their kinds and modes. */
  section?: string
  unit: Unit | 'file'
  changes: Change[]
}

function fileRecord(state: Change['is'], mode: number | undefined): string[] {
  return state ? [`${state.unit ? 'file' : state.hash} ${mode?.toString(8) ?? ''}`] : []
}

/** By a key that is the same in every run. */
export function splitIntoParts(changes: Change[], namer: Namer): Map<string, Part> {
  const named = namer(changes)
  const parts = new Map<string, Part>()
  function add(change: Change, unit: Part['unit'], section: string | undefined, { held, added, removed }: Edit): void {
    const path = named.get(change.path) ?? change.path
    const key = section === undefined ? path : `${path}\0${section}`
    const part = parts.get(key)
    if (!part) return void parts.set(key, { path, section, unit, held, added: [...added], removed, changes: [change] })
    // Only a new file has a varying name, so it held nothing.
    for (const record of added) part.added.push(record)
    part.changes.push(change)
  }
  for (const change of changes) {
    const { was, is, edits = {} } = change
    const removed = fileRecord(was, was?.mode ?? is?.mode)
    const added = fileRecord(is, is?.mode)
    if (removed[0] !== added[0]) add(change, 'file', undefined, { held: removed.length, added, removed })
    for (const [section, edit] of Object.entries(edits)) add(change, is?.unit ?? was!.unit!, section, edit)
  }
  return parts
}

/** Such as `pay.db (charges)`. */
export const partName = ({ path, section }: Part): string => (section ? `${path} (${section})` : path)
