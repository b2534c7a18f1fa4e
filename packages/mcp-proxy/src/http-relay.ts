import { once } from 'node:events'
import http, { type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from 'node:http'
import https from 'node:https'
import { parseJson } from '@dsh-chaos/core/internal'
import { forward, sendBody, streamed } from '@dsh-chaos/http-body/internal'
import type { Sending } from './attempt.ts'
import { isEventStream, readMessage, readEvents } from './http-messages.ts'
import { describeError } from './http-bridge.ts'
import { hasRoom, TooLarge } from './lines.ts'
import {
  asMessage,
  cancellation,
  cancelledBy,
  errorFor,
  hidesToolCall,
  isResponse,
  isStateless,
  isToolCall,
  resent,
  sessionNotFound,
  type Id,
  type Message,
  type ToolCall,
} from './messages.ts'
import { BATCHED, type Route } from './route.ts'
import type { HttpServer } from './servers.ts'

/** These describe one hop, not the message. With no `accept-encoding`, replies come as text that can be read. */
const HOP_HEADERS = /^(host|connection|keep-alive|transfer-encoding|content-length|accept-encoding|expect)$/

const endToEnd = ({ headers }: IncomingMessage): OutgoingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.test(name)))

/** A reply that is held back while the rules decide what the client gets. */
interface Held {
  reply: Message
  /** Sends the server's own bytes, or another message in their place. */
  release(other?: Message): void
}

function answer(response: ServerResponse, status: number, message: Message): void {
  // A client that resumes a stream takes nothing but a stream.
  if (!response.headersSent && status === 200 && response.req.method === 'GET')
    response.writeHead(status, { 'content-type': 'text/event-stream' })
  if (response.headersSent) response.end(`event: message\ndata: ${JSON.stringify(message)}\n\n`)
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(message))
}

/**
 * Passes on what comes before the reply to `id`, and holds that. Undefined if the stream ends without one. `onEventId`
 * hears each id from which the client could resume it.
 */
async function holdReply(
  from: IncomingMessage,
  to: ServerResponse,
  id: Id,
  onEventId?: (id: string) => void,
): Promise<Held | undefined> {
  // The head waits for the first message: a client that has it could resume the stream, and get the true reply.
  const pending: Buffer[] = []
  function flush(): void {
    if (to.writableEnded) return
    if (!to.headersSent) to.writeHead(from.statusCode!, endToEnd(from))
    to.write(Buffer.concat(pending.splice(0)))
  }
  const hold = (reply: Message, bytes: Buffer): Held => ({
    reply,
    release(other) {
      if (other || (to.headersSent && !isEventStream(from))) return answer(to, 200, other ?? reply)
      pending.push(bytes)
      flush()
      to.end()
    },
  })
  if (!isEventStream(from)) {
    const bytes = await readMessage(from)
    const message = asMessage(parseJson(bytes))
    return hold(isResponse(message) ? message : errorFor(id, from.statusCode!, `HTTP ${from.statusCode}`), bytes)
  }
  for await (const { bytes, data } of readEvents(from)) {
    const message = asMessage(parseJson(data))
    if (isResponse(message) && message.id === id) {
      setImmediate(() => from.resume())
      return hold(message, bytes)
    }
    pending.push(bytes)
    const [, eventId] = /^id: ?(.+)/m.exec(bytes.toString()) ?? []
    if (eventId) onEventId?.(eventId)
    if (data !== '') flush()
    await hasRoom(to)
  }
  flush()
  return undefined
}

export interface HttpRelay {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>
  close(): void
}

