import type { ServerResponse } from 'node:http'
import type { ApiError, ModelRequest, Protocol, Reply } from './protocols/protocol.ts'

type At = 'start' | 'middle' | 'end'
type How = 'close' | 'reset' | 'error'

/** The ways to answer one request. */
export interface Answer {
  whole(reply: Reply): void
  refuse(error: ApiError, retryAfterMs?: number): void
  /** Sends this much of the reply, and leaves the connection open. */
  begin(reply: Reply, at: At): void
  /** Ends a reply that has begun, with no end marker. Only a stream can carry an error. */
  cut(how: How, error: ApiError): void
}

const JSON_TYPE = { 'content-type': 'application/json' }
const STREAM_TYPE = { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' }

export function sendJson(response: ServerResponse, status: number, body: object, headers = {}): void {
  response.writeHead(status, { ...JSON_TYPE, ...headers }).end(JSON.stringify(body))
}

const share = (length: number, at: At): number => (at === 'end' ? length : Math.ceil(length / 2))

export function answerWith(response: ServerResponse, protocol: Protocol, request: ModelRequest): Answer {
  function refuse(error: ApiError, retryAfterMs?: number): void {
    // The standard header counts whole seconds. The makers' clients prefer the exact one.
    const wait = retryAfterMs !== undefined && {
      'retry-after': Math.ceil(retryAfterMs / 1000),
      'retry-after-ms': retryAfterMs,
    }
    sendJson(response, error.status, protocol.writeError(error), wait || {})
  }

  return {
    refuse,
    whole(reply) {
      if (!request.stream) return sendJson(response, 200, protocol.writeBody(reply, request))
      const { opening, content, closing } = protocol.writeStream(reply, request)
      response.writeHead(200, STREAM_TYPE).end([...opening, ...content, ...closing].join(''))
    },
    begin(reply, at) {
      response.writeHead(200, request.stream ? STREAM_TYPE : JSON_TYPE).flushHeaders()
      if (at === 'start') return
      if (request.stream) {
        const { opening, content } = protocol.writeStream(reply, request)
        response.write([...opening, ...content.slice(0, share(content.length, at))].join(''))
      } else {
        const json = JSON.stringify(protocol.writeBody(reply, request))
        response.write(json.slice(0, share(json.length - 1, at)))
      }
    },
    cut(how, error) {
      if (how === 'reset') response.socket?.resetAndDestroy()
      else response.end(how === 'error' ? protocol.writeErrorEvent(error) : undefined)
    },
  }
}
