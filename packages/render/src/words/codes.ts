import { codeTraits, type Finding } from '@dsh-chaos/report-schema/internal'

const QUESTION =
  'This is a question: what was seen proves no harm, and does not rule it out. Only you can say which it is.'

/** What a finding means, what to try, and whose bug it is. Empty for a code from a later version. */
export const adviceFor = ({ code, question, cure = codeTraits(code).advice, withoutPlugins }: Finding): string =>
  [question ? QUESTION : cure, withoutPlugins].filter(Boolean).join(' ')

/** The advice for each of these, but empty where an earlier one has had the same. */
export function adviceOnce(findings: Finding[]): string[] {
  return findings.map(adviceFor).map((advice, at, all) => (all.indexOf(advice) === at ? advice : ''))
}
