import type { ToolFault } from '../fault.ts'

/** The call is in flight together with the script's next. */
export const overlap: ToolFault = {
  phase: 'execute',
  needs: 'overlap',
  traits: { effect: 'the next call ran at the same time', races: true, testsTool: { tries: 5 } },
  words: () => ({ message: 'in flight together with the next call' }),
  async inject(attempt, { landed, missed }) {
    const outcome = await attempt.overlap!(() => attempt.proceed(), landed)
    // Only the first word on an injection counts.
    missed('no call came next that it could overlap with')
    return outcome
  },
}
