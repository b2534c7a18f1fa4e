import type { ModelFault } from '../../fault.ts'
import { collect, failed, failureOf } from './finish.ts'

/** The stream closes half-way, with no end marker. */
export const modelCut: ModelFault = {
  phase: 'stream',
  words: () => ({ code: 'STREAM_CLOSED', message: 'SSE stream ended without [DONE]' }),
  async *inject(attempt, injection) {
    const chunks = await collect(attempt.proceed())
    if (chunks.some((chunk) => chunk.reason?.failure)) {
      injection.missed('the model call failed by itself')
      return yield* chunks
    }
    // Blocks are closed and usage is sent only at the end marker.
    const streamed = chunks.filter(({ type }) => type === 'block-start' || type.endsWith('-delta'))
    injection.landed()
    yield* streamed.slice(0, Math.ceil(streamed.length / 2))
    yield failed(failureOf(injection))
  },
}
