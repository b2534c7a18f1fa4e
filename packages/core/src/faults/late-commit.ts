import type { ToolFault } from '../fault.ts'
import { LATE_COMMIT_CURE } from './shared/cures.ts'
import { timedOut, timeoutWords } from './shared/timeout.ts'

/** The caller hears a timeout while the request is still on its way. Whoever looks now finds nothing. */
export const lateCommit = (hear = timedOut): ToolFault => ({
  phase: 'execute',
  takes: ['landsAfter'],
  needs: 'landLater',
  traits: {
    requires: 'result',
    landsLate: true,
    cure: LATE_COMMIT_CURE,
    variants: { next: { searchWith: { landsAfter: 1 } } },
  },
  words: timeoutWords,
  async inject(attempt, injection) {
    attempt.landLater!(injection.rule.landsAfter)
    injection.landed()
    return hear(attempt, injection)
  },
})
