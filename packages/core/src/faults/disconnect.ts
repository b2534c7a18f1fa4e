import type { ToolFault } from '../fault.ts'
import { LOST_REPLY_CURE, RECONNECT_CURES } from './shared/cures.ts'
import { interruptWork } from './shared/interrupt.ts'

/** The server dies, or its connection drops, with no reply. */
export const disconnect: ToolFault = {
  phase: 'execute',
  takes: ['at', 'atWrite'],
  needs: 'disconnect',
  traits: {
    effect: 'its server was killed or, over HTTP, cut off',
    cure: LOST_REPLY_CURE,
    cures: RECONNECT_CURES,
    variants: { midway: { searchWith: { at: 'middle' }, testsTool: { tries: 5, only: true, sweeps: 'atWrite' } } },
  },
  words: () => ({ message: 'the server was killed or, over HTTP, cut off' }),
  async inject(attempt, injection) {
    const { rule, landed, missed } = injection
    if (rule.atWrite === undefined) return interruptWork(attempt, injection, () => attempt.disconnect!())
    if (!attempt.untilWrite) return (missed('atWrite needs a server on stdio, and `agent: direct`'), attempt.proceed())
    const outcome = await attempt.untilWrite(rule.atWrite, () => attempt.proceed())
    if (outcome) return (missed(`the call ended before write ${rule.atWrite}`), outcome)
    landed()
    return attempt.disconnect!()
  },
}
