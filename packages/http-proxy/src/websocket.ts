// The request that opens a WebSocket is a call. Its messages pass unread.
import { once } from 'node:events'
import type { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import type { AttachedRun, RecordedCall } from '@dsh-chaos/backend/internal'
import { CONNECTION_DROPPED, faultTraits, type Outcome } from '@dsh-chaos/core/internal'

const DROPPED: Outcome = { ok: false, ...CONNECTION_DROPPED }

export interface WebSocketOptions {
  client: Duplex
  /** Sends the request to the service. */
  open(this: void): Promise<Socket>
  /** The clients of all that service's WebSockets. */
  clients: Set<Duplex>
}

/** Passes the head of the service's reply on, and no more. */
async function handshake({ client, open }: WebSocketOptions): Promise<{ server: Socket; status: number }> {
  const server = (await open()).on('error', () => client.destroy())
  client.on('close', () => server.destroySoon())
  const closed = new AbortController()
  server.on('end', () => closed.abort()).on('close', () => closed.abort())
  let bytes = Buffer.alloc(0)
  while (!bytes.includes('\r\n\r\n')) {
    await once(server, 'readable', { signal: closed.signal })
    bytes = Buffer.concat([bytes, (server.read() as Buffer | null) ?? Buffer.alloc(0)])
  }
  const length = bytes.indexOf('\r\n\r\n') + 4
  client.write(bytes.subarray(0, length))
  server.unshift(bytes.subarray(length))
  return { server, status: Number(bytes.toString('latin1', 9, 12)) }
}

/** With no `call`, it takes no fault. */
export async function serveWebSocket(
  options: WebSocketOptions,
  call?: { run: AttachedRun; call: RecordedCall },
): Promise<void> {
  const { client, clients } = options
  const gone = new AbortController()
  let server: Socket | undefined
  let status: number | undefined
  clients.add(client.on('error', () => {}))
  client.on('close', () => (clients.delete(client), gone.abort()))

  async function proceed(): Promise<Outcome> {
    ;({ server, status } = await handshake(options).catch(() => ({ server: undefined, status: undefined })))
    if (!server) return DROPPED
    return status === 101
      ? { ok: true, value: undefined, original: server }
      : { ok: false, code: `HTTP_${status}`, message: '', original: server }
  }

  /** It opens, and then carries nothing either way. */
  async function goSilent(): Promise<void> {
    await proceed()
    server?.resume()
    client.resume().on('end', () => client.destroy())
  }

  const outcome = await (call?.run.pipeline.run(call.call, {
    signal: gone.signal,
    disposed: call.run.over,
    proceed,
    decided: (decision) => void (decision.injected && faultTraits(decision).stalls && goSilent()),
    async disconnect() {
      for (const other of clients) other.destroy()
      return DROPPED
    },
  }) ?? proceed())
  if (outcome.original) client.pipe(server!).pipe(client)
  else if (outcome.ok || !outcome.status) client.destroy()
  else client.end(`HTTP/1.1 ${outcome.status} Error\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`)
}
