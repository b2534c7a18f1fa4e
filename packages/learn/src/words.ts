// What the names of tools and of their arguments say.
import type { ToolListing } from '@dsh-chaos/backend/internal'

/** `entityNames` and `entity_name` both give `entity` and `name`. */
export const splitWords = (text: string): string[] =>
  (
    text
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  ).map((word) => word.replace(/ies$/, 'y').replace(/(?<=..[^su])s$/, ''))

export const hasAny = (words: string[], choices: string): boolean =>
  choices.split(' ').some((word) => words.includes(word))

/** In the order in which they are tried: what removes data comes last. */
export type Role = 'reads' | 'creates' | 'changes' | 'moves' | 'removes'

const VERBS: [Role, string][] = [
  ['removes', 'delete remove clear drop purge reset wipe destroy forget truncate'],
  ['moves', 'move rename archive'],
  ['creates', 'create add new insert init make register store save'],
  ['reads', 'get list read search find describe show view fetch lookup stat info validate check count'],
]

/** A guess, which only decides the order and the first arguments. The state shows what a call really does. */
export function guessRole({ name, annotations }: Pick<ToolListing, 'name' | 'annotations'>): Role {
  if (annotations?.readOnlyHint) return 'reads'
  const roles = splitWords(name).flatMap((word) => VERBS.find(([, verbs]) => hasAny([word], verbs))?.[0] ?? [])
  return roles[0] ?? 'changes'
}

/** As a UUID, a hash, or `task-3`. */
export const looksLikeId = (text: string): boolean =>
  /^[\w-]{3,80}$/.test(text) &&
  !/^[a-z]+\d{1,3}$/i.test(text) &&
  (/^[a-z]+[-_]\d+$/i.test(text) || (text.length >= 6 && /\d/.test(text) && /[a-z]|\d{10}/i.test(text)))

export const namesId = (words: string[]): boolean => hasAny(words.slice(-1), 'id uuid guid hash etag revision token')

/** An example of each of JSON Schema's formats. */
export const FORMATS: Record<string, string> = {
  date: '2031-02-03',
  'date-time': '2031-02-03T04:05:06Z',
  email: 'someone@example.test',
  uri: 'https://example.test/',
  uuid: '00000000-0000-4000-8000-000000000000',
}
