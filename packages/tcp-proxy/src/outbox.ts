import type { Writable } from 'node:stream'

/** Gathers pieces for one write. Those that lay side by side are joined again with no copy. */
export interface Outbox {
  push(bytes: Buffer): void
  flush(): void
}

export function createOutbox(stream: Writable): Outbox {
  let first: Buffer | undefined
  let length = 0

  function flush(): void {
    if (first && stream.writable)
      stream.write(length === first.length ? first : Buffer.from(first.buffer, first.byteOffset, length))
    first = undefined
  }

  return {
    flush,
    push(bytes) {
      if (bytes.length === 0) return
      if (first?.buffer === bytes.buffer && first.byteOffset + length === bytes.byteOffset)
        return void (length += bytes.length)
      flush()
      first = bytes
      length = bytes.length
    },
  }
}
