// Places in a reply's JSON, and values for them.
import { isRecord } from '@dsh-chaos/core/internal'
import { FORMATS, hasAny, splitWords } from '../words.ts'

export type Path = (string | number)[]
export type Kind = 'string' | 'number' | 'boolean' | 'array' | 'object' | 'null'

const MAX_DEPTH = 6

/** A service that has one of these has it in every reply. */
export const FLAGS = ['ok', 'success']

export const kindOf = (value: unknown): string =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value

export const valueAt = (body: unknown, path: Path): unknown =>
  path.reduce(
    (node: unknown, key) =>
      Object.hasOwn(Object(node) as object, key) ? (node as Record<string, unknown>)[key] : undefined,
    body,
  )

/** A copy with this value, and with whatever must hold it. */
export function withValue(body: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value
  const inner = withValue(valueAt(body, [key]), rest, value)
  if (typeof key === 'string') return { ...(isRecord(body) ? body : {}), [key]: inner }
  const items: unknown[] = Array.isArray(body) ? body : []
  return items.toSpliced(key, 1, inner)
}

/** The least nested come first. */
export function pathsWhere(body: unknown, wanted: (value: unknown) => boolean): Path[] {
  const all: Path[] = [[]]
  for (const path of all) {
    const node = valueAt(body, path)
    const keys = Array.isArray(node) ? [...node.keys()] : isRecord(node) ? Object.keys(node) : []
    if (path.length < MAX_DEPTH) all.push(...keys.map((key) => [...path, key]))
  }
  return all.filter((path) => wanted(valueAt(body, path)))
}

export const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0

/** Its words say what it probably is. */
export function kindFor(key: string): Kind {
  const words = splitWords(key).slice(-1)
  if (hasAny(words, 'ok success') || /^(is|has)[A-Z_]/.test(key)) return 'boolean'
  if (hasAny(words, 'count total number size')) return 'number'
  if (hasAny(words, 'id key name title url token text status state type message at')) return 'string'
  return /[^su]s$/.test(key) ? 'array' : 'object'
}

/** `serial` keeps the values of two requests apart. There is never a next page. */
export function valueFor(kind: Kind, key: string | number | undefined, serial: number): unknown {
  const words = splitWords(String(key ?? ''))
  if (kind === 'boolean') return hasAny(words, 'ok success')
  if (kind === 'number') return hasAny(words, 'id number') ? serial : 1
  if (kind !== 'string') return { array: [], object: {}, null: null }[kind]
  if (hasAny(words, 'next cursor offset')) return ''
  if (hasAny(words.slice(-1), 'at date time')) return FORMATS['date-time']
  if (hasAny(words.slice(-1), 'url uri')) return `${FORMATS.uri}${serial}`
  return hasAny(words, 'email') ? FORMATS.email : `${words.at(-1) ?? 'text'}${serial}`
}

/** The least that a list's item needs to show in an answer. */
export const itemFor = (serial: number): object => ({ id: `id${serial}`, name: `name${serial}` })
