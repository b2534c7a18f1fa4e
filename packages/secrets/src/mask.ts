import { isRecord } from '@dsh-chaos/core/internal'
import { findSecrets, looksSecret, MIN_LENGTH, type Range } from './find.ts'
import { isSecretField } from './names.ts'

export const MASK = '[masked]'

export type Mask = (text: string) => string

function findRanges(spelling: string, text: string): Range[] {
  const ranges: Range[] = []
  for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + spelling.length))
    ranges.push([at, at + spelling.length])
  // A message may have been cut through it.
  for (let end = text.indexOf('…'); end >= 0; end = text.indexOf('…', end + 1)) {
    const start = text.lastIndexOf(spelling.slice(0, MIN_LENGTH), end)
    if (start >= 0 && spelling.startsWith(text.slice(start, end))) ranges.push([start, end])
  }
  return ranges
}

/** Masks these secrets, also as JSON or a URL would spell them, and those that `find` finds in each text. */
export function masker(secrets: string[], find = findSecrets): Mask {
  const spellings = new Set(
    secrets
      .filter(Boolean)
      .flatMap((secret) => [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(Buffer.from(secret).toString()),
      ]),
  )
  return (text) => {
    const ranges = [...[...spellings].flatMap((spelling) => findRanges(spelling, text)), ...find(text)]
    let masked = ''
    let done = 0
    for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
      if (start >= done) masked += text.slice(done, start) + MASK
      done = Math.max(done, end)
    }
    return masked + text.slice(done)
  }
}

/** Masks each text in some data, and the values that a field's name gives away, as in `{secret: {value: …}}`. */
export function maskData<T>(data: T, mask: Mask): T {
  function walk(value: unknown, name: string, inSecret: boolean): unknown {
    if (typeof value === 'string') {
      const isNamed = isSecretField(name) && looksSecret(name, value.replace(/^(Bearer|Basic) /, ''), true)
      return isNamed || (inSecret && /^(?=.*\d)[^\s:]{8,}$/.test(value)) ? MASK : mask(value)
    }
    const holdsSecrets = inSecret || isSecretField(name.replace(/s$/, ''))
    if (Array.isArray(value)) return value.map((item) => walk(item, name, holdsSecrets))
    if (!isRecord(value)) return value
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, walk(item, key, holdsSecrets)]))
  }
  return walk(data, '', false) as T
}
