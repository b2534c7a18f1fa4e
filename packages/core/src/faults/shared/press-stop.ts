import type { Injection, ModelAttempt, ToolAttempt } from '../../fault.ts'
import { wait } from '../../wait.ts'

/** Presses the user's Stop after the rule's `delayMs`, and says whether the call lasted that long. */
export async function pressStop(
  attempt: ToolAttempt | ModelAttempt,
  { rule, landed, missed }: Injection,
): Promise<boolean> {
  if (!(await wait(rule.delayMs, attempt.signal, attempt.disposed))) {
    missed(`the call was cancelled before ${rule.delayMs} ms had passed; lower delayMs`)
    return false
  }
  landed()
  await attempt.stop!()
  return true
}
