import { isAbsolute, relative, resolve } from 'node:path'

export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`

export const percent = (rate: number): string => `${Number((rate * 100).toFixed(1))}%`

export const seconds = (ms: number): string => `${Number((ms / 1000).toFixed(2))} s`

export function list(items: string[], most = 8): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '')
}

export const cut = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text

const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`

export const shellCommand = (words: string[]): string => words.map(shellWord).join(' ')

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way)
}

/** A path as short as it can be from the working directory, and never one that looks like a flag. */
export function shortPath(path: string): string {
  const short = isInside(process.cwd(), resolve(path)) ? relative(process.cwd(), path) || '.' : resolve(path)
  return short.startsWith('-') ? `./${short}` : short
}
