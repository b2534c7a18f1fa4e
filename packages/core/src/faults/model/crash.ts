import type { ModelFault } from '../../fault.ts'
import { cutShort } from './cut-short.ts'

/** The agent is killed outright, by default half-way through a reply, and then resumed from what it had stored. */
export const modelCrash: ModelFault = {
  phase: 'stream',
  takes: ['at'],
  needs: 'crash',
  traits: { effect: 'the agent was killed', needsFreshAgent: true },
  words: () => ({ message: 'the agent was killed' }),
  inject: (attempt, injection) =>
    cutShort(attempt, injection, {
      kind: 'interrupted',
      at: injection.rule.at ?? 'middle',
      interrupt: () => attempt.crash!(),
    }),
}
