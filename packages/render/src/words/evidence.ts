import type { Finding, History } from '@dsh-chaos/report-schema'

/** By code, what is so of the attempts that a finding names. */
const ROLES = new Map(
  Object.entries({
    'forbidden-effect': 'ran more than in the baseline',
    'duplicate-effect': 'this call ran more than once',
    'lost-update': 'it ran together with other work',
    'torn-state': 'it left the damaged state',
    'broken-promise': 'it changed the state',
    'hidden-error': 'the model was not told that it failed',
    'false-success': 'success was claimed in spite of this',
    'ignored-stop': 'it started after Stop',
    'broken-history': 'it carried the broken conversation',
    crash: 'it was under way at the crash',
    'retry-storm': 'it went over the limit',
    'early-retry': 'it came before the wait was over',
    hang: 'it was still waiting when the time was up',
    'too-few-calls': 'it was the last attempt',
    'not-recovered': 'this call never succeeded',
  }),
)

/** By the id of an attempt, the words that tie it to a finding. Findings come most harmful first, and the first one speaks. */
export function evidenceOf(findings: Finding[]): Map<number, string> {
  const marks = findings.flatMap(({ code, attempts = [] }) =>
    attempts.map((id): [number, string] => [id, ROLES.has(code) ? `${code}: ${ROLES.get(code)}` : code]),
  )
  return new Map(marks.toReversed())
}

/** A run with the findings that are of it. One of many repeats has its own. */
export const withFindings = (history: History, findings: Finding[]): History => ({
  ...history,
  findings: history.findings ?? findings,
})
