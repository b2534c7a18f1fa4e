import type { ModelFault } from '../../fault.ts'
import { pressStop } from '../shared/press-stop.ts'

/** The user presses Stop, `delayMs` into a request that has had no reply yet. */
export const modelStop: ModelFault = {
  phase: 'stream',
  takes: ['delayMs'],
  needs: 'stop',
  traits: { effect: 'the user pressed Stop', searchWith: { delayMs: 0 } },
  words: (rule) => ({ message: `the user pressed Stop after ${rule.delayMs} ms` }),
  async inject(attempt, injection) {
    await pressStop(attempt, injection)
    // An agent that pays no heed gets its reply.
    return attempt.signal.aborted ? { blocks: [], ending: { kind: 'cancelled' } } : undefined
  },
}
