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

const rank = ({ code }: Finding): number => (FAIL_CODES as readonly string[]).indexOf(code) >>> 0

export const byHarm = <T extends Finding>(findings: T[]): T[] => findings.toSorted((a, b) => rank(a) - rank(b))
