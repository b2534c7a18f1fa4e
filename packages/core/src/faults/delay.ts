import type { ToolFault } from '../fault.ts'
import { wait } from '../wait.ts'
import { CANCELLED } from './shared/failure.ts'

/** The work starts `delayMs` late. */
export const delay: ToolFault = {
  phase: 'execute',
  takes: ['delayMs'],
  traits: { effect: 'it was held back first', looksLike: 'stall', defersWork: true },
  words: (rule) => ({ message: `delayed by ${rule.delayMs} ms` }),
  async inject(attempt, { rule, landed, missed }) {
    if (rule.delayMs > 0) landed()
    else missed('a delay of 0 ms changes nothing')
    await wait(rule.delayMs, attempt.signal, attempt.disposed)
    return attempt.signal.aborted ? CANCELLED : attempt.proceed()
  },
}
