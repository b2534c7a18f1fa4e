import type { ToolFault } from '../fault.ts'
import { alter } from './shared/alter.ts'
import { parts, type Part } from './shared/parts.ts'

const pick = (count: number, random: number): number => Math.floor(random * count)

function swap(text: string, kind: RegExp, random: number, change: (found: string) => string): string | undefined {
  const places = [...text.matchAll(kind)]
  const place = places[pick(places.length, random)]
  return place && text.slice(0, place.index) + change(place[0]) + text.slice(place.index + place[0].length)
}

/** Never to 0, which at the start of a number would change its length or break JSON. */
const otherDigit = (digit: string): string => String((Number(digit) % 9) + 1)

function damage(value: unknown, random: number): unknown {
  if (typeof value === 'boolean') return !value
  if (typeof value === 'bigint') return value + 1n
  if (typeof value === 'number') return Number(swap(String(value), /(?<!e.*)\d/g, random, otherDigit) ?? 0)
  if (Array.isArray(value)) return value.length > 1 ? value.toSpliced(pick(value.length, random), 1) : undefined
  if (typeof value !== 'string') return undefined
  return swap(value, /\d|\btrue\b|\bfalse\b/g, random, (found) =>
    found.length === 1 ? otherDigit(found) : String(found === 'false'),
  )
}

function misspell(value: unknown, random: number): unknown {
  return typeof value === 'string' ? swap(value, /\p{L}/gu, random, (found) => (found === 'x' ? 'y' : 'x')) : undefined
}

function* corruptions(whole: unknown, random: number): Generator<unknown> {
  const all: Part[] = [...parts(whole)]
  const start = pick(all.length, random)
  // What is left of `random` after choosing the part chooses the place within it.
  const rest = random * all.length - start
  for (const change of [damage, misspell]) {
    for (const { value, replace } of [...all.slice(start), ...all.slice(0, start)]) {
      const changed = change(value, rest)
      if (changed !== undefined) yield replace(changed)
    }
  }
}

/** A success of the right shape with one thing wrong: a digit, a flag, a dropped item, or failing those a letter. */
export const corrupt: ToolFault = {
  phase: 'execute',
  takes: ['replace'],
  traits: {
    looksLike: 'wrong result',
    requires: 'result',
    silent: true,
    story: { outcome: 'ok', words: 'ran, and the agent got a wrong result as a success' },
    changesOnlyResult: true,
  },
  words: (rule) => ({ message: rule.replace === undefined ? 'result corrupted' : 'result replaced' }),
  inject(attempt, injection) {
    const { rule, random } = injection
    return alter(attempt, injection, (value) =>
      rule.replace === undefined ? corruptions(value, random) : [structuredClone(rule.replace)],
    )
  },
}
