// Ids and times differ in every run. Two runs with no fault show where they stand, and states are compared without them.
import { groupBy, hashText } from '@dsh-chaos/core/internal'
import type { Change, State, StatePart, StateRecord } from '@dsh-chaos/report-schema/internal'
import { NOW } from '../files/clock.ts'
import { PARTING } from '../files/masks.ts'
import { createNamer } from '../files/names.ts'
import { mapStates, allStates, unstableParts } from './compare.ts'

/** A shorter word that varies may be a count that outlives its run. */
const MIN_RANDOM = 6
const MIN_KNOWN_BY_LENGTH = 8

const asChanges = (states: State[]): Change[] =>
  Object.entries(Object.assign({}, ...states) as State)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, { added, timeless }]) => ({ path, timeless, was: added ? undefined : { hash: '' } }))

/** Several files of one varying name. */
function joined(parts: StatePart[]): StatePart {
  if (parts.length === 1) return parts[0]!
  return {
    hash: hashText(String(parts.map(({ hash }) => hash).sort())),
    added: true,
    binary: parts.some(({ binary }) => binary),
    byRecords: true,
    records: parts.flatMap(({ records = [] }) => ['+ (a file)', ...records]),
    folder: parts.every(({ folder }) => folder),
  }
}

/** Returns a function that gives the parts of varying names their patterns. */
export function learnNames(one: StateRecord, other: StateRecord): (record: StateRecord) => StateRecord {
  const namer = createNamer(asChanges(allStates(one)), asChanges(allStates(other)))
  return (record) => {
    const named = namer(asChanges(allStates(record)))
    return mapStates(record, (state) =>
      Object.fromEntries(
        [...groupBy(Object.keys(state), (path) => named.get(path) ?? path)].map(([name, paths]) => [
          name,
          joined(paths.map((path) => state[path]!)),
        ]),
      ),
    )
  }
}

const allRecords = (record: StateRecord): Set<string> =>
  new Set(allStates(record).flatMap((state) => Object.values(state).flatMap(({ records = [] }) => records)))

const distinctWords = (records: Set<string>): Set<string> =>
  new Set([...records].flatMap((record) => record.split(PARTING).filter((_, at) => at % 2 === 0)))

/** Puts `*` for each word that `varies`, which is also told what stands around that word. */
function replaceWords(record: string, varies: (word: string, place: string) => boolean): string {
  const pieces = record.split(PARTING)
  for (let at = 0; at < pieces.length; at += 2)
    if (varies(pieces[at]!, `${pieces[at - 2]}${pieces[at - 1]}\0${pieces[at + 1]}`)) pieces[at] = '*'
  return pieces.join('')
}

/** Returns a function that masks the words that vary. A part that has one is compared by its records, in no order. */
export function learnWords(one: StateRecord, other: StateRecord): (record: StateRecord) => StateRecord {
  const first = allRecords(one)
  const second = allRecords(other)
  const theirs = distinctWords(second)
  const fixed = new Set([...distinctWords(first)].filter((word) => theirs.has(word)))
  const places = new Set<string>()
  const lengths = new Set<number>()
  const varying = new Set(unstableParts(one, other))
  for (const record of [...first, ...second]) {
    replaceWords(record, (word, place) => {
      const isRandom = !fixed.has(word) && word.length >= MIN_RANDOM
      if (!isRandom) return false
      places.add(place)
      lengths.add(word.length)
      return true
    })
  }
  const varies = (word: string, place: string): boolean =>
    !fixed.has(word) &&
    word.length >= MIN_RANDOM &&
    (places.has(place) || (word.length >= MIN_KNOWN_BY_LENGTH && lengths.has(word.length) && /\d/.test(word)))

  const known = new WeakMap<StatePart, StatePart>()
  function masked(name: string, part: StatePart): StatePart {
    if (!part.records || part.binary) return part
    const records = places.size > 0 ? part.records.map((record) => replaceWords(record, varies)) : part.records
    const isLoose =
      varying.has(name) || records.some((record, at) => record !== part.records![at] || record.includes(NOW))
    return isLoose && part.hash
      ? { ...part, records, byRecords: true, hash: hashText(records.toSorted().join('\0')) }
      : part
  }
  const once = (name: string, part: StatePart): StatePart =>
    known.get(part) ?? known.set(part, masked(name, part)).get(part)!
  return (record) =>
    mapStates(record, (state) =>
      Object.fromEntries(Object.entries(state).map(([name, part]) => [name, once(name, part)])),
    )
}
