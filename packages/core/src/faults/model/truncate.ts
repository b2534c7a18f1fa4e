import type { ModelFault } from '../../fault.ts'
import { firstHalf } from '../shared/first-half.ts'

/** The reply ends half-way through its last block, with the finish reason for "out of tokens". */
export const modelTruncate: ModelFault = {
  phase: 'stream',
  traits: { requires: 'result', story: { outcome: 'ok', words: 'ran out of tokens part-way' } },
  words: () => ({ message: 'the reply ran out of tokens' }),
  async inject(attempt, { landed, missed }) {
    const real = await attempt.proceed()
    const last = real.blocks.at(-1)
    if (!last || real.ending.kind !== 'complete') {
      missed('the model call gave no whole reply by itself')
      return real
    }
    const key = last.type === 'tool-call' ? 'arguments' : 'text'
    landed()
    return { blocks: real.blocks.with(-1, { ...last, [key]: firstHalf(last[key] ?? '') }), ending: { kind: 'length' } }
  },
}
