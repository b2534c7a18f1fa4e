import http, { type IncomingMessage } from 'node:http'
import { isIP, type Socket } from 'node:net'
import tls from 'node:tls'
import { ProblemError } from '@dsh-chaos/core/internal'
import { EMPTY, forward, streamed, type Body } from '@dsh-chaos/http-body/internal'
import { bareHost } from '@dsh-chaos/scenario/internal'
import { endToEnd, getHeader, replaced, without, type Headers, type HttpReply, type HttpRequest } from './message.ts'
import { requestHead } from './server.ts'

/** Below the time after which common servers close an idle connection, so that no request meets one that is closing. */
const IDLE_MS = 1000

/** What answers a service's requests. */
export interface Upstream {
  /** Settles with the head of the reply. `cancelled` closes the request's connection. */
  send(request: HttpRequest, cancelled?: AbortSignal): Promise<HttpReply>
  /** Sends the request of a WebSocket, on a connection of its own. */
  openSocket(request: HttpRequest): Promise<Socket>
  close(): void
}

/** The request reached no service, and the message says why. */
export class NotDelivered extends ProblemError {}

/** A small reply has all come with its head, and needs no stream. */
function replyBody(incoming: IncomingMessage): Body {
  if (!incoming.complete) return streamed(incoming)
  const bytes = (incoming.read() as Buffer | null) ?? EMPTY
  incoming.resume()
  return { bytes, trailers: incoming.rawTrailers }
}

/** A client of the service at `url`. A request stays addressed to its own host if `keepsHost` says so. */
export function createUpstream(
  url: URL,
  dial: () => Promise<Socket>,
  keepsHost: (host: string, request: HttpRequest) => boolean,
): Upstream {
  const to = url.origin
  const host = bareHost(url.hostname)

  async function connect(): Promise<Socket> {
    try {
      const socket = await dial()
      if (url.protocol === 'http:') return socket
      return await new Promise((resolve, reject) => {
        const secure = tls.connect({ socket, host, servername: isIP(host) ? undefined : host }, () => resolve(secure))
        secure.on('error', reject)
      })
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException
      throw new NotDelivered(`${to} cannot be reached (${code ?? message}).`)
    }
  }

  const agent = Object.assign(new http.Agent({ keepAlive: true, timeout: IDLE_MS }), {
    createConnection(_options: unknown, done: (error: unknown, socket?: Socket) => void): void {
      connect().then((socket) => done(null, socket), done)
    },
  })

  const addressed = (request: HttpRequest): Headers =>
    replaced(request.headers, 'host', (own) => (keepsHost(own.replace(/:\d+$/, ''), request) ? own : url.host))

  function readReply(incoming: IncomingMessage): HttpReply {
    const { statusCode, statusMessage, rawHeaders } = incoming
    // A redirect to the service's own address would lead the client round the proxy.
    const headers = incoming.headers.location?.startsWith(`${to}/`)
      ? replaced(rawHeaders, 'location', (location) => location.slice(to.length))
      : rawHeaders
    return { status: statusCode!, statusText: statusMessage, headers, body: replyBody(incoming) }
  }

  return {
    close: () => agent.destroy(),
    async send(request, cancelled) {
      const { method, path, body } = request
      const headers = without(endToEnd(addressed(request)), /^expect$/i)
      const isFramed = getHeader(request, 'content-length') ?? getHeader(request, 'transfer-encoding')
      // Node would send such a request in chunks.
      if (!isFramed && /^(POST|PUT|PATCH)$/.test(method)) headers.push('Content-Length', '0')
      const outgoing = http.request({ agent, method, path, headers, maxHeaderSize: 2 ** 20 })
      return readReply(await forward(outgoing, body, cancelled))
    },
    async openSocket(request) {
      const socket = await connect()
      socket.write(Buffer.concat([requestHead({ ...request, headers: addressed(request) }), request.body.bytes]))
      return socket
    },
  }
}
