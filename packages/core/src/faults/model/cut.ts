import type { ModelFault } from '../../fault.ts'
import { cutShort } from './cut-short.ts'

/** The stream ends with no end marker, by default half-way. */
export const modelCut: ModelFault = {
  phase: 'stream',
  takes: ['at', 'how'],
  traits: {
    effect: 'the reply broke off',
    requires: 'result',
    variants: {
      reset: { searchWith: { at: 'end', how: 'reset' } },
      error: { searchWith: { at: 'end', how: 'error' } },
      middle: { searchWith: { at: 'middle', how: 'reset' } },
    },
  },
  words: ({ how = 'close' }) => ({
    message: {
      close: 'SSE stream ended without [DONE]',
      reset: 'connection reset by peer',
      error: 'Internal server error',
    }[how],
  }),
  inject(attempt, injection) {
    const { at = 'middle', how = 'close', code } = injection.rule
    return cutShort(attempt, injection, { kind: 'cut', at, how, code, message: injection.message })
  },
}
