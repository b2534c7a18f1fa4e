// What differs between two runs with no fault is masked where it stands: by its place in records of the same form.
import { without } from './bags.ts'

/** Splitting by it gives words at even places, and what parts them at odd ones. */
export const PARTING = /([\s"',;{}[\]()<>|&=]+)/

export interface Mask {
  /** The record, with `*` for each word that varies. */
  apply(record: string): string
  /** What both runs have, masked. */
  common: string[]
  /** How many more records each has, which are of no one form. */
  loose: [number, number]
  /** Some word or record differs. */
  varies: boolean
}

function recordForm(pieces: string[]): string {
  let form = ''
  for (let at = 1; at < pieces.length; at += 2) form += `${pieces[at]!.replace(/ +/g, ' ')}w`
  return form
}

function hashWord(word: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193)
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b)
}

/** By form, a sum for each word's place. It is 0 where both runs have the same words there, in whatever order. */
function wordBalance(sides: string[][]): Map<string, number[]> {
  const forms = new Map<string, { sums: number[]; counts: number[] }>()
  for (const [side, records] of sides.entries()) {
    for (const record of records) {
      const pieces = record.split(PARTING)
      const form = recordForm(pieces)
      if (!forms.has(form)) forms.set(form, { sums: pieces.map(() => 0), counts: [0, 0] })
      const { sums, counts } = forms.get(form)!
      counts[side]!++
      for (let at = 0; at < pieces.length; at += 2) sums[at] = (sums[at]! + (side ? -1 : 1) * hashWord(pieces[at]!)) | 0
    }
  }
  return new Map([...forms].flatMap(([form, { sums, counts }]) => (counts[0] === counts[1] ? [[form, sums]] : [])))
}

/** Linear in the records' length. */
export function learnMask(one: string[], other: string[]): Mask {
  const sides = [without(one, other), without(other, one)]
  if (sides.every(({ length }) => length === 0))
    return { apply: (record) => record, common: one, loose: [0, 0], varies: false }
  const balance = wordBalance(sides)
  function masked(record: string): string {
    const pieces = record.split(PARTING)
    const sums = balance.get(recordForm(pieces))
    return sums
      ? pieces.map((piece, at) => (at % 2 ? piece.replace(/ +/g, ' ') : sums[at] ? '*' : piece)).join('')
      : record
  }
  const [first, second] = sides.map((records) => records.map(masked)) as [string[], string[]]
  // "took 3" varies, and "order 7" has its form, but does not.
  const seen = new Set(first)
  function apply(record: string): string {
    const result = masked(record)
    return seen.has(result) ? result : record
  }
  const unmatched = without(first, second)
  const common = [...without(one, sides[0]!).map(apply), ...without(first, unmatched)]
  return { apply, common, loose: [unmatched.length, second.length - first.length + unmatched.length], varies: true }
}
