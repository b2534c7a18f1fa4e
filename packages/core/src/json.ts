import { configure } from 'safe-stable-stringify'

const stable = configure({ circularValue: '[Circular]' })

export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false
  const prototype: unknown = Object.getPrototypeOf(value)
  return prototype === Object.prototype || prototype === null
}

export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** The library writes `{}` for these, which would make different calls look alike. */
function reveal(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value]
  if (value instanceof Error) return { name: value.name, message: value.message }
  return value
}

/** Key-sorted JSON of any value. Never throws. */
export function stringify(value: unknown): string {
  try {
    return stable(value, reveal) ?? 'null'
  } catch {
    return '"[Unserializable]"'
  }
}

/** Copies plain data with every string value changed. Class instances are kept as they are. */
export function mapStrings<T>(value: T, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change)) as T
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)])) as T
}

/** Undefined for text that is not JSON, which is passed on as it is. */
export function parseJson(text: { toString(): string }): unknown {
  try {
    return JSON.parse(text.toString())
  } catch {
    return undefined
  }
}
