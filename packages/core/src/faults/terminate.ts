import type { ModelFault, ToolFault } from '../fault.ts'
import { RESTART_CURE } from './shared/cures.ts'

const common = {
  needs: 'terminate',
  delayMs: 10_000,
  traits: {
    effect: 'the agent got SIGTERM',
    cure: RESTART_CURE,
    cures: {
      'false-success':
        'On SIGTERM, take no new work and finish what was accepted; or store each job before accepting it, and take it up again at the start.',
    },
    needsFreshAgent: true,
    isOfAgent: true,
    races: true,
  },
  words: () => ({ message: 'the agent got SIGTERM' }),
} satisfies Partial<ToolFault>

/** A deployment ends the agent once the call's work is done. An agent that outlives the signal gets the result. */
export const terminate: ToolFault = {
  ...common,
  phase: 'execute',
  takes: ['delayMs'],
  async inject(attempt, { rule, landed }) {
    const outcome = await attempt.proceed()
    landed()
    await attempt.terminate!(rule.delayMs)
    return outcome
  },
}

export const modelTerminate: ModelFault = {
  ...common,
  phase: 'stream',
  takes: ['delayMs'],
  async inject(attempt, { rule, landed }) {
    landed()
    await attempt.terminate!(rule.delayMs)
    return attempt.signal.aborted ? { blocks: [], ending: { kind: 'cancelled' } } : undefined
  },
}
