// Any other service. A call is all that its client sends until the server next speaks.
import type { Effect } from '@dsh-chaos/core/internal'
import type { Protocol } from './protocol.ts'

const UNKNOWN: Effect = { kind: 'unknown', operation: 'BYTES' }

export function bytesProtocol(): Protocol {
  let isAnswered = true
  return {
    isOpaque: true,
    next(bytes) {
      const { length } = bytes
      if (!isAnswered) return { bytes, length }
      isAnswered = false
      return { bytes, length, ending: 'any', call: { name: 'BYTES', effect: UNKNOWN, args: () => bytes.toString() } }
    },
    scan(chunk, _from, awaited) {
      isAnswered = true
      return { to: chunk.length, reply: awaited && {} }
    },
  }
}
