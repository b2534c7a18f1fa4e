import type { ToolFault } from '../fault.ts'

/** While the call runs, its writes to files really fail. */
export const diskFull: ToolFault = {
  phase: 'execute',
  needs: 'withFullDisk',
  traits: { effect: 'the disk was full', testsTool: { tries: 1 } },
  words: () => ({ message: 'the disk was full' }),
  inject: (attempt, { landed }) =>
    attempt.withFullDisk!(() => {
      landed()
      return attempt.proceed()
    }),
}
