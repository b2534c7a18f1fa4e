import type { ModelFault } from '../../fault.ts'
import { failed, failureOf } from './finish.ts'

/** The stream completes with nothing in it. */
export const modelEmpty: ModelFault = {
  phase: 'stream',
  words: () => ({ code: 'EMPTY_RESPONSE', message: 'model returned a completed response with no content' }),
  async *inject(_attempt, injection) {
    injection.landed()
    yield failed(failureOf(injection))
  },
}
