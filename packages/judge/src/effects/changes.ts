import { isSameState, type Change, type Clock, type Edit, type FileState } from '@dsh-chaos/report-schema/internal'
import { without } from './bags.ts'
import { maskClock, NOW } from './clock.ts'

export interface Difference extends Change {
  change: 'added' | 'changed' | 'missing'
}

/** The changes that lead from one state to another, when each is given as changes from the same start. */
export function changesBetween(from: Change[], to: Change[]): Difference[] {
  const [earlier, later] = [from, to].map((changes) => new Map(changes.map((change) => [change.path, change])))
  return [...new Set([...earlier!.keys(), ...later!.keys()])].sort().flatMap((path): Difference[] => {
    const before = earlier!.get(path)
    const after = later!.get(path)
    const was = before ? before.is : after!.was
    const is = after ? after.is : before!.was
    if (isSameState(was, is)) return []
    return [{ path, was, is, ignored: (after ?? before)!.ignored, change: !was ? 'added' : is ? 'changed' : 'missing' }]
  })
}

const lessRecords = (state?: FileState): FileState | undefined => state && { ...state, records: undefined }

/** Keeps only the records that came or went. With `wasSetUp`, the run's time may stand in those of its start too. */
export function withEdits({ path, was, is }: Change, clock: Clock, wasSetUp = false): Change {
  const before = new Map(Object.entries(was?.records ?? {}))
  const after = new Map(Object.entries(is?.records ?? {}))
  const mask = maskClock(clock)
  const edits = [...new Set([...before.keys(), ...after.keys()])].flatMap((section): [string, Edit][] => {
    const old = before.get(section) ?? []
    const now = after.get(section) ?? []
    const removed = without(old, now)
    const edit = {
      held: old.length,
      added: without(now, old).map(mask),
      removed: wasSetUp ? removed.map(mask) : removed,
    }
    return edit.added.length + edit.removed.length > 0 ? [[section, edit]] : []
  })
  const timeless = was ? path : mask(path).replaceAll(NOW, '*')
  return {
    path,
    ...(timeless !== path && { timeless }),
    was: lessRecords(was),
    is: lessRecords(is),
    edits: Object.fromEntries(edits),
  }
}
