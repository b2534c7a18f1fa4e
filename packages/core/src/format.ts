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

/** Such as `at most 1`. */
export function rangeWords({ min = 0, max }: { min?: number; max?: number }): string {
  if (max === undefined) return `at least ${min}`
  return min === max ? `exactly ${max}` : min > 0 ? `${min} to ${max}` : `at most ${max}`
}
