// A list of records is a bag: order does not count, and repeats do.

/** Those of `all` that are left once each of `taken` has removed one that is equal. */
export function without(all: string[], taken: string[]): string[] {
  let from = 0
  let end = 0
  const shorter = Math.min(all.length, taken.length)
  while (from < shorter && all[from] === taken[from]) from++
  while (from + end < shorter && all.at(-1 - end) === taken.at(-1 - end)) end++
  const rest = all.slice(from, all.length - end)
  if (rest.length === 0) return rest
  const counts = new Map<string, number>()
  for (const record of taken.slice(from, taken.length - end)) counts.set(record, (counts.get(record) ?? 0) + 1)
  return rest.filter((record) => {
    const left = counts.get(record)
    if (left) counts.set(record, left - 1)
    return !left
  })
}

/** Those that both have. */
export const inBoth = (one: string[], other: string[]): string[] => without(one, without(one, other))

export const isSameBag = (one: string[], other: string[]): boolean =>
  one.length === other.length && without(one, other).length === 0
