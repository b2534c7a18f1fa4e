import { faultTraits, isShell } from '@dsh-chaos/core/internal'
import { codeTraits, type Finding, type Observation } from '@dsh-chaos/report-schema/internal'
import { surplusAttempts } from './evidence.ts'
import { readTrace } from './trace.ts'

const WRONG_RESULT_CURE =
  'A call seemed to succeed, but its result was wrong; check that a result is whole and makes sense before acting on it.'

const SHELL_CURE =
  'The command had done its work, and was run again. Run a command again only after an error that shows that it never started, or make it safe to repeat.'

const SUMMARY_CURE =
  'The summary of the conversation failed. Keep the history until there is a summary to replace it, or ask for one again.'

/** No error was swallowed, since there was none. */
function onlyWrongResults(seen: Observation): boolean {
  const { attempts } = readTrace(seen)
  const kinds = attempts.flatMap(({ target, faults }) =>
    faults.map(({ action }) => faultTraits({ target, action }).looksLike),
  )
  return (
    kinds.length > 0 &&
    kinds.every((kind) => kind === 'wrong result') &&
    attempts.every(({ outcome }) => outcome !== 'error')
  )
}

/** Gives harms the cure that fits their fault, as where a faulted call's work was done again. */
export function withCures<T extends Finding>(findings: T[], seen: Observation, baseline: Observation): T[] {
  const mayBeRepeat = ({ code }: Finding): boolean => !!codeTraits(code).mayBeRepeat
  const repeated = findings.some(mayBeRepeat) ? surplusAttempts(seen, baseline).map(({ tool }) => tool) : []
  const faulted = readTrace(seen).attempts.flatMap(({ target, faults, ...attempt }) =>
    faults.map(({ action }) => ({ ...attempt, traits: faultTraits({ target, action }) })),
  )
  const ofRepeats = faulted.flatMap(({ tool, ran, traits }) =>
    (ran > 0 && repeated.includes(tool)) || (traits.isOfAgent && repeated.length > 0) ? traits : [],
  )
  // What cures a late commit cures the others too.
  const { cure } = ofRepeats.find(({ landsLate }) => landsLate) ?? ofRepeats.find((one) => one.cure) ?? {}

  function cureOf(found: Finding): string | undefined {
    const { code } = found
    if (cure && mayBeRepeat(found)) return repeated.every(isShell) ? SHELL_CURE : cure
    const own = faulted.find(({ traits }) => traits.cures?.[code])?.traits.cures![code]
    if (own) return own
    if (code === 'false-success' && onlyWrongResults(seen)) return WRONG_RESULT_CURE
    const isOfSummary = faulted.at(-1)?.purpose === 'compaction'
    if (isOfSummary && (mayBeRepeat(found) || code === 'not-recovered')) return SUMMARY_CURE
    return undefined
  }
  return findings.map((found) => {
    const fitting = cureOf(found)
    return fitting ? { ...found, cure: fitting } : found
  })
}
