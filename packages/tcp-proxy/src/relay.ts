// One connection, from its client to its server. With no fault, nothing waits for a reply, and bytes pass unchanged.
import { once } from 'node:events'
import type { Socket } from 'node:net'
import { wait } from '@dsh-chaos/core/internal'
import { DROPPED, MAX_MESSAGE_BYTES, type Exchange, type Reply, type TcpCall } from './call.ts'
import type { Client } from './client.ts'
import { createInbox } from './inbox.ts'
import { createOutbox } from './outbox.ts'
import { ProtocolError, type Message, type Protocol } from './protocols/protocol.ts'
import { createReplies, type Awaited } from './replies.ts'

/** How long a server has to close, once it has been sent all; and to reply, where it may never do so. */
const PATIENCE_MS = 1000

export interface RelayOptions {
  client: Client
  server: Socket
  protocol: Protocol
  /** Undefined if the call only has to pass. */
  claim(this: void, call: TcpCall): ((exchange: Exchange) => void) | undefined
  /** Opens another connection to the server. */
  dial(): Promise<Socket>
  /** The server is given something to do. */
  onWork(): void
  /** The client has sent what cannot be relayed. */
  onProblem(what: string): void
}

/** Gives the way to end the connection as a server that shuts down would. */
export function relay({ client, server, protocol, claim, ...hooks }: RelayOptions): () => Promise<void> {
  const { socket } = client
  const inbox = createInbox()
  const outbox = createOutbox(server)
  const replies = createReplies(protocol, socket)
  /** A call is being decided on, or is held back for later. */
  let isWaiting = false
  let isCut = false
  let isStalled = false

  function deliver(awaited: Awaited): void {
    const { message } = awaited
    if (message.call || protocol.isOpaque) hooks.onWork()
    if (message.ending) replies.expect(awaited)
    outbox.push(message.bytes)
  }

  function nextMessage(): Message | undefined {
    try {
      const message = inbox.bytes.length > 0 ? protocol.next(inbox.bytes) : undefined
      if (message) inbox.take(message.length)
      return message
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error
      hooks.onProblem(error.message)
      inbox.take(inbox.bytes.length)
      return void drop()
    }
  }

  function pump(): void {
    for (let message; !isWaiting && (message = nextMessage());) {
      const attend = message.call && !isCut ? claim(message.call) : undefined
      isWaiting = !!attend
      if (attend) attend(exchangeFor(message))
      else deliver({ message })
    }
    outbox.flush()
    if (!isWaiting && (isCut || client.gone.aborted)) endServer()
    if (server.writableNeedDrain || inbox.bytes.length > MAX_MESSAGE_BYTES) socket.pause()
    else if (socket.isPaused()) socket.resume()
  }

  function endServer(): void {
    const cancel = isStalled && protocol.cancel?.()
    isStalled = false
    // A server that sleeps does not notice that its client has left, and would keep its locks.
    if (cancel)
      hooks.dial().then(
        (other) =>
          void other
            .on('error', () => {})
            .end(cancel)
            .resume(),
        () => {},
      )
    server.end()
  }

  async function serverClosed(): Promise<void> {
    const late = AbortSignal.timeout(PATIENCE_MS)
    if (!server.destroyed) await once(server.resume(), 'close', { signal: late }).catch(() => server.destroy())
  }

  async function cut(): Promise<void> {
    isCut = true
    replies.mute()
    endServer()
    await serverClosed()
  }

  const drop = (): Promise<void> => cut().then(client.reset)

  function exchangeFor(message: Message): Exchange {
    const awaited: Awaited = { message }
    let isDetached = false
    function send(sent: Message, holds = false): Promise<Reply> {
      const replied = new Promise<Reply>((done) =>
        deliver(Object.assign(awaited, { message: sent, isHeld: holds, done })),
      )
      isWaiting = false
      queueMicrotask(pump)
      return protocol.isOpaque && holds ? Promise.race([replied, wait(PATIENCE_MS).then(() => ({}))]) : replied
    }
    async function sendLate(): Promise<Reply> {
      const reply = await send(message, protocol.isOpaque)
      await serverClosed()
      return reply
    }
    function detach(): () => Promise<Reply> {
      isDetached = isCut = true
      replies.mute()
      client.reset()
      return sendLate
    }
    async function stall(): Promise<Reply> {
      isStalled = true
      const reply = await send(protocol.stalling!(message))
      isStalled = false
      return reply
    }
    return {
      gone: client.gone,
      send: (holds) => send(message, holds),
      release: () => replies.release(awaited),
      refuse(refusal) {
        const substitute = protocol.failing?.(message, refusal)
        void (substitute ? send(substitute) : drop())
        return substitute ? { error: substitute.error } : DROPPED
      },
      stall: protocol.stalling && stall,
      detach: message.needsClient ? undefined : detach,
      drop: async () => (isDetached ? undefined : drop()),
    }
  }

  socket.on('data', (chunk: Buffer) => {
    if (isCut) return
    inbox.push(chunk)
    pump()
  })
  socket
    .on('drain', () => server.resume())
    .on('close', () => void server.resume())
    .resume()
  client.gone.addEventListener('abort', pump)
  server.on('data', (chunk: Buffer) => {
    replies.receive(chunk)
    if (socket.writableNeedDrain) server.pause()
  })
  server.on('drain', pump).on('error', () => isCut || client.reset())
  server.on('end', () => (protocol.isOpaque && !isCut ? replies.whenPassed(() => socket.end()) : server.destroy()))
  server.on('close', () => {
    replies.close()
    if (!isCut) replies.whenPassed(() => socket.destroySoon())
  })
  pump()

  return async () => {
    if (isCut) return
    const lastWords = protocol.farewell?.()
    await cut()
    client.end(lastWords)
  }
}
