// Gives each of a server's replies to the message that it answers, and passes them on in order.
import type { Writable } from 'node:stream'
import { DROPPED, type Reply } from './call.ts'
import { createOutbox } from './outbox.ts'
import type { Message, Protocol, Substitute } from './protocols/protocol.ts'

export interface Awaited {
  message: Message | Substitute
  /** Nothing from its reply on reaches the client while this is set. */
  isHeld?: boolean
  done?(reply: Reply): void
}

export interface Replies {
  expect(awaited: Awaited): void
  receive(chunk: Buffer): void
  release(awaited: Awaited): void
  /** The client hears no more. */
  mute(): void
  /** No more will come. */
  close(): void
  /** Calls this once nothing is held. */
  whenPassed(then: () => void): void
}

export function createReplies(protocol: Protocol, client: Writable): Replies {
  const outbox = createOutbox(client)
  const awaited: Awaited[] = []
  const held: { bytes: Buffer; owner?: Awaited }[] = []
  let isMuted = false
  let isClosed = false
  let afterHeld: (() => void) | undefined
  const unanswered = protocol.isOpaque ? {} : DROPPED

  function pass(bytes: Buffer, owner?: Awaited): void {
    if (held.length > 0 || owner?.isHeld) held.push({ bytes, owner })
    else if (!isMuted) outbox.push(bytes)
  }

  function passHeld(): void {
    for (const { bytes, owner } of held.splice(0)) pass(bytes, owner)
    outbox.flush()
    if (held.length === 0) afterHeld?.()
  }

  return {
    expect: (one) => (isClosed ? one.done?.(unanswered) : void awaited.push(one)),
    receive(chunk) {
      for (let at = 0; at < chunk.length;) {
        const [first] = awaited
        const { to, reply, isPrompt } = protocol.scan(chunk, at, first?.message)
        const substitute = first && 'answer' in first.message ? first.message : undefined
        if (isPrompt || !substitute)
          pass(to - at === chunk.length ? chunk : chunk.subarray(at, to), isPrompt ? undefined : first)
        at = to
        if (!reply) continue
        if (substitute) pass(substitute.answer(reply))
        awaited.shift()!.done?.(reply)
      }
      outbox.flush()
    },
    release(one) {
      one.isHeld = false
      passHeld()
    },
    mute: () => void (isMuted = true),
    close() {
      isClosed = true
      for (const { done } of awaited.splice(0)) done?.(unanswered)
    },
    whenPassed: (then) => (held.length > 0 ? void (afterHeld = then) : then()),
  }
}
