import type { Socket } from 'node:net'
import { TLSSocket, type SecureContext } from 'node:tls'

/** How long a client has to read our last words. */
const LINGER_MS = 1000
const TLS_HANDSHAKE = 0x16

/** A connection that a client has made to us. */
export interface Client {
  /** What it speaks its protocol on, inside TLS if it has asked for that. */
  socket: Socket
  /** Fires when it leaves. */
  gone: AbortSignal
  /** Its next bytes, which stay unread. Undefined if it leaves first. */
  peek(length: number): Promise<Buffer | undefined>
  startTls(): void
  /** Starts TLS if its next bytes do. */
  acceptTls(): Promise<void>
  reset(): void
  end(lastWords?: Buffer | string): void
}

export function createClient(raw: Socket, secureContext: SecureContext | undefined): Client {
  const gone = new AbortController()
  const leave = (): void => gone.abort()
  const watched = (socket: Socket): Socket => socket.on('error', leave).on('close', leave).on('end', leave)

  const client: Client = {
    socket: watched(raw),
    gone: gone.signal,
    async peek(length) {
      const { socket } = client
      while (socket.readableLength < length && socket.readable && !gone.signal.aborted)
        await new Promise<void>((resolve) => {
          const go = (): void => (socket.off('readable', go).off('close', go).off('end', go), resolve())
          socket.on('readable', go).on('close', go).on('end', go).read(length)
        })
      const bytes = socket.read(length) as Buffer | null
      if (bytes) socket.unshift(bytes)
      return bytes?.length === length ? bytes : undefined
    },
    startTls: () =>
      void (client.socket = watched(
        new TLSSocket(raw, { isServer: true, secureContext, ALPNCallback: ({ protocols }) => protocols[0] }),
      )),
    async acceptTls() {
      if ((await client.peek(1))?.[0] === TLS_HANDSHAKE) client.startTls()
    },
    reset: () => void (raw.destroyed || (raw.writableEnded ? raw.destroy() : raw.resetAndDestroy())),
    end(lastWords = '') {
      if (client.socket.writable) client.socket.end(lastWords)
      client.socket.resume()
      setTimeout(() => raw.destroy(), LINGER_MS).unref()
    },
  }
  return client
}
