import type { ToolFault } from '../fault.ts'

/** The request is delivered twice, as by an at-least-once queue. The agent gets the second result. */
export const duplicate: ToolFault = {
  phase: 'execute',
  traits: {
    effect: 'it was delivered twice',
    onRequest: 'only the tool itself can make a second delivery harmless',
    cure: 'The caller sent it once, so only the receiver can cure this. Make it honour an idempotency key.',
    testsTool: { tries: 1 },
  },
  words: () => ({ message: 'delivered twice' }),
  async inject(attempt, injection) {
    const first = await attempt.proceed()
    if (attempt.signal.aborted) {
      injection.missed('the call was cancelled before it could be repeated')
      return first
    }
    injection.landed()
    return attempt.proceed({ repeat: true })
  },
}
