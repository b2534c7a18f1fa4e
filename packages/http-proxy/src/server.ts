import http, { type IncomingMessage, type ServerResponse } from 'node:http'
import https from 'node:https'
import type { Duplex } from 'node:stream'
import { EMPTY, readBody, sendBody, type Body } from '@dsh-chaos/http-body/internal'
import type { Certificate } from '@dsh-chaos/trust/internal'
import { MAX_BODY_BYTES } from './content.ts'
import { endToEnd, without, type HttpReply, type HttpRequest } from './message.ts'

/** A request is held back for so long, or until it is this large, so that a usual one is known whole. */
const HOLD_MS = 100
const HOLD_BYTES = 2 ** 20

export interface Handler {
  /** Rules read bodies or send them twice, so each is awaited in full, up to the limit. */
  readsBodies(): boolean
  /** `gone` fires if the client leaves. With no reply, its connection is dropped. */
  answer(request: HttpRequest, gone: AbortSignal): Promise<HttpReply | undefined>
  /** Takes over the connection of a WebSocket. */
  tunnel(request: HttpRequest, client: Duplex): void
}

function requestBody(request: IncomingMessage, readsBodies: boolean): Body | Promise<Body> {
  const { 'content-length': length = '0', 'transfer-encoding': chunked } = request.headers
  if (!chunked && length === '0') return { bytes: EMPTY }
  return readsBodies ? readBody(request, MAX_BODY_BYTES) : readBody(request, HOLD_BYTES, chunked ? HOLD_MS : undefined)
}

const toRequest = ({ method, url, rawHeaders }: IncomingMessage, body: Body): HttpRequest => ({
  method: method!,
  path: url!,
  headers: rawHeaders,
  body,
})

export const requestHead = ({ method, path, headers }: HttpRequest): Buffer =>
  Buffer.from(
    `${method} ${path} HTTP/1.1\r\n${headers.map((text, at) => text + (at % 2 ? '\r\n' : ': ')).join('')}\r\n`,
    'latin1',
  )

async function serve(handler: Handler, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const gone = new AbortController()
  response.on('close', () => response.writableFinished || gone.abort())
  const body = await requestBody(request, handler.readsBodies())
  const reply = await handler.answer(toRequest(request, body), gone.signal)
  if (!reply || gone.signal.aborted) {
    reply?.body.rest?.destroy()
    return void response.destroy()
  }
  // A client may not read the reply until it has sent all of its request.
  if (body.rest?.listenerCount('data') === 0) body.rest.resume()
  if (reply.body.rest) response.on('close', () => reply.body.rest!.destroy())
  response.sendDate = false
  sendBody(
    reply.body,
    response.writeHead(reply.status, reply.statusText, without(endToEnd(reply.headers), /^transfer-encoding$/i)),
  )
}

/** A server that takes connections from anywhere, and has no timeout of its own. */
export function createServer(handler: Handler, certificate?: Certificate): http.Server {
  const options = { requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize: 2 ** 20, requireHostHeader: false }
  const server = certificate ? https.createServer({ ...options, ...certificate }) : http.createServer(options)
  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    serve(handler, request, response).catch(() => response.destroy())
  })
  server.on('upgrade', (incoming: IncomingMessage, socket: Duplex, bytes: Buffer) => {
    const request = toRequest(incoming, { bytes })
    if (/websocket/i.test(incoming.headers.upgrade!)) return handler.tunnel(request, socket)
    // An offer of HTTP/2, as Java's client makes with each request, is declined by reading the request again without it.
    const headers = without(request.headers, /^(upgrade|connection|http2-settings)$/i)
    socket.unshift(Buffer.concat([requestHead({ ...request, headers }), bytes]))
    server.emit(certificate ? 'secureConnection' : 'connection', socket)
  })
  return server
}
