// Takes a connection in whichever way its client speaks: HTTP/1.1, HTTP/2 as AWS's client for Node does, or either in TLS.
import http, { type RequestListener } from 'node:http'
import http2 from 'node:http2'
import type { Duplex } from 'node:stream'
import tls from 'node:tls'

const TLS_HANDSHAKE = 0x16

/** `plain` takes our own requests. */
export type OnWebSocket = (plain: http.Server, request: http.IncomingMessage, socket: Duplex, head: Buffer) => void

export interface Front {
  take(this: void, socket: Duplex): void
  close(): void
}

export function createFront(serve: RequestListener, certificate?: tls.TlsOptions, onWebSocket?: OnWebSocket): Front {
  const sockets = new Set<Duplex>()
  const first = http.createServer({ keepAliveTimeout: 0 }, serve)
  let second: http2.Http2Server | undefined
  let secure: tls.Server | undefined

  function serverFor(start: Buffer): Pick<tls.Server, 'emit'> {
    if (certificate && start[0] === TLS_HANDSHAKE)
      return (secure ??= tls.createServer({ ...certificate, ALPNProtocols: ['http/1.1', 'h2'] }, take))
    // With a listener for upgrades, a server could no longer ignore Java's offer of HTTP/2.
    if (onWebSocket && /^GET .*^upgrade: *websocket/ims.test(start.toString('latin1', 0, 8192)))
      return http.createServer().on('upgrade', (...asked) => onWebSocket(first, ...asked))
    // The two kinds of request and response are alike in all that we use.
    return start.toString('latin1', 0, 4) === 'PRI ' ? (second ??= http2.createServer(serve as never)) : first
  }

  function take(socket: Duplex): void {
    sockets.add(socket)
    socket.on('error', () => {}).on('close', () => sockets.delete(socket))
    socket.once('data', (start: Buffer) => {
      socket.pause().unshift(start)
      const server = serverFor(start)
      server.emit('connection', socket)
      if (server instanceof http.Server) socket.resume()
    })
  }

  return { take, close: () => sockets.forEach((socket) => socket.destroy()) }
}
