// This folder holds the sentences that every format shares. They hold users' text, which each format escapes its own way.

import { count } from '@dsh-chaos/core/internal'

export { count, groupBy, percent } from '@dsh-chaos/core/internal'

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`

export const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, '')}.`

export const distinct = <T>(items: T[]): T[] => [...new Set(items)]

/** Leaves out the parts whose condition did not hold. */
export const present = (parts: (string | false | undefined)[]): string[] =>
  parts.filter((part): part is string => Boolean(part))

/** The first `most`, and then a count of the rest. */
export function atMost(items: string[], most: number, noun: string): string[] {
  return items.length > most ? [...items.slice(0, most), `and ${count(items.length - most, `more ${noun}`)}`] : items
}
