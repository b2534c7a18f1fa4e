import { codeTraits, type Finding } from '@dsh-chaos/report-schema/internal'

/** What a finding means, what to try, and whose bug it is. Empty for a code from a later version. */
export const adviceFor = ({ code, cure = codeTraits(code).advice, withoutPlugins }: Finding): string =>
  [cure, withoutPlugins].filter(Boolean).join(' ')

/** The advice for each of these, but empty where an earlier one has had the same. */
export function adviceOnce(findings: Finding[]): string[] {
  return findings.map(adviceFor).map((advice, at, all) => (all.indexOf(advice) === at ? advice : ''))
}
