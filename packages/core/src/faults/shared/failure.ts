import type { Injection, Outcome, ToolAttempt } from '../../fault.ts'

/** What a call reports when its caller cancels it. */
export const CANCELLED: Outcome = { ok: false, code: 'ABORTED', message: 'tool call aborted' }

export function failure({ code, message, rule }: Injection): Outcome {
  return { ok: false, code, message, exitCode: rule.exitCode }
}

/** Delivers the rule's failure, or the result of `otherwise` if this tool cannot fail that way. */
export async function fail(
  attempt: ToolAttempt,
  injection: Injection,
  otherwise: () => Outcome | Promise<Outcome>,
): Promise<Outcome> {
  const why = attempt.refuses?.(failure(injection))
  if (why) injection.missed(why)
  else injection.landed()
  return why ? otherwise() : failure(injection)
}
