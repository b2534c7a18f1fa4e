import { hashText } from '@dsh-chaos/core/internal'

const MAX_LINES = 50

const wordyLines = (text: string): string[] =>
  text
    .slice(-65_536)
    .split('\n')
    .filter((line) => /[\p{L}\d]/u.test(line))
    .slice(-MAX_LINES)
    .map((line) => line.trim())

/** The last that has a word in it. */
export const lastLine = (text: string): string => wordyLines(text).at(-1) ?? ''

/** Enough to tell whether two answers say the same, and not what they say. Numbers and ids are left out. */
export const lineHashes = (text: string): string[] =>
  wordyLines(text).map((line) => hashText(line.replace(/[\w-]+/g, (word) => (/\d/.test(word) ? '0' : word))))
