import type { Observation } from '@dsh-chaos/report-schema/internal'
import { traceOf, type UserTurn } from './trace.ts'

type Recorded = Pick<Observation, 'record'>

export const stoppedFor = ({ record: { end } }: Recorded): string | undefined =>
  end.kind === 'stopped' ? end.why : undefined

/** Why this run's record is not whole, if it is not. */
export function missingEvidence(seen: Recorded): string | undefined {
  const { end, gaps } = seen.record
  const { tools, ending, problems } = traceOf(seen)
  if (end.kind === 'not-started') return end.message
  if (gaps.length > 0) return gaps[0]
  if (!tools && problems.length === 0) return 'The agent was never seen to start its turn.'
  const isCutShort = end.kind === 'crashed' || (end.kind === 'stopped' && end.why !== 'linger')
  if (!ending && !isCutShort && problems.length === 0) return 'The record does not show how the turn ended.'
  // Events can still arrive between a deadline and the kill.
  return ending && stoppedFor(seen) === 'timeout'
    ? 'The agent was stopped for lack of time just as its turn ended, so the rest of the run is unknown. Raise the timeout.'
    : undefined
}

function claims({ ending, script }: UserTurn): boolean {
  if (ending?.reason !== 'completed' || script?.state === 'gave-up') return false
  return ending.answerMatched ?? script?.state === 'finished'
}

export const claimed = (seen: Recorded): boolean => claims(traceOf(seen))

/** An earlier turn ended with its work openly left undone. */
export const gaveUpEarlier = (seen: Recorded): boolean =>
  traceOf(seen).earlierTurns.some(({ ending, script }) => ending?.reason !== 'completed' || script?.state === 'gave-up')

/** How the turn ended, as a sentence. */
export function endingWords(seen: Recorded): string {
  const { end } = seen.record
  const { ending, script, tools, afterStop } = traceOf(seen)
  if (!tools) return 'The turn never started.'
  if (end.kind === 'crashed' || (end.kind === 'stopped' && end.why !== 'linger')) return end.message
  if (!ending) return 'The end of the turn was not seen.'
  if (ending.missingKey) return ending.missingKey
  if (afterStop && !claimed(seen)) return 'The user stopped the turn.'
  if (ending.reason === 'error') return `The turn ended in the error ${ending.code ?? 'UNKNOWN'}.`
  if (ending.reason !== 'completed') return `The turn was stopped (${ending.reason}).`
  if (script?.state === 'gave-up') return `The agent gave up: ${script.why}.`
  if (ending.answerMatched === false) return 'The final message does not match the expected answer.'
  return claimed(seen) ? 'The agent claimed success.' : 'The turn ended with no claim of success.'
}
