// The changes to a reply that may answer a complaint.
import { isRecord } from '@dsh-chaos/core/internal'
import type { Complaint, Want } from './complaints.ts'
import {
  FLAGS,
  isEmptyList,
  itemFor,
  kindFor,
  kindOf,
  pathsWhere,
  valueAt,
  valueFor,
  withValue,
  type Kind,
  type Path,
} from './json.ts'

/** Of the places that a validator's paths may start from. */
const MAX_BASES = 4
const MAX_EDITS = 1000
/** By which an API names what it has made. */
const USUAL_KEYS = ['uuid', 'key', 'url', 'token', 'sid', 'ts']

/** `serial` is that of the request which it is made for. */
type Edit = (body: unknown, serial: number) => unknown

/** Edits that are tried together. Probably just one of them is needed. */
export type Remedy = Edit[]

function setting(path: Path, { kind, value }: Want): Edit {
  const key = path.findLast((one) => typeof one === 'string')
  return (body, serial) =>
    withValue(body, path, value === undefined ? valueFor(kind ?? kindFor(key ?? ''), key, serial) : value)
}

const filling =
  (path: Path, item: (serial: number) => unknown): Edit =>
  (body, serial) =>
    withValue(body, [...path, 0], item(serial))

/** Gives each object each of these keys that it lacks. */
const adding = (body: unknown, keys: string[], edit: (path: Path) => Edit): Remedy =>
  pathsWhere(body, isRecord)
    .toReversed()
    .flatMap((path) => keys.flatMap((key) => (valueAt(body, [...path, key]) === undefined ? edit([...path, key]) : [])))
    .slice(0, MAX_EDITS)

function forAbsent(body: unknown, kind: Kind, key: string | undefined, words: string[]): Remedy[] {
  const holder = (path: Path): Edit => (key ? setting([...path, key], {}) : setting(path, { kind }))
  return [pathsWhere(body, isEmptyList).map((path) => holder([...path, 0])), adding(body, words, holder)]
}

/** `words` are the keys that it may be looking for. */
export function remediesFor(complaint: Complaint, body: unknown, words: string[]): Remedy[] {
  if (complaint.type === 'absent') return forAbsent(body, complaint.kind, complaint.key, words)
  if (complaint.type === 'mistyped')
    return pathsWhere(body, (value) => kindOf(value) === complaint.from)
      .toReversed()
      .slice(0, 2 * MAX_BASES)
      .map((path) => [setting(path, { kind: complaint.to })])
  if (complaint.type === 'missing') {
    const owners = pathsWhere(body, isRecord).toReversed()
    return [owners.map((path) => setting([...path, complaint.key], complaint))]
  }
  const { fields } = complaint
  const from =
    (base: Path): Edit =>
    (start, serial) =>
      fields.reduce((own, field) => setting([...base, ...field.path], field)(own, serial), start)
  const inner = pathsWhere(body, (value) => typeof value === 'object')
    .slice(1)
    .toReversed()
  const [{ path, kind }] = fields as [(typeof fields)[number]]
  return [
    ...[[], ...inner.slice(0, MAX_BASES)].map((base) => [from(base)]),
    ...(path.length === 0 && kind ? forAbsent(body, kind, undefined, words) : []),
  ]
}

export const SUCCESS_FLAGS: Remedy = FLAGS.map((key) => setting([key], { value: true }))

/** For a program that does not say what it wants, or that takes any reply and shows nothing of it. It may be looking in a list for what is `sought`, or for a key that its error has `named`. */
export function blindRemedies(body: unknown, words: string[], sought: string[] = [], named: string[] = []): Remedy[] {
  const list = (serial: number): unknown => [itemFor(serial)]
  const atTop = (value: (serial: number) => unknown): Remedy =>
    words.flatMap((key): Edit[] =>
      isRecord(body) && !Object.hasOwn(body, key) ? [(own, serial) => withValue(own, [key], value(serial))] : [],
    )
  return [
    ...sought.map((id) => pathsWhere(body, isEmptyList).map((path) => filling(path, () => ({ id, name: id })))),
    pathsWhere(body, isEmptyList).map((path) => filling(path, itemFor)),
    SUCCESS_FLAGS,
    ...['OK', 'success'].map((value) => [setting(['status'], { value })]),
    [(own, serial) => ({ ...itemFor(serial), ...(isRecord(own) && own) })],
    [...named, ...USUAL_KEYS].flatMap((key) =>
      valueAt(body, [key]) === undefined ? setting([key], { kind: 'string' }) : [],
    ),
    [(_own, serial) => list(serial)],
    atTop(list),
    atTop(itemFor),
  ]
}
