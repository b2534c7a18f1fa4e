import { CANCELLED, type CallAttempt, type Outcome } from '@dsh-chaos/core/internal'
import type { Message } from './messages.ts'
import { EXPIRED, NO_REPLY, type ResultCodec } from './results.ts'
import { watchWrites } from './write-watch.ts'

/** Work that has written no file by now is taken to be under way. */
const MIDWAY_MS = 250

export interface Sending {
  /** It is not the client's own request, so it needs an id of its own. */
  repeat?: boolean
  /** In place of the client's. */
  args?: unknown
}

/** The way of one call to its server. */
export interface Link {
  /** Undefined if `signal` cancels the call, or the connection ends with no reply. */
  send(signal: AbortSignal, how: Sending): Promise<Message | undefined>
  /** Keeps the way to the server open, whatever the client does, and gives the way to make the call later. */
  detach(): () => Promise<Message | undefined>
  disconnect?(): Promise<void>
  abandon?(): Promise<void>
  /** Only where the connection has a session. */
  expire?(): void
  /** Makes the server's writes to files fail, until the result is called. */
  fillDisk?(): Promise<() => Promise<void>>
}

interface Surroundings {
  signal: AbortSignal
  disposed: AbortSignal
  workspace: string
}

/** A call on a link, as faults take it. Call `release` when it has ended. */
export function attemptOn(
  link: Link,
  codec: ResultCodec,
  { signal: caller, disposed, workspace }: Surroundings,
): CallAttempt & { release(): void } {
  const { disconnect, abandon, expire, fillDisk } = link
  let stopWatching: (() => void) | undefined

  async function withFullDisk(work: () => Promise<Outcome>): Promise<Outcome> {
    const freeDisk = await fillDisk!()
    return work().finally(freeDisk)
  }

  async function expireSession(): Promise<Outcome> {
    expire!()
    return EXPIRED
  }

  return {
    signal: caller,
    disposed,
    refuses: codec.refuses,
    textOf: codec.textOf,
    withFullDisk: fillDisk && withFullDisk,
    expire: expire && expireSession,
    release: () => stopWatching?.(),
    async proceed({ signal = caller, ...how } = {}) {
      const reply = signal.aborted ? undefined : await link.send(signal, how)
      return reply ? codec.toOutcome(reply) : signal.aborted ? CANCELLED : NO_REPLY
    },
    detach() {
      const send = link.detach()
      return () => send().then((reply) => (reply ? codec.toOutcome(reply) : NO_REPLY))
    },
    disconnect: disconnect && (() => disconnect().then(() => NO_REPLY)),
    abandon: abandon && (() => abandon().then(() => NO_REPLY)),
    midway: () =>
      new Promise((resolve) => {
        stopWatching = watchWrites(workspace, resolve)
        setTimeout(resolve, MIDWAY_MS).unref()
      }),
  }
}
