/** It never ends in half of a surrogate pair. */
export function firstHalf(value: string | unknown[]): string | unknown[] {
  const half = value.slice(0, Math.floor(value.length / 2))
  return typeof half === 'string' ? half.replace(/[\uD800-\uDBFF]$/, '') : half
}