/** A reverse proxy in front of a server on streamable HTTP. Only tool calls are touched. */
export function createHttpRelay(server: HttpServer, route: Route): HttpRelay {
  const protocol = new URL(server.url).protocol === 'https:' ? https : http
  const agent = new protocol.Agent({ keepAlive: true })
  const expired = new Set<unknown>()
  const callers = new Map<string, AbortController>()
  /** The streams on which clients listen for the server's own messages, with their sessions. */
  const listening = new Map<ServerResponse, unknown>()
  /** One for each call whose work has yet to land. */
  const late: Promise<unknown>[] = []
  /** The calls whose streams the server has closed, by their session and the last event. */
  const paused = new Map<string, (request: IncomingMessage, response: ServerResponse) => void>()
  let repeats = 0

  /** A server that has forgotten a session holds no stream of it open, which would keep some clients from exiting. */
  function expire(session: unknown): void {
    expired.add(session)
    for (const [stream, own] of listening) if (own === session) stream.destroy()
  }

  async function askServer(
    request: IncomingMessage,
    body: Buffer | string,
    signal?: AbortSignal,
  ): Promise<IncomingMessage> {
    const headers = { ...endToEnd(request), ...server.headers }
    const outgoing = protocol.request(server.url, { method: request.method, headers, agent })
    const incoming = await forward(outgoing, { bytes: typeof body === 'string' ? Buffer.from(body) : body }, signal)
    if (incoming.statusCode! < 300) route.answered()
    else route.failed(`it answered with HTTP ${incoming.statusCode}`)
    return incoming
  }

  /** Makes a call that no client waits for. */
  async function sendAlone(request: IncomingMessage, call: ToolCall): Promise<Message | undefined> {
    try {
      const from = await askServer(request, JSON.stringify(call))
      const bodies = isEventStream(from) ? readEvents(from) : [{ data: await readMessage(from) }]
      for await (const { data } of bodies) {
        const message = asMessage(parseJson(data))
        if (isResponse(message) && message.id === call.id) return message
      }
    } catch (error) {
      route.problem(`a late call of ${call.params.name} failed: ${describeError(error)}`)
    }
    return undefined
  }

  async function intercept(
    request: IncomingMessage,
    first: ServerResponse,
    call: ToolCall,
    body: Buffer,
  ): Promise<void> {
    const session = request.headers['mcp-session-id']
    const key = JSON.stringify([session, call.id])
    const caller = new AbortController()
    const dropped = new AbortController()
    callers.set(key, caller)
    const watched = (stream: ServerResponse): ServerResponse =>
      stream.on('close', () => stream.writableEnded || dropped.signal.aborted || caller.abort())
    let response = watched(first)
    let held: Held | undefined

    /** A server may close a call's stream, and give the reply when the client comes back for it. */
    async function replyTo(id: Id, from: IncomingMessage, closes: AbortSignal): Promise<Held | undefined> {
      let last: string | undefined
      for (let stream = from; ;) {
        const found = await holdReply(stream, response, id, (eventId) => (last = eventId))
        if (found || last === undefined) return found
        response.end()
        const again = await new Promise<IncomingMessage>((resolve) =>
          paused.set(JSON.stringify([session, last]), (resuming, to) => ((response = watched(to)), resolve(resuming))),
        )
        stream = await askServer(again, '', closes)
      }
    }

    async function send(signal: AbortSignal, { repeat, args }: Sending): Promise<Message | undefined> {
      const id = repeat ? `${call.id}/repeat-${++repeats}` : call.id
      // With no sessions, closing the request's stream is what cancels it.
      const closes = [caller.signal, dropped.signal, ...(isStateless(call) ? [signal] : [])]
      const incoming = askServer(
        request,
        repeat || args ? JSON.stringify(resent(call, id, args)) : body,
        AbortSignal.any(closes),
      )
      const holding = incoming.then((from) => replyTo(id, from, AbortSignal.any(closes)))
      try {
        const result = await Promise.race([holding, once(signal, 'abort').then(() => undefined)])
        if (!signal.aborted && !result)
          route.problem(`the stream of a call of ${call.params.name} ended before its reply`)
        if (signal.aborted && !caller.signal.aborted && !isStateless(call)) {
          const accepted = await askServer(request, JSON.stringify(cancellation(id)))
          accepted.resume()
        }
        held = repeat ? undefined : result
        return result?.reply
      } catch (error) {
        if (error instanceof TooLarge) route.problem(error.message)
        return undefined
      }
    }

    const reply = await route.call(call, caller.signal, {
      send,
      detach: () => route.keepOpen(late, () => sendAlone(request, resent(call, `${call.id}/repeat-${++repeats}`))),
      async disconnect() {
        dropped.abort()
        response.destroy()
      },
      expire: session === undefined ? undefined : () => expire(session),
    })
    callers.delete(key)
    if (caller.signal.aborted || response.writableEnded) response.end()
    else if (!reply && expired.has(session)) answer(response, 404, sessionNotFound(call.id))
    else if (!reply) response.destroy()
    else if (held) held.release(reply === held.reply ? undefined : reply)
    else answer(response, 200, reply)
    if (!held) dropped.abort()
  }

  async function passOn(
    request: IncomingMessage,
    response: ServerResponse,
    message: Message,
    body: Buffer,
  ): Promise<void> {
    const gone = new AbortController()
    if (request.method === 'GET') listening.set(response, request.headers['mcp-session-id'])
    response.on('close', () => {
      listening.delete(response)
      if (!response.writableEnded) gone.abort()
    })
    const incoming = await askServer(request, body, gone.signal)
    if (message.method === 'tools/list') {
      const held = await holdReply(incoming, response, message.id as Id)
      if (!held) return void response.end()
      route.listed(held.reply)
      return held.release()
    }
    sendBody(streamed(incoming), response.writeHead(incoming.statusCode!, endToEnd(incoming)))
  }

  return {
    close: () => agent.destroy(),
    async handle(request, response) {
      try {
        const body = await readMessage(request)
        const value = parseJson(body)
        const message = asMessage(value)
        const session = request.headers['mcp-session-id']
        if (expired.has(session)) return answer(response, 404, sessionNotFound(message.id))
        if (request.method === 'DELETE' && late.length > 0) {
          // The session must outlive that work, and the client must not have to wait for it.
          response.end()
          return void (await Promise.all(late).then(() => askServer(request, body))).resume()
        }
        const place = JSON.stringify([session, request.headers['last-event-id']])
        const resume = paused.get(place)
        if (resume) return (paused.delete(place), resume(request, response))
        if (hidesToolCall(value)) route.problem(BATCHED)
        callers.get(JSON.stringify([session, cancelledBy(message)]))?.abort()
        await (isToolCall(message)
          ? intercept(request, response, message, body)
          : passOn(request, response, message, body))
      } catch (error) {
        if (!(error instanceof TooLarge)) {
          route.failed(describeError(error))
          return void response.destroy()
        }
        route.problem(error.message)
        if (!response.headersSent) response.setHeader('connection', 'close')
        answer(response, 413, errorFor(null, -32600, error.message))
      }
    },
  }
}
