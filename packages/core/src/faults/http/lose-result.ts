import type { ToolFault } from '../../fault.ts'
import { LOST_REPLY_CURE } from '../shared/cures.ts'
import { httpFailure, httpWords } from './failure.ts'

/** The service does the work, and then the connection drops. With a `status`, a gateway answers with that error. */
export const httpLoseResult: ToolFault = {
  phase: 'execute',
  takes: ['status', 'retryAfterMs'],
  traits: {
    looksLike: 'lost reply',
    requires: 'result',
    cure: LOST_REPLY_CURE,
    story: { outcome: 'error', words: 'the service did the work, the client heard that it failed' },
    variants: { 500: { searchWith: { status: 500 } } },
  },
  words: ({ status }) => httpWords(status),
  async inject(attempt, injection) {
    const real = await attempt.proceed()
    if (real.ok) return httpFailure(injection, injection.rule.status)
    injection.missed('the request failed by itself, so there was no reply to lose')
    return real
  },
}
