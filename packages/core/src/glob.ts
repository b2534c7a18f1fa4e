import { Minimatch } from 'minimatch'

const PLAIN = /[\w-]/
const PRIVATE_USE = 0xe000

/**
 * Compiles a glob in which only `*` and `?` are special. minimatch reads names as paths, so every other
 * character is swapped for a meaningless one before it sees them.
 */
export function compileGlob(glob: string): (name: string) => boolean {
  if (!/[*?]/.test(glob)) return (name) => name === glob
  const alphabet = [...new Set(glob)]
  const disguise = (char: string): string =>
    PLAIN.test(char) ? char : String.fromCharCode(PRIVATE_USE + alphabet.indexOf(char) + 1)
  const pattern = Array.from(glob.replace(/\*+/g, '*'), (char) => ('*?'.includes(char) ? char : disguise(char)))
  // The leading letter lets `*` match an empty name.
  const matcher = new Minimatch(`x${pattern.join('')}`)
  return (name) => matcher.match(`x${Array.from(name, disguise).join('')}`)
}

export function matchesEveryName(glob: string): boolean {
  return glob.includes('*') && /^\**\??\**$/.test(glob)
}
