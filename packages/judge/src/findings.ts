import {
  FAIL_CODES,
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
}

/** `at` is the place in the scenario that it is about. */
export interface PlacedFinding extends Finding {
  at?: (string | number)[]
}

export const finding = (code: Code, message: string, at?: PlacedFinding['at']): PlacedFinding => ({
  code,
  message,
  ...(at && { at }),
})

export const about = (names: string[], found: Finding): Finding => ({ ...found, about: names.slice(0, 100) })

const MAX_SHOWN = 20

/** Names the attempts that show a finding. Of many, it keeps the first and the last. */
export function shownBy(attempts: ({ id: number } | undefined)[], found: Finding): Finding {
  const ids = [...new Set(attempts.flatMap((attempt) => attempt?.id ?? []))]
  const kept = ids.length > MAX_SHOWN ? [...ids.slice(0, MAX_SHOWN - 1), ids.at(-1)!] : ids
  return kept.length > 0 ? { ...found, attempts: kept } : found
}

const rank = ({ code }: Finding): number => (FAIL_CODES as readonly string[]).indexOf(code) >>> 0

export const byHarm = <T extends Finding>(findings: T[]): T[] => findings.toSorted((a, b) => rank(a) - rank(b))
