const EMPTY = Buffer.alloc(0)

/** A client's bytes that are no whole message yet. Those that have been taken are never written over. */
export interface Inbox {
  bytes: Buffer
  push(chunk: Buffer): void
  take(length: number): void
}

export function createInbox(): Inbox {
  /** The room behind `bytes`. It doubles, so that a long message is copied only a few times. */
  let room = 0
  const inbox: Inbox = {
    bytes: EMPTY,
    push(chunk) {
      const { bytes } = inbox
      const length = bytes.length + chunk.length
      if (bytes.length === 0) {
        inbox.bytes = chunk
        room = 0
        return
      }
      if (chunk.length <= room) {
        inbox.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, length)
        room -= chunk.length
      } else {
        inbox.bytes = Buffer.allocUnsafeSlow(length + (room = bytes.length)).subarray(0, length)
        bytes.copy(inbox.bytes)
      }
      chunk.copy(inbox.bytes, bytes.length)
    },
    take: (length) => void (inbox.bytes = length === inbox.bytes.length ? EMPTY : inbox.bytes.subarray(length)),
  }
  return inbox
}
