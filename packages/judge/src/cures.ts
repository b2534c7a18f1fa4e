import { faultTraits, isShell } from '@dsh-chaos/core/internal'
import { codeTraits, type Finding, type Observation } from '@dsh-chaos/report-schema/internal'
import { surplusAttempts } from './evidence.ts'
import { readTrace } from './trace.ts'

const WRONG_RESULT_CURE =
  'A call seemed to succeed, but its result was wrong; check that a result is whole and makes sense before acting on it.'

const SHELL_CURE =
  'The command had done its work, and was run again. Run a command again only after an error that shows that it never started, or make it safe to repeat.'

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
  const traits = readTrace(seen).attempts.flatMap(({ target, tool, faults, ran }) =>
    ran > 0 && repeated.includes(tool) ? faults.map(({ action }) => faultTraits({ target, action })) : [],
  )
  // What cures a late commit cures the others too.
  const { cure } = traits.find(({ landsLate }) => landsLate) ?? traits.find((one) => one.cure) ?? {}
  const ofFaults = readTrace(seen).attempts.flatMap(({ target, faults }) =>
    faults.map(({ action }) => ({ action, ...faultTraits({ target, action }) })),
  )
  const curing = (action: string): string | undefined => ofFaults.find((one) => one.action === action)?.cure
  return findings.map((found) => {
    const own = found.code === 'false-success' ? curing('terminate') : mayBeRepeat(found) && curing('redeliver')
    if (own) return { ...found, cure: own }
    if (found.code === 'false-success' && onlyWrongResults(seen)) return { ...found, cure: WRONG_RESULT_CURE }
    return cure && mayBeRepeat(found) ? { ...found, cure: repeated.every(isShell) ? SHELL_CURE : cure } : found
  })
}
