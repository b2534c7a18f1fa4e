import { isRecord } from './json.ts'

/** Arguments nest little, and may be circular. */
const MAX_DEPTH = 8

interface Found {
  length: number
  halved(): unknown
}

function longest(value: unknown, depth: number): Found | undefined {
  if (depth > MAX_DEPTH || !(Array.isArray(value) || isRecord(value))) return undefined
  const list = Array.isArray(value) ? (value as unknown[]) : undefined
  let best = list && { length: list.length, halved: (): unknown => list.slice(0, Math.floor(list.length / 2)) }
  for (const [key, item] of Object.entries(value).sort(([a], [b]) => (list ? 0 : a < b ? -1 : 1))) {
    const inner = longest(item, depth + 1)
    if (!inner || inner.length <= (best?.length ?? 0)) continue
    const halved = (): unknown =>
      list ? list.with(Number(key), inner.halved()) : { ...(value as object), [key]: inner.halved() }
    best = { length: inner.length, halved }
  }
  return best
}

/** The arguments, with their longest list cut to its first half. Undefined if no list has two items. */
export function halfOf(args: unknown): unknown {
  const found = longest(args, 0)
  return found && found.length > 1 ? found.halved() : undefined
}

/** Under an idempotency key, half a list would be kept as the whole request, which no real failure does. */
export const isBatch = (args: unknown): boolean =>
  (longest(args, 0)?.length ?? 0) > 1 && !Object.keys(args as object).some((key) => /idempot/i.test(key))
