import type { ModelFault } from '../../fault.ts'
import { wait } from '../../wait.ts'

/** The reply starts `delayMs` late, or never if that is longer than the caller waits. */
export const modelDelay: ModelFault = {
  phase: 'stream',
  takes: ['delayMs'],
  traits: { effect: 'it was held back first' },
  words: (rule) => ({ message: `delayed by ${rule.delayMs} ms` }),
  async inject(attempt, { rule, landed, missed }) {
    if (rule.delayMs > 0) landed()
    else missed('a delay of 0 ms changes nothing')
    if (rule.delayMs > (attempt.idleTimeoutMs?.() ?? Infinity))
      return { blocks: [], ending: { kind: 'stall', at: 'start' } }
    await wait(rule.delayMs, attempt.signal, attempt.disposed)
    return attempt.signal.aborted ? { blocks: [], ending: { kind: 'cancelled' } } : undefined
  },
}
