import { PassThrough } from 'node:stream'
import { parseJson } from '@dsh-chaos/core/internal'
import type { JSONRPCMessage } from '@modelcontextprotocol/client'
import { lineBatches } from './lines.ts'
import { asMessage, cancelledBy, errorFor, isResponse, isStateless, toLine, type Message } from './messages.ts'
import type { Route } from './route.ts'
import type { HttpServer } from './servers.ts'
import type { Upstream } from './upstream.ts'
import { within } from './within.ts'

const GOODBYE_MS = 1000

/** Why a request failed, with the cause that `fetch` keeps to itself. */
export function describeError(error: unknown): string {
  const { message = String(error), cause } = Object(error) as Partial<Error>
  return cause instanceof Error && !message.includes(cause.message) ? `${message}: ${cause.message}` : message
}

/** A server on streamable HTTP, for a client on stdio. */
export async function openBridge({ url, headers }: HttpServer, { answered, failed }: Route): Promise<Upstream> {
  const { StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client')
  const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } })
  const input = new PassThrough()
  const output = new PassThrough()
  const open = new Map<unknown, { request: Message; stream: AbortController; ended: Promise<void>; end(): void }>()

  function receive(message: Message): void {
    const call = isResponse(message) ? open.get(message.id) : undefined
    const revision = message.result?.protocolVersion
    if (call?.request.method === 'initialize' && typeof revision === 'string') transport.setProtocolVersion(revision)
    if (output.writable) output.write(toLine(message))
    call?.end()
  }

  /** Resolves when the request has its reply, or has been cancelled. */
  function request(message: Message): Promise<void> {
    const stream = new AbortController()
    let resolve: () => void
    const ended = new Promise<void>((settle) => (resolve = settle))
    const end = (): void => {
      open.delete(message.id)
      resolve()
    }
    const fail = (why: string): void => {
      if (!open.has(message.id)) return
      failed(why)
      receive(errorFor(message.id, -32000, why))
    }
    open.set(message.id, { request: message, stream, ended, end })
    const onRequestStreamEnd = (): void => fail('the connection closed with no reply')
    transport
      .send(message as JSONRPCMessage, { requestSignal: stream.signal, onRequestStreamEnd })
      .catch((error: unknown) => fail(describeError(error)))
    return ended
  }

  async function send(message: Message): Promise<void> {
    if (message.method && message.id !== undefined) {
      const reply = request(message)
      // What follows the handshake needs its session.
      return message.method === 'initialize' ? reply : undefined
    }
    const cancelled = open.get(cancelledBy(message))
    cancelled?.end()
    // With no sessions, closing a request's stream is what cancels it.
    if (cancelled && isStateless(cancelled.request)) return cancelled.stream.abort()
    await transport.send(message as JSONRPCMessage).catch((error: unknown) => failed(describeError(error)))
  }

  async function kill(): Promise<void> {
    for (const call of open.values()) call.end()
    await transport.close()
    output.end()
  }

  async function close(): Promise<void> {
    await within(GOODBYE_MS, Promise.allSettled([transport.terminateSession()]))
    await kill()
  }

  async function serve(): Promise<void> {
    for await (const lines of lineBatches(input)) {
      for (const value of lines.map(parseJson)) if (value !== undefined) await send(asMessage(value))
    }
    await Promise.all([...open.values()].map(({ ended }) => ended))
    await close()
  }

  transport.onmessage = (message) => {
    answered()
    receive(message)
  }
  await transport.start()
  void serve()
  return { input, output, kill, close, hasSession: () => transport.sessionId !== undefined }
}
