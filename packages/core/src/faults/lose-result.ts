import type { ToolFault } from '../fault.ts'
import { LOST_REPLY_CURE } from './shared/cures.ts'
import { fail } from './shared/failure.ts'

/** The tool does its work, but the agent hears that it failed. Exposes unsafe retries. */
export const loseResult: ToolFault = {
  phase: 'execute',
  takes: ['exitCode'],
  traits: {
    looksLike: 'lost reply',
    requires: 'result',
    cure: LOST_REPLY_CURE,
    story: { outcome: 'error', words: 'the work happened, the agent heard that it failed' },
    changesOnlyResult: true,
    variants: { timeout: { searchFills: 'code' } },
  },
  words: (rule, realistic) => ({
    code: 'CHAOS_RESULT_LOST',
    message: realistic ? 'connection closed before a response was received' : `result lost by chaos rule ${rule.id}`,
  }),
  async inject(attempt, injection) {
    const real = await attempt.proceed()
    if (real.ok) return fail(attempt, injection, () => real)
    injection.missed('the call failed by itself, so there was no result to lose')
    return real
  },
}
