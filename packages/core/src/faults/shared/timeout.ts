import type { Fault, Injection, Outcome, ToolAttempt } from '../../fault.ts'
import { failure } from './failure.ts'

const DEFAULT_TIMEOUT_MS = 30_000

export const timeoutWords: Fault['words'] = () => ({ code: 'TOOL_TIMEOUT', message: 'tool call timed out' })

/** What the caller hears when this tool really times out, unless the rule has words of its own. */
export function timedOut(attempt: ToolAttempt, injection: Injection): Outcome {
  const { rule, message } = injection
  if (rule.code !== undefined || rule.message !== undefined) return failure(injection)
  const after = `${message} after ${attempt.timeoutMs ?? DEFAULT_TIMEOUT_MS}ms`
  return attempt.stall?.()?.end ?? failure({ ...injection, message: after })
}
