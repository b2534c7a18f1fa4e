import type { ToolFault } from '../fault.ts'
import { timedOut, timeoutWords } from './shared/timeout.ts'

/** The caller hears a timeout while the request is still on its way. Whoever looks now finds nothing. */
export const lateCommit = (hear = timedOut): ToolFault => ({
  phase: 'execute',
  takes: ['landsAfter'],
  needs: 'landLater',
  traits: {
    requires: 'result',
    landsLate: true,
    cure: 'The first try was still on its way, so looking before the retry cannot cure this. Send one idempotency key with every try, or do not try again.',
    variants: { next: { searchWith: { landsAfter: 1 } } },
  },
  words: timeoutWords,
  async inject(attempt, injection) {
    attempt.landLater!(injection.rule.landsAfter)
    injection.landed()
    return hear(attempt, injection)
  },
})
