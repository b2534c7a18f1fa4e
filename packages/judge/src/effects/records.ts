// The fields and the words of a record, and how two records differ.
import { FIELD, fieldName, KEY, NAME } from '@dsh-chaos/core/internal'

/** Splitting by it gives words at even places, and what parts them at odd ones. */
export const PARTING = new RegExp(`([\\s"',;{}[\\]()<>|&=${FIELD}${NAME}${KEY}]+)`)
/** With more on each side, records are paired in their order. */
const MAX_SEARCHED = 200

export const splitWords = (record: string): string[] => record.split(PARTING).filter((_, at) => at % 2 === 0)

export const isNumber = (word: string): boolean => /^-?\d{1,9}(\.\d+)?$/.test(word)

export const withoutFields = (record: string, isLeftOut: (field: string) => boolean): string =>
  record
    .split(FIELD)
    .filter((field) => !isLeftOut(field))
    .join(FIELD)

export type Pair = [usual: string, own: string]

/** The words that differ, or undefined if the records are of two forms. What the first has masked is no difference. */
export function differingWords([usual, own]: Pair): Pair[] | undefined {
  const theirs = splitWords(usual)
  const ours = splitWords(own)
  if (theirs.length !== ours.length) return undefined
  return theirs.flatMap((word, at): Pair[] => (word === ours[at] || word === '*' ? [] : [[word, ours[at]!]]))
}

/** The names of the fields that only one has, or has with that value. */
export function differingFields(pair: Pair): string[] {
  const [theirs, ours] = pair.map((record) => new Set(record.split(FIELD))) as [Set<string>, Set<string>]
  return [...new Set([...theirs, ...ours].filter((field) => theirs.has(field) !== ours.has(field)).map(fieldName))]
}

/** Gives as many of `own` as it can the one of `usual` that is most like it. `fits` may turn a pair down. */
export function pairUp(usual: string[], own: string[], fits: (shared: number) => boolean = () => true): Pair[] {
  if (usual.length * own.length > MAX_SEARCHED ** 2)
    return usual.slice(0, own.length).map((record, at) => [record, own[at]!])
  const values = (record: string): string[] =>
    record
      .split(FIELD)
      .flatMap((field) => (field.includes(NAME) && record.includes(FIELD) ? field : splitWords(field).filter(Boolean)))
  const free = own.map((record) => ({ record, values: new Set(values(record)) }))
  return usual.flatMap((record): Pair[] => {
    const wanted = values(record)
    const shares = free.map((other) => wanted.filter((value) => other.values.has(value)).length)
    const most = Math.max(...shares)
    return free.length > 0 && fits(most) ? [[record, free.splice(shares.indexOf(most), 1)[0]!.record]] : []
  })
}

/** By how much the one number in which two records differ has moved. */
export function movedBy(pair: Pair): number | undefined {
  const [words, ...more] = differingWords(pair) ?? []
  return words?.every(isNumber) && more.length === 0 ? Number(words[1]) - Number(words[0]) : undefined
}
