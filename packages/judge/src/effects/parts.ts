// Stores are compared part by part. A part is a file, a table, a list, an API's operation, or all files of one varying name.
import type { Change, Edit, Unit } from '@dsh-chaos/report-schema/internal'
import { without } from './bags.ts'

export interface Part extends Edit {
  key: string
  /** With `*` where its name varies. */
  store: string
  section: string
  /** A `file` part has what is so of a file besides its content: that it is empty, its mode, that it was removed. */
  unit: Unit | 'file' | 'request'
  /** Of the first of its files. */
  change?: Change
  /** It only makes room for data: a new folder, a table, a file such as `[]`. */
  isScaffold?: boolean
  /** That it differs proves nothing, since it may be no write at all. */
  isDoubtful?: boolean
  /** How many records it gained, where those are too unlike in each run to be kept. */
  gained?: number
}

/** A run's effects, by a key that is the same in every run. */
export type Effects = Map<string, Part>

export const EMPTY_FILE = 'an empty file'
const USUAL_MODES = [0o644, 0o664]

function ownRecords({ was, is, edits = {} }: Change): Pick<Part, 'added' | 'removed' | 'isScaffold'> {
  const kind = (state: Change['is']): string[] => (!state ? [] : [state.unit ? 'a file' : state.hash])
  const isBlank = !was && !!is?.unit && Object.keys(edits).length === 0
  const hasOwnMode =
    !!is?.mode && (was ? (was.mode ?? is.mode) !== is.mode : !!is.unit && !USUAL_MODES.includes(is.mode))
  const made = isBlank ? [is.bytes === 0 ? EMPTY_FILE : 'a file'] : is?.unit && !was ? [] : without(kind(is), kind(was))
  return {
    added: [...made, ...(hasOwnMode ? [`mode ${is.mode!.toString(8)}`] : [])],
    removed: without(kind(was), kind(is)),
    isScaffold: (isBlank && is.bytes !== 0) || (!(was && is) && (is ?? was)!.hash === 'folder'),
  }
}

/** `named` has the patterns of the paths that vary. */
export function splitIntoParts(changes: Change[], named: Map<string, string>): Effects {
  const parts: Effects = new Map()
  function add(change: Change, unit: Part['unit'], section: string, edit: Edit & Pick<Part, 'isScaffold'>): void {
    const store = named.get(change.path) ?? change.path
    const key = unit === 'file' ? `${store}\0${edit.isScaffold}\0` : `${store}\0${section}`
    const part = parts.get(key)
    if (!part)
      return void parts.set(key, {
        key,
        store,
        section,
        unit,
        change,
        ...edit,
        ...(store !== change.path && { added: [...edit.added], removed: [...edit.removed] }),
      })
    part.held += edit.held
    for (const side of ['added', 'removed'] as const) for (const record of edit[side]) part[side].push(record)
  }
  for (const change of changes) {
    const { was, is, edits = {} } = change
    const unit = is?.unit ?? was?.unit
    if (unit === 'connection') {
      add(change, unit, '', { held: 0, added: ['in use', ...(edits['']?.added ?? [])], removed: [] })
      continue
    }
    const own = ownRecords(change)
    if (own.added.length + own.removed.length > 0) add(change, 'file', '', { held: 0, ...own })
    for (const [section, edit] of Object.entries(edits))
      add(change, unit!, section, {
        ...edit,
        isScaffold: /^(sqlite_master|pg_class)$/.test(section) && edit.removed.length === 0,
      })
  }
  return parts
}

/** How one part of a run differs from the same part in a state that it is held to. */
export interface Deviation {
  part: Part
  /** That part, if it had an effect there. */
  usual?: Part
  /** New records that the other has not, or has less often. */
  extra: string[]
  /** What the other added, and this run did not. */
  lacking: string[]
  /** Was there at the start, and the other kept it. */
  gone: string[]
  /** Was there at the start, and the other removed it. */
  kept: string[]
}

export const sizeOf = ({ extra, lacking, gone, kept }: Deviation): number =>
  extra.length + lacking.length + gone.length + kept.length

/** The one comparer. Order counts for nothing. */
export function compare(run: Effects, other: Effects): Deviation[] {
  return [...new Set([...other.keys(), ...run.keys()])].flatMap((key) => {
    const usual = other.get(key)
    const part = run.get(key) ?? { ...usual!, added: [], removed: [], gained: undefined, change: undefined }
    const { added = [], removed = [] } = usual ?? {}
    if (part.added === added && part.removed === removed) return []
    const extra = without(part.added, added)
    const gone = without(part.removed, removed)
    const lacking = part.added.length - extra.length === added.length ? [] : without(added, part.added)
    const deviation = { part, usual, extra, gone, lacking, kept: without(removed, part.removed) }
    return sizeOf(deviation) > 0 ? deviation : []
  })
}

/** The effects that lead from one state to another. */
export function effectsBetween(before: Effects, after: Effects): Effects {
  return new Map(
    compare(after, before).map(({ part, usual, extra, lacking, gone, kept }) => {
      const held = part.held + (usual?.added.length ?? 0) - (usual?.removed.length ?? 0)
      return [part.key, { ...part, held, added: [...extra, ...kept], removed: [...lacking, ...gone] }]
    }),
  )
}

export const filterParts = (effects: Effects, keeps: (part: Part) => boolean): Effects =>
  new Map([...effects].filter(([, part]) => keeps(part)))

/** As `expect.ignore` spells it, such as `pay.db#charges`. */
export const partName = ({ store, section }: Pick<Part, 'store' | 'section'>): string =>
  section ? `${store}#${section}` : store
