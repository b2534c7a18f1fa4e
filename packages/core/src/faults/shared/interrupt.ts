import type { Injection, Outcome, ToolAttempt } from '../../fault.ts'

/** Lets as much of the work happen as the rule's `at` says, all of it by default, and then calls `interrupt`. */
export async function interruptWork(
  attempt: ToolAttempt,
  { rule: { at = 'end' }, landed }: Injection,
  interrupt: () => Promise<Outcome>,
): Promise<Outcome> {
  const work = at === 'start' ? undefined : attempt.proceed()
  await (at === 'middle' ? Promise.race([work, attempt.midway?.()]) : work)
  landed()
  return interrupt()
}
