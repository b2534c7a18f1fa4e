import type { ToolFault } from '../fault.ts'
import { pressStop } from './shared/press-stop.ts'
import { CANCEL_CURES } from './shared/cures.ts'

/** The user presses Stop, `delayMs` into the call. A quicker call's result is held until then, so that nothing races. */
export const stop: ToolFault = {
  phase: 'execute',
  takes: ['delayMs'],
  needs: 'stop',
  traits: { effect: 'the user pressed Stop', races: true, cures: CANCEL_CURES, searchWith: { delayMs: 200 } },
  words: (rule) => ({ message: `the user pressed Stop after ${rule.delayMs} ms` }),
  async inject(attempt, injection) {
    const [outcome] = await Promise.all([attempt.proceed(), pressStop(attempt, injection)])
    return outcome
  },
}
