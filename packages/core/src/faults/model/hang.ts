import type { ModelFault } from '../../fault.ts'
import { wait } from '../../wait.ts'
import { CANCELLED, failed } from './finish.ts'

/** The stream stays silent until the caller cancels or the adapter's idle timeout ends it. */
export const modelHang: ModelFault = {
  phase: 'stream',
  words: () => ({ message: 'no reply' }),
  async *inject(attempt, injection) {
    const stall = attempt.stall?.()
    injection.landed()
    const timedOut = await wait(stall?.afterMs ?? Infinity, attempt.signal, attempt.disposed)
    yield timedOut && stall ? failed(stall.end) : CANCELLED
  },
}
