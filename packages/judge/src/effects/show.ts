// Differences, in words and as records.
import { count, groupBy, list, showRecord } from '@dsh-chaos/core/internal'
import type { Finding, Observation, RecordChange } from '@dsh-chaos/report-schema/internal'
import type { Criteria } from '../findings.ts'
import type { Reference } from '../reference.ts'
import { inBoth, without } from './bags.ts'
import { changesBetween, type Difference } from './changes.ts'
import { compare, partName, type Deviation, type Effects, type Part } from './parts.ts'

const MAX_PARTS = 4
const MAX_RECORDS = 20

export const unitWord = (unit: Part['unit']): string =>
  unit === 'entry' ? 'line' : unit === 'file' ? 'entry' : unit === 'blob' ? 'version' : unit

/** Unless output was asked for, a report holds no request, and nothing that may come from the user's files. */
export const mayShow = ({ unit, store, change }: Part, shows: Criteria['shows']): boolean =>
  unit === 'file' || shows === 'all' || (shows === 'own' && unit !== 'request' && !(/^[~/]/.test(store) && change?.was))

/** Each state by its label, with the records in which it differs from the others: `+` for one that it added, `-` for one that it removed. */
export function showStates(
  labelled: [label: string, state: Effects][],
  shows: Criteria['shows'],
): NonNullable<Finding['states']> {
  const states = labelled.map(([, state]) => state)
  const differing = states.flatMap((state) => compare(states[0]!, state).map(({ part }) => [part.key, part] as const))
  const places = [...groupBy([...new Map(differing).values()], partName)].slice(0, MAX_PARTS)
  const isShown = states.every((state) =>
    [...state.values()].every((part) => part.unit === 'request' || mayShow(part, shows)),
  )
  const linesOf = (part: Part, state: Effects): string[] =>
    (['removed', 'added'] as const).flatMap((side) => {
      const all = (one: Effects): string[] => one.get(part.key)?.[side] ?? []
      const own = without(all(state), states.map(all).reduce(inBoth))
      if (own.length > 0 && !(isShown && mayShow(part, shows)))
        return `(${count(own.length, unitWord(part.unit))} ${side})`
      return own
        .slice(0, MAX_RECORDS)
        .map((record) => `${side === 'added' ? '+' : '-'} ${showRecord(record).replace(/\s$/, '$&⏎')}`)
    })
  function show(name: string, parts: Part[], state: Effects): string {
    const isEmptied = [...state.values()].some(
      ({ store, change }) => store === parts[0]!.store && change?.is?.bytes === 0,
    )
    if (isEmptied) return `${name}:\n(the file is empty)`
    const otherwise = parts.some(({ key }) => state.has(key)) ? '(only what all have)' : '(unchanged)'
    return `${name}:\n${parts.flatMap((part) => linesOf(part, state)).join('\n') || otherwise}`
  }
  return labelled.map(([label, state]) => ({ label, text: places.map((place) => show(...place, state)).join('\n') }))
}

/** As in `has 1 row with another attempts, and lacks 2 rows`. */
export function deviationWords(
  { part, extra, lacking, gone, kept }: Deviation,
  changed: number,
  fields: string[],
): string {
  const some = (many: number): string => count(many, unitWord(part.unit))
  const more = extra.length - changed + kept.length
  const less = lacking.length + gone.length - changed
  if (part.unit === 'file')
    return list(
      [...extra, ...kept].map((one) => `is ${one}`).concat([...lacking, ...gone].map((one) => `is not ${one}`)),
      3,
    )
  const words = [
    changed > 0 && `has ${some(changed)} with ${fields.length > 0 ? `another ${list(fields, 5)}` : 'other content'}`,
    more > 0 && `has ${some(more)} more`,
    less > 0 && `lacks ${some(less)}`,
  ]
  return words.filter(Boolean).join(', and ')
}

export interface FileDifference extends Difference {
  records?: RecordChange[]
}

/** The files that do not end as the baseline's did, logs and the like too. */
export function fileDifferences(seen: Observation, { world, baseline }: Reference): FileDifference[] {
  const files = new Map(
    changesBetween(baseline.changes, seen.changes).map((difference) => [difference.path, difference]),
  )
  const found = new Map<string, FileDifference>()
  for (const { part, usual, extra, lacking, gone, kept } of compare(
    world.everything(seen),
    world.everything(baseline),
  )) {
    const { store, unit, section } = part
    if (unit === 'request' || unit === 'connection') continue
    const change = !usual ? 'added' : part.change ? 'changed' : 'missing'
    const difference: FileDifference = found.get(store) ?? files.get(store) ?? { path: store, change }
    const theirs = new Set(extra.length > 0 ? usual?.added : [])
    const repeated = extra.filter((record) => theirs.has(record)).length
    const counts = { added: extra.length - repeated + kept.length, repeated, missing: lacking.length + gone.length }
    const records = unit === 'file' ? [] : [{ unit, section: section || undefined, ...counts }]
    found.set(store, { ...difference, records: [...(difference.records ?? []), ...records] })
  }
  return [...found.values()].sort((a, b) => (a.path < b.path ? -1 : 1))
}
