import type { ToolFault } from '../fault.ts'
import { failure } from './shared/failure.ts'

/** The call is refused before it starts, as by a permission check. */
export const deny: ToolFault = {
  phase: 'pre',
  traits: { looksLike: 'failure' },
  words: (rule, realistic) => ({
    code: 'CHAOS_DENIED',
    message: realistic ? 'permission denied' : `denied by chaos rule ${rule.id}`,
  }),
  async inject(_attempt, injection) {
    injection.landed()
    return failure(injection)
  },
}
