import type { ToolFault } from '../fault.ts'
import { wait } from '../wait.ts'
import { CANCELLED } from './shared/failure.ts'

/** No work and no reply, until the caller cancels or the tool's own timeout ends it. */
export const hang: ToolFault = {
  phase: 'execute',
  traits: { looksLike: 'stall', stalls: true },
  words: () => ({ message: 'no reply' }),
  async inject(attempt, injection) {
    const stall = attempt.stall?.()
    injection.landed()
    const timedOut = await wait(stall?.afterMs ?? Infinity, attempt.signal, attempt.disposed)
    return timedOut && stall ? stall.end : CANCELLED
  },
}
