import type { ModelFault } from '../../fault.ts'

/** The agent's own writes to files fail, from this request until its next, or the end of the turn. */
export const modelDiskFull: ModelFault = {
  phase: 'stream',
  needs: 'fillOwnDisk',
  traits: { effect: "the agent's own disk was full until its next request", needsFreshAgent: true },
  words: () => ({ message: "the agent's own disk was full" }),
  async inject(attempt, { landed }) {
    await attempt.fillOwnDisk!(true)
    landed()
    return undefined
  },
}
