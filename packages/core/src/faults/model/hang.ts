import type { ModelFault } from '../../fault.ts'
import { cutShort } from './cut-short.ts'

/** The stream falls silent, by default before it starts, until the caller cancels or times out. */
export const modelHang: ModelFault = {
  phase: 'stream',
  takes: ['at'],
  traits: { looksLike: 'failure', stalls: true, variants: { middle: { searchWith: { at: 'middle' } } } },
  words: () => ({ message: 'no reply' }),
  inject: (attempt, injection) => cutShort(attempt, injection, { kind: 'stall', at: injection.rule.at ?? 'start' }),
}
