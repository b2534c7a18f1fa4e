import { groupBy } from '@dsh-chaos/core/internal'
import type { Change } from '@dsh-chaos/report-schema/internal'
import { between, type Difference } from './changes.ts'
import { createNamer } from './names.ts'

export interface FileComparison {
  /** Files whose name or content differs between two runs with no fault. */
  unstable: string[]
  /** The baseline changed some file that is compared. */
  showsWork: boolean
  /** How a run fails to end as the baseline did. What differs by itself is left out, but must still have been written. */
  shortfalls(changes: Change[]): Difference[]
  /** Those, and what differs by itself but came out steadily in size: one more line, or one more file of a kind. */
  differences(changes: Change[]): Difference[]
}

const compared = (changes: Change[]): Change[] => changes.filter(({ ignored }) => !ignored)
const byPath = (changes: Change[]): Map<string, Change> => new Map(changes.map((change) => [change.path, change]))

/** Learns from two runs with no fault what a third can be held to. */
export function compareFiles(baseline: Change[], again: Change[]): FileComparison {
  const namer = createNamer(compared(baseline), compared(again))
  function parted(changes: Change[]): { plain: Change[]; kinds: Map<string, Change[]> } {
    const all = compared(changes)
    const named = namer(all)
    const varying = all.filter(({ path }) => named.has(path))
    return {
      plain: all.filter(({ path }) => !named.has(path)),
      kinds: groupBy(varying, ({ path }) => named.get(path)!),
    }
  }
  const [first, second] = [parted(baseline), parted(again)]
  const [inFirst, inSecond] = [byPath(first.plain), byPath(second.plain)]
  const unstable = new Map(between(first.plain, second.plain).map((difference) => [difference.path, difference]))
  const steadyKinds = [...first.kinds].filter(([kind]) => second.kinds.has(kind))
  const hashes = (changes: Change[] = []): string => [...new Set(changes.map(({ is }) => is?.hash))].sort().join()

  function compare(changes: Change[], bySize: boolean): Difference[] {
    const { plain, kinds } = parted(changes)
    const touched = byPath(plain)
    const files = between(first.plain, plain).filter(({ path, change, is }) => {
      const usual = unstable.get(path)
      if (usual?.change !== 'changed') return !usual
      const unwritten = change !== 'changed' || (inFirst.has(path) && inSecond.has(path) && !touched.has(path))
      return unwritten || (bySize && usual.was?.lines === usual.is?.lines && usual.is?.lines !== is?.lines)
    })
    const ofKinds = steadyKinds.flatMap(([path, usual]): Difference[] => {
      const [own, other] = [kinds.get(path), second.kinds.get(path)!]
      if (!own) return [{ path, change: 'missing' }]
      if (hashes(usual) === hashes(other) && hashes(own) !== hashes(usual)) return [{ path, change: 'changed' }]
      const countDiffers = bySize && usual.length === other.length && own.length !== usual.length
      return countDiffers ? [{ path, change: own.length > usual.length ? 'added' : 'missing' }] : []
    })
    return [...files, ...ofKinds]
  }

  // A new folder that holds only files that are left out says nothing of them.
  const parents = new Set(baseline.map(({ path }) => path.slice(0, Math.max(path.lastIndexOf('/'), 0))))
  return {
    unstable: [...unstable.keys(), ...first.kinds.keys()],
    showsWork: first.plain.some(({ path }) => !unstable.has(path) && !parents.has(path)),
    shortfalls: (changes) => compare(changes, false),
    differences: (changes) => compare(changes, true),
  }
}
