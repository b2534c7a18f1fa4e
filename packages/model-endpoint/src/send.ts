import type { ServerResponse } from 'node:http'
import { constants, Http2ServerResponse } from 'node:http2'
import { attempt } from '@dsh-chaos/core/internal'
import type { ApiError, Frame, ModelRequest, Protocol, Reply } from './protocols/protocol.ts'

type At = 'start' | 'middle' | 'end'
type How = 'close' | 'reset' | 'error'

/** The ways to answer one request. */
export interface Answer {
  whole(reply: Reply): void
  refuse(this: void, error: ApiError, retryAfterMs?: number): void
  /** Sends this much of the reply, and leaves the connection open. */
  begin(reply: Reply, at: At): void
  /** Ends a reply that has begun, with no end marker. Only a stream can carry an error. */
  cut(how: How, error: ApiError): void
}

const JSON_TYPE = { 'content-type': 'application/json' }

export function sendJson(response: ServerResponse, status: number, body: object, headers = {}): void {
  response.writeHead(status, { ...JSON_TYPE, ...headers }).end(JSON.stringify(body))
}

export function sendError(response: ServerResponse, protocol: Protocol, error: ApiError, headers = {}): void {
  sendJson(response, error.status, protocol.writeError(error), { ...protocol.errorHeaders?.(error), ...headers })
}

/** Only a plain TCP socket can be reset. */
export function reset(response: ServerResponse): void {
  if (response instanceof Http2ServerResponse) response.stream.close(constants.NGHTTP2_INTERNAL_ERROR)
  else if (!attempt(() => response.socket!.resetAndDestroy())) response.destroy()
}

const joined = (frames: Frame[]): Buffer => Buffer.concat(frames.map((one) => Buffer.from(one)))

const share = (length: number, at: At): number => (at === 'end' ? length : Math.ceil(length / 2))

export const refusing =
  (response: ServerResponse, protocol: Protocol): Answer['refuse'] =>
  (error, retryAfterMs) => {
    // The standard header counts whole seconds. The makers' clients prefer the exact one.
    const wait = retryAfterMs !== undefined && {
      'retry-after': Math.ceil(retryAfterMs / 1000),
      'retry-after-ms': retryAfterMs,
    }
    sendError(response, protocol, error, wait || {})
  }

export function answerWith(response: ServerResponse, protocol: Protocol, request: ModelRequest): Answer {
  const streamType = { 'content-type': protocol.streamType ?? 'text/event-stream', 'cache-control': 'no-cache' }

  const refuse = refusing(response, protocol)

  return {
    refuse,
    whole(reply) {
      protocol.onWhole?.(reply, request)
      if (!request.stream) return sendJson(response, 200, protocol.writeBody(reply, request))
      const { opening, content, closing } = protocol.writeStream(reply, request)
      response.writeHead(200, streamType).end(joined([...opening, ...content, ...closing]))
    },
    begin(reply, at) {
      response.writeHead(200, request.stream ? streamType : JSON_TYPE).flushHeaders()
      if (at === 'start') return
      if (request.stream) {
        const { opening, content } = protocol.writeStream(reply, request)
        response.write(joined([...opening, ...content.slice(0, share(content.length, at))]))
      } else {
        const json = JSON.stringify(protocol.writeBody(reply, request))
        response.write(json.slice(0, share(json.length - 1, at)))
      }
    },
    cut(how, error) {
      if (how === 'reset') reset(response)
      else response.end(how === 'error' ? protocol.writeErrorEvent(error) : undefined)
    },
  }
}
