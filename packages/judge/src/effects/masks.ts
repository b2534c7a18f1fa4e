// What differs between runs with no fault is masked where it stands: by its field, and its place in values of that form.
import { FIELD, NAME } from '@dsh-chaos/core/internal'
import type { Clock } from '@dsh-chaos/report-schema/internal'
import { without } from './bags.ts'
import { asOffset } from './clock.ts'
import { PARTING } from './records.ts'

/** A word this long that varies is no id, and may hide data, as a pickle does. */
const MAX_ID = 128
/** In a value of a form that is new, a word this long with a digit is known for an id by its length. */
const MIN_ID = 8

/** The records of one part in one run. */
export interface Sample {
  records: string[]
  clock: Clock
}

export interface Mask {
  /** The record, with `*` for what varies, and for a time that varies, its offset from the clock. */
  apply(record: string, clock: Clock): string
  /** What it masks may hold data. */
  hidesData: boolean
}

/** Pieces at even places are masked singly. */
type Splitter = (field: string) => string[]

const byWords: Splitter = (field) => field.split(PARTING)
/** For a value whose words differ even in number. A line has no such place. */
const byValues: Splitter = (field) =>
  field.includes(NAME) ? [...field.split(NAME, 1), NAME, field.slice(field.indexOf(NAME) + 1)] : []

function formOf(field: string, pieces: string[]): string {
  let form = field.slice(0, field.indexOf(NAME) + 1).replace(/[\w-]*\d[\w-]*/g, '*')
  for (let at = 1; at < pieces.length; at += 2) form += `${pieces[at]!.replace(/ +/g, ' ')}w`
  return form
}

function hashWord(word: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193)
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b)
}

/** Sums that are 0 where both runs have the same words at a place, in whatever order: as they stand, and as offsets. */
interface Balance {
  count: number
  places: { plain: number; timed: number; length: number }[]
}

function balance(sides: Sample[], split: Splitter): Map<string, Balance> {
  const forms = new Map<string, Balance>()
  function add(field: string, sign: number, clock: Clock): void {
    const pieces = split(field)
    const form = formOf(field, pieces)
    const sums = forms.get(form) ?? forms.set(form, { count: 0, places: [] }).get(form)!
    sums.count += sign
    for (let at = 0; at < pieces.length; at += 2) {
      const word = pieces[at]!
      const place = (sums.places[at] ??= { plain: 0, timed: 0, length: word.length })
      place.plain = (place.plain + sign * hashWord(word)) | 0
      place.timed = (place.timed + sign * hashWord(word.length < 5 ? word : asOffset(word, clock))) | 0
    }
  }
  for (const [side, { records, clock }] of sides.entries())
    for (const record of records) for (const field of record.split(FIELD)) add(field, side ? -1 : 1, clock)
  return new Map([...forms].filter(([, { count }]) => count === 0))
}

/** Undefined if the two are alike, or differ in nothing that it could mask. Linear in the records' length. */
function learnPlaces([one, other]: [Sample, Sample], split: Splitter): Mask | undefined {
  const sides = [
    { ...one, records: without(one.records, other.records) },
    { ...other, records: without(other.records, one.records) },
  ]
  const forms = balance(sides, split)
  const lengths = new Set(
    [...forms.values()].flatMap(({ places }) => places.flatMap(({ timed, length }) => (timed ? length : []))),
  )
  if (![...forms.values()].some(({ places }) => places.some(({ plain }) => plain))) return undefined

  function maskField(field: string, clock: Clock): string {
    const pieces = split(field)
    const places = forms.get(formOf(field, pieces))?.places
    const masked = pieces.map((piece, at) => {
      if (at % 2) return piece.replace(/ +/g, ' ')
      if (!places) return piece.length >= MIN_ID && lengths.has(piece.length) && /\d/.test(piece) ? '*' : piece
      return places[at]!.timed && places[at]!.plain ? '*' : places[at]!.plain ? asOffset(piece, clock) : piece
    })
    return pieces.length > 0 ? masked.join('') : field
  }
  const masked = (record: string, clock: Clock): string =>
    record
      .split(FIELD)
      .map((field) => maskField(field, clock))
      .join(FIELD)

  // "took 3" varies, and "order 7" has its form, but does not.
  const varying = new Set(sides[0]!.records.map((record) => masked(record, one.clock)))
  const steady = new Set(without(one.records, sides[0]!.records))
  return {
    hidesData: [...lengths].some((length) => length > MAX_ID),
    apply(record, clock) {
      const result = masked(record, clock)
      return steady.has(record) && !varying.has(result) ? record : result
    },
  }
}

/** Each pair is of two runs with no fault, and adds what the earlier ones did not show. */
export function learnMask(pairs: [Sample, Sample][]): Mask | undefined {
  const stages: Mask[] = []
  for (const pair of pairs) {
    let rest = pair
    let applied = 0
    for (const split of [byWords, byValues]) {
      for (const { apply } of stages.slice(applied))
        rest = rest.map(({ records, clock }) => ({
          clock,
          records: records.map((one) => apply(one, clock)),
        })) as typeof rest
      applied = stages.length
      const stage = learnPlaces(rest, split)
      if (stage) stages.push(stage)
    }
  }
  if (stages.length === 0) return undefined
  return {
    apply: (record, clock) => stages.reduce((result, stage) => stage.apply(result, clock), record),
    hidesData: stages.some(({ hidesData }) => hidesData),
  }
}
