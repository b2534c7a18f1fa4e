// Responses over a WebSocket. Each message becomes a streamed request of the usual kind, so faults apply alike.
import { request, type IncomingMessage, type Server } from 'node:http'
import { duplexPair, type Duplex } from 'node:stream'
import { text } from 'node:stream/consumers'
import { parseJson } from '@dsh-chaos/core/internal'
import { createParser } from 'eventsource-parser'
import type { WebSocket } from 'ws'

const LAST_EVENT = /^(response\.(completed|incomplete|failed)|error)$/

async function pass(reply: IncomingMessage, client: WebSocket): Promise<void> {
  const { statusCode: status } = reply
  if (status !== 200)
    return client.send(JSON.stringify({ type: 'error', status, ...Object(parseJson(await text(reply))) }))
  let last = ''
  const parser = createParser({
    onEvent({ event = '', data }) {
      last = event
      client.send(data)
    },
  })
  for await (const part of reply.setEncoding('utf8')) parser.feed(part as string)
  if (!LAST_EVENT.test(last)) client.close()
}

export async function serveWebSocket(
  server: Server,
  upgrade: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): Promise<void> {
  const { WebSocketServer } = await import('ws')
  const {
    url: path,
    headers: { host, authorization = '' },
  } = upgrade
  new WebSocketServer({ noServer: true }).handleUpgrade(upgrade, socket, head, (client) => {
    client
      .on('error', () => {})
      .on('message', (message: Buffer) => {
        const [near, far] = duplexPair()
        const drop = (): void => client.terminate()
        server.emit(
          'connection',
          far.on('close', () => near.push(null)),
        )
        client.once('close', () => far.destroy())
        request({ method: 'POST', path, headers: { host, authorization }, createConnection: () => near })
          .on('response', (reply) => void pass(reply, client).catch(drop))
          .on('error', drop)
          .end(JSON.stringify({ ...Object(parseJson(message)), stream: true }))
      })
      .setMaxListeners(0)
  })
}
