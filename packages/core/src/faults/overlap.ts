import type { ToolFault } from '../fault.ts'

/** The call is in flight together with another of the script's. */
export const overlap: ToolFault = {
  phase: 'execute',
  takes: ['ahead'],
  needs: 'overlap',
  traits: {
    effect: 'another call ran at the same time',
    races: true,
    testsTool: { tries: 5 },
    variants: { pairs: { testsTool: { tries: 2, only: true, sweeps: 'ahead', onlyWrites: true } } },
  },
  words: () => ({ message: 'in flight together with another call' }),
  async inject(attempt, { rule, landed, missed }) {
    const outcome = await attempt.overlap!(() => attempt.proceed(), landed, rule.ahead ?? 1)
    // Only the first word on an injection counts.
    missed('no call came next that it could overlap with')
    return outcome
  },
}
