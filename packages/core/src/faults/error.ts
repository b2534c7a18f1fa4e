import type { ToolFault } from '../fault.ts'
import { fail } from './shared/failure.ts'

/** The attempt fails and no work is done. */
export const error: ToolFault = {
  phase: 'execute',
  takes: ['exitCode'],
  traits: {
    looksLike: 'failure',
    variants: {
      timeout: { searchFills: 'code' },
      exit: { searchWith: { exitCode: 1 }, onlyOn: 'bash' },
      always: { searchWith: { maxInjections: 'unlimited' }, onRequest: 'a lasting outage is many faults, not one' },
    },
  },
  words: (rule, realistic) => ({
    code: 'CHAOS_ERROR',
    message: realistic ? 'resource temporarily unavailable' : `error injected by chaos rule ${rule.id}`,
  }),
  inject: (attempt, injection) => fail(attempt, injection, () => attempt.proceed()),
}
