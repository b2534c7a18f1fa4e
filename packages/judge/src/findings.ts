import type { Problem } from '@dsh-chaos/core/internal'
import {
  codeRank,
  type Code,
  type Expect,
  type Finding,
  type ModelKind,
  type Step,
} from '@dsh-chaos/report-schema/internal'

/** What a scenario asks of its runs. */
export interface Criteria {
  expect: Expect
  timeoutMs: number
  model: ModelKind
  script?: Step[]
  /** The user's first message. */
  task: string
  /** The script makes the calls itself, and the stores are read around each in every run. */
  isDirect: boolean
  /** Which records a report may show: all, those that cannot come from the user's files, or none. */
  shows: 'all' | 'own' | 'none'
}

/** `at` is the place in the scenario that it is about. */
export interface PlacedFinding extends Finding {
  at?: (string | number)[]
}

export function finding(code: Code, said: string | Problem, at?: PlacedFinding['at']): PlacedFinding {
  const { message, fix } = typeof said === 'string' ? { message: said } : said
  return { code, message, ...(fix && { fix }), ...(at && { at }) }
}

/** Adds what else is known of its cause. */
export function withHints<T extends Finding>(found: T, hints: Problem[]): T {
  const fix = [found, ...hints].flatMap((one) => one.fix ?? []).join('; ')
  return {
    ...found,
    message: [found.message, ...hints.map(({ message }) => message)].join(' '),
    ...(fix && { fix }),
  }
}

export const withAbout = (names: string[], found: Finding): Finding => ({ ...found, about: names.slice(0, 100) })

const MAX_SHOWN = 20

/** Names the attempts that show a finding. Of many, it keeps the first and the last. */
export function shownBy(attempts: ({ id: number } | undefined)[], found: Finding): Finding {
  const ids = [...new Set(attempts.flatMap((attempt) => attempt?.id ?? []))]
  const kept = ids.length > MAX_SHOWN ? [...ids.slice(0, MAX_SHOWN - 1), ids.at(-1)!] : ids
  return kept.length > 0 ? { ...found, attempts: kept } : found
}

export const byHarm = <T extends Finding>(findings: T[]): T[] =>
  findings.toSorted((a, b) => codeRank(a.code) - codeRank(b.code))

/** Equal for findings that one can stand for: those of one code, or that ask the same question. */
export const doubtKey = ({ code, question }: Finding): string => `${code} ${JSON.stringify(question)}`
