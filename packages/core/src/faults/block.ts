import type { ToolFault } from '../fault.ts'
import { failure } from './shared/failure.ts'

/** The work is done, and a policy then withholds the result. */
export const block: ToolFault = {
  phase: 'post',
  traits: {
    looksLike: 'lost reply',
    story: { outcome: 'error', words: 'the work happened, the agent heard that it failed' },
    changesOnlyResult: true,
  },
  words: (rule, realistic) => ({
    code: 'CHAOS_BLOCKED',
    message: realistic ? 'the result was withheld by policy' : `result blocked by chaos rule ${rule.id}`,
  }),
  async inject(attempt, injection) {
    await attempt.proceed()
    injection.landed()
    return failure(injection)
  },
}
