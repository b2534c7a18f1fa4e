import type { ModelFault } from '../../fault.ts'
import { wait } from '../../wait.ts'
import { CANCELLED, failed } from './finish.ts'

/** The reply starts `delayMs` late, or times out if that is longer than the adapter waits. */
export const modelDelay: ModelFault = {
  phase: 'stream',
  takes: ['delayMs'],
  words: (rule) => ({ message: `delayed by ${rule.delayMs} ms` }),
  async *inject(attempt, { rule, landed, missed }) {
    const stall = attempt.stall?.()
    if (rule.delayMs > 0) landed()
    else missed('a delay of 0 ms changes nothing')
    const elapsed = await wait(Math.min(rule.delayMs, stall?.afterMs ?? Infinity), attempt.signal, attempt.disposed)
    if (attempt.signal.aborted) yield CANCELLED
    else if (elapsed && stall && stall.afterMs < rule.delayMs) yield failed(stall.end)
    else yield* attempt.proceed()
  },
}
