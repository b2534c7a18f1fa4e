import type { ToolFault } from '../fault.ts'
import { RESTART_CURE, RESTART_CURES } from './shared/cures.ts'
import { CANCELLED } from './shared/failure.ts'
import { interruptWork } from './shared/interrupt.ts'

/** The agent is killed outright, and then resumed from what it had stored. */
export const crash: ToolFault = {
  phase: 'execute',
  takes: ['at'],
  needs: 'crash',
  traits: {
    effect: 'the agent was killed',
    cure: RESTART_CURE,
    cures: RESTART_CURES,
    needsFreshAgent: true,
    variants: { start: { searchWith: { at: 'start' } } },
  },
  words: () => ({ message: 'the agent was killed' }),
  inject: (attempt, injection) => interruptWork(attempt, injection, () => attempt.crash!().then(() => CANCELLED)),
}
