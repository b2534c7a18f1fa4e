import type { Change, Expect, RecordChange } from '@dsh-chaos/report-schema/internal'
import { without } from './bags.ts'
import { changesBetween, type Difference } from './changes.ts'
import { NOW } from './clock.ts'
import { ignoredBy, isCache, isLog, isTemporary } from './kinds.ts'
import { learnMask, type Mask } from './masks.ts'
import { createNamer } from './names.ts'
import { splitIntoParts, type Part } from './parts.ts'

/** How one part of a run differs from the baseline's. The records are masked. */
export interface Deviation {
  part: Part
  /** The baseline's, if it wrote that part. */
  usual?: Part
  /** New records that the baseline has not, or has less often. */
  extra: string[]
  /** Those of `extra` that the baseline has too. */
  repeated: string[]
  /** What the baseline added, and this run did not. */
  lacking: string[]
  /** Was there at the start, and the baseline kept it. */
  gone: string[]
  /** Was there at the start, and the baseline removed it. */
  kept: string[]
}

export interface FileComparison {
  /** Files that two runs with no fault leave so unlike that they are compared only in part. */
  unstable: string[]
  /** What the baseline wrote. */
  written: Part[]
  /** That, less temporary files and bare folders. */
  work: Part[]
  deviations(changes: Change[]): Deviation[]
  /** The files that do not end as the baseline's did. */
  differences(changes: Change[]): Difference[]
  /** Those, less logs, unless logs are all that the baseline wrote. */
  shortfalls(changes: Change[]): Difference[]
}

export const isLogPart = ({ path, section, unit }: Part): boolean => isLog(path) || (unit === 'row' && isLog(section!))

const NOTHING = { held: 0, added: [], removed: [], changes: [] }

const countRecordChange = ({ part, extra, repeated, lacking, gone, kept }: Deviation): RecordChange => ({
  unit: part.unit,
  section: part.section || undefined,
  added: extra.length - repeated.length + kept.length,
  repeated: repeated.length,
  missing: lacking.length + gone.length,
})

/** Learns from two runs with no fault what a third can be held to. */
export function compareFiles(baseline: Change[], again: Change[], expect: Pick<Expect, 'ignore'>): FileComparison {
  const isIgnored = ignoredBy(expect)
  const counted = (changes: Change[]): Change[] =>
    changes.filter(({ path, ignored }) => !isIgnored(path) && !(ignored && isCache(path)))
  const namer = createNamer(counted(baseline), counted(again))
  const first = splitIntoParts(counted(baseline), namer)
  const second = splitIntoParts(counted(again), namer)
  const masks = new Map(
    [...new Set([...first.keys(), ...second.keys()])].map((key) => [
      key,
      learnMask(first.get(key)?.added ?? [], second.get(key)?.added ?? []),
    ]),
  )
  const written = [...first].flatMap(([key, part]) => (second.has(key) ? part : []))
  const hasData = written.some((part) => part.section !== undefined && !isLogPart(part))
  const hashesAgain = new Map(again.map(({ path, is }) => [path, is?.hash]))
  const writtenPaths = new Set(written.map(({ path }) => path))
  const isOrdered = ({ path, is, edits = {} }: Change): boolean =>
    hashesAgain.get(path) === is?.hash &&
    Object.values(edits).every(({ added }) => !added.some((record) => record.includes(NOW)))

  function measureDeviation(key: string, own: Part | undefined): Deviation {
    const usual = first.get(key)
    const twin = second.get(key)
    const mask = masks.get(key) ?? learnMask([], [])
    const part = own ?? { ...(usual ?? twin)!, ...NOTHING }
    const removed = usual?.removed ?? []
    const removedToo = twin?.removed ?? []
    return {
      part,
      usual,
      ...compareAdded(part.added, mask),
      gone: without(without(part.removed, removed), without(removedToo, removed)),
      kept: without(without(removed, without(removed, removedToo)), part.removed),
    }
  }

  const known = new WeakMap<Change[], Deviation[]>()
  function deviations(changes: Change[]): Deviation[] {
    if (known.has(changes)) return known.get(changes)!
    const parts = splitIntoParts(counted(changes), namer)
    const all = [...new Set([...masks.keys(), ...parts.keys()])]
      .map((key) => measureDeviation(key, parts.get(key)))
      .filter(({ extra, lacking, gone, kept }) => extra.length + lacking.length + gone.length + kept.length > 0)
    return known.set(changes, all).get(changes)!
  }

  function differencesIn(changes: Change[], counts: (part: Part) => boolean): Difference[] {
    const files = new Map(changesBetween(baseline, changes).map((difference) => [difference.path, difference]))
    const found = new Map<string, Difference>()
    const all = deviations(changes)
    for (const deviation of all) {
      const { part, usual, extra, lacking } = deviation
      // Git's rules hide only what the baseline did not write.
      if (!counts(part) || (!usual && part.changes.every(({ ignored }) => ignored))) continue
      const change = part.unit !== 'file' ? 'changed' : extra.length > lacking.length ? 'added' : 'missing'
      const difference = found.get(part.path) ?? files.get(part.path) ?? { path: part.path, change }
      const records =
        part.unit !== 'file' ? [...(difference.records ?? []), countRecordChange(deviation)] : difference.records
      found.set(part.path, { ...difference, records })
    }
    // The same records in another order.
    const deviating = new Set(all.map(({ part }) => part.path))
    for (const part of written) {
      const difference = files.get(part.path)
      if (difference && !deviating.has(part.path) && counts(part) && isOrdered(part.changes[0]!))
        found.set(part.path, { ...difference, records: part.unit === 'blob' ? undefined : [] })
    }
    return [...found.values()].sort((a, b) => (a.path < b.path ? -1 : 1))
  }

  const isUneven = ([key, { loose }]: [string, Mask]): string[] =>
    loose[0] + loose[1] > 0 ? [(first.get(key) ?? second.get(key))!.path] : []
  // A new folder that holds only files that are left out says nothing of them.
  const parents = new Set(baseline.map(({ path }) => path.slice(0, Math.max(path.lastIndexOf('/'), 0))))
  return {
    unstable: [...new Set([...masks].flatMap(isUneven))],
    written,
    work: written.filter(({ path }) => !parents.has(path) && !isTemporary(path)),
    deviations,
    differences: (changes) => differencesIn(changes, () => true),
    shortfalls: (changes) =>
      differencesIn(changes, (part) => !isLogPart(part) || (!hasData && writtenPaths.has(part.path))),
  }
}

/** Records of no one form stand for each other. If the two runs differ even in how many, any number of them will do. */
function compareAdded(
  added: string[],
  { apply, common, loose, varies }: Mask,
): Pick<Deviation, 'extra' | 'repeated' | 'lacking'> {
  const own = varies ? added.map(apply) : added
  const surplus = without(own, common)
  const missing = without(common, own)
  const usual = new Set(surplus.length > 0 ? common : [])
  const repeated = surplus.filter((record) => usual.has(record))
  const novel = surplus.filter((record) => !usual.has(record))
  const unwritten = Array.from(
    { length: Math.min(...loose, loose[0] === loose[1] ? Infinity : 1) - novel.length },
    () => '*',
  )
  return {
    extra: loose[0] === loose[1] ? [...repeated, ...novel.slice(loose[0])] : repeated,
    repeated,
    lacking: [...missing, ...unwritten],
  }
}
