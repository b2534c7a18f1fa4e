// A record is one text. One that has fields, such as a row, holds each as its name and its value.

export const FIELD = '\u001f'
export const NAME = '\u001e'
/** Between the keys that lead to a nested value. */
export const KEY = '\u001d'
/** Starts the name of a column that the database counts up by itself. */
export const SERIAL = '#'

export const field = (name: string, value: string): string => name + NAME + value

/** As a scenario spells it. Empty for a line. */
export const fieldName = (field: string): string =>
  field
    .slice(0, Math.max(field.indexOf(NAME), 0))
    .replace(SERIAL, '')
    .replaceAll(KEY, '.')

export const showRecord = (record: string): string =>
  record
    .split(FIELD)
    .map((field) => (fieldName(field) ? `${fieldName(field)}: ` : '') + field.slice(field.indexOf(NAME) + 1))
    .join(', ')

const below = (name: string, key: string): string => (name ? name + KEY + key : key)
const isNested = (node: unknown): node is object => typeof node === 'object' && node !== null
const keysOf = (node: object): string[] => Object.keys(node).sort()
const valueAt = (node: object, key: string): unknown => (node as Record<string, unknown>)[key]

/** Each plain value in some JSON, as a field. A list for which `takesList` is true is left out. */
export function jsonFields(
  node: unknown,
  name = '',
  takesList: (list: unknown[], name: string) => boolean = () => false,
  into: string[] = [],
): string[] {
  if (Array.isArray(node) && takesList(node, name)) return into
  if (!isNested(node) || (Array.isArray(node) && !node.some(isNested))) into.push(field(name, JSON.stringify(node)))
  else if (Array.isArray(node)) for (const item of node) jsonFields(item, name, takesList, into)
  else for (const key of keysOf(node)) jsonFields(valueAt(node, key), below(name, key), takesList, into)
  return into
}

/** An item is one record. Objects in a list of its own are records too, and carry its first value. */
function addItem(item: unknown, name: string, parent: string[], into: string[]): void {
  const [first] = isNested(item) ? Object.entries(item).filter(([, value]) => !isNested(value)) : []
  const own = first ? jsonFields(first[1], below(name, first[0])) : []
  function takesList(list: unknown[], at: string): boolean {
    if (list === item || (list.length > 0 && !list.some(isNested))) return false
    for (const inner of list) addItem(inner, at, own, into)
    return true
  }
  into.push([...parent, ...jsonFields(item, name, takesList)].join(FIELD))
}

/** A document's records, by section: each item of a list, and each value outside one. A list with a plain name at the top is a section. */
export function jsonRecords(document: unknown): Record<string, string[]> {
  const sections = new Map<string, string[]>([['', []]])
  function takesList(list: unknown[], name: string): boolean {
    const isSection = /^[a-z_]+$/i.test(name)
    if (isSection) sections.set(name, [])
    for (const item of list) addItem(item, isSection ? '' : name, [], sections.get(isSection ? name : '')!)
    return true
  }
  jsonFields(document, '', takesList, sections.get(''))
  return Object.fromEntries(sections)
}
