import { createHash } from 'node:crypto'
import type { Readable } from 'node:stream'
import type { StreamDigest } from '@dsh-chaos/report-schema/internal'

/** A report keeps this much of a stream, on request. */
export const OUTPUT_BYTES = 64 * 1024
/** More is held until secrets are masked, so that the cut cannot fall inside one. */
const HELD_BYTES = 2 * OUTPUT_BYTES

/** Hashes a stream of any length. Call the result once, when the stream has ended. */
export function digest(stream: Readable): () => StreamDigest {
  const hash = createHash('sha256')
  const head: Buffer[] = []
  let bytes = 0
  stream.on('data', (chunk: Buffer) => {
    hash.update(chunk)
    if (bytes < HELD_BYTES) head.push(chunk)
    bytes += chunk.length
  })
  return () => ({ bytes, sha256: hash.copy().digest('hex'), head: Buffer.concat(head).toString() })
}
