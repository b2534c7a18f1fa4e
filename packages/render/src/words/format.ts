// This folder holds the sentences that every format shares. They hold users' text, which each format escapes its own way.

import { count } from '@dsh-chaos/core/internal'

export { count, percent } from '@dsh-chaos/core/internal'

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`

export const distinct = <T>(items: T[]): T[] => [...new Set(items)]

/** Leaves out the parts whose condition did not hold. */
export const present = (parts: (string | false | undefined)[]): string[] =>
  parts.filter((part): part is string => Boolean(part))

/** The first `most`, and then a count of the rest. */
export function atMost(items: string[], most: number, noun: string): string[] {
  return items.length > most ? [...items.slice(0, most), `and ${count(items.length - most, `more ${noun}`)}`] : items
}

export function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item])
  return groups
}
