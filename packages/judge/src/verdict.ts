import { codeTraits, type Finding, type Verdict } from '@dsh-chaos/report-schema/internal'

/** FAIL outranks INCONCLUSIVE, which outranks PASS. */
export function worst(verdicts: Verdict[]): Verdict {
  return (['FAIL', 'INCONCLUSIVE'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'PASS'
}

export function decideVerdict(findings: Pick<Finding, 'code'>[]): Verdict {
  return worst(findings.map(({ code }) => codeTraits(code).verdict ?? 'INCONCLUSIVE'))
}
