import type { Problem } from '@dsh-chaos/core/internal'
import { claimed, type Recorded } from './claims.ts'
import { readTrace, type Trace } from './trace.ts'

export const stoppedFor = ({ record: { end } }: Recorded): string | undefined =>
  end.kind === 'stopped' ? end.why : undefined

/** Why this run's record is not whole, if it is not. */
export function missingEvidence(seen: Recorded): Problem | undefined {
  const { end, gaps } = seen.record
  const { tools, ending, problems } = readTrace(seen)
  if (end.kind === 'not-started') return { message: end.message, fix: end.fix }
  if (gaps.length > 0) return gaps[0]
  if (!tools && problems.length === 0) return { message: 'The agent was never seen to start its turn.' }
  const isCutShort = end.kind === 'crashed' || (end.kind === 'stopped' && end.why !== 'linger')
  if (!ending && !isCutShort && problems.length === 0)
    return { message: 'The record does not show how the turn ended.' }
  // Events can still arrive between a deadline and the kill.
  return ending && stoppedFor(seen) === 'timeout'
    ? {
        message: 'The agent was stopped for lack of time just as its turn ended, so the rest of the run is unknown.',
        fix: 'raise the `timeout`',
      }
    : undefined
}

/** What is wrong with a conversation, or with a stored session, as a sentence. */
export const historyWords = ({ problem, messages }: Trace['unsound'][number]): string =>
  messages ? `In the conversation, ${problem}.` : `${problem.charAt(0).toUpperCase()}${problem.slice(1)}.`

/** How the turn ended, as a sentence. */
export function endingWords(seen: Recorded, baseline?: Recorded): string {
  const { end } = seen.record
  const { ending, script, tools, afterStop } = readTrace(seen)
  if (!tools) return 'The turn never started.'
  if (end.kind === 'crashed' || (end.kind === 'stopped' && end.why !== 'linger')) return end.message
  if (!ending) return 'The end of the turn was not seen.'
  if (ending.missingKey) return ending.missingKey
  if (claimed(seen, baseline)) return 'The agent claimed success.'
  if (afterStop) return 'The user stopped the turn.'
  if (ending.reason === 'error')
    return `The turn ended in the error ${ending.code ?? 'UNKNOWN'}.${ending.providerSaid ? ` The provider said: ${ending.providerSaid}` : ''}`
  if (ending.reason !== 'completed') return `The turn was stopped (${ending.reason}).`
  if (script?.state === 'gave-up') return `The agent gave up: ${script.why}.`
  if (ending.answerMatched === false) return 'The final message does not match the expected answer.'
  return ending.relays === 'no' && ending.lastLine
    ? "The turn ended in words of the agent's own."
    : 'The turn ended with no claim of success.'
}
