// The proxy that a detour's variables name. It leads a service's connections to us, and all others where they would have gone.
import http, { type IncomingMessage, type ServerResponse } from 'node:http'
import https from 'node:https'
import { connect, type Socket } from 'node:net'
import { pipeline, type Duplex } from 'node:stream'
import { forward, sendBody, streamed } from '@dsh-chaos/http-body/internal'
import { addressOf, bareHost, portOf, type Service } from '@dsh-chaos/scenario/internal'
import { detourPort, type Detour } from './detour.ts'
import { without } from './message.ts'

/** The user's own proxy for this URL, if they have one. */
function formerProxy({ former }: Detour, url: URL): URL | undefined {
  const variable = (name: string): string | undefined => former[name] || former[name.toUpperCase()]
  const exempt = (variable('no_proxy') ?? '').split(/[\s,]+/).map((name) => name.replace(/^\*?\./, ''))
  if (exempt.some((name) => name === '*' || [url.hostname, url.host].some((own) => `.${own}`.endsWith(`.${name}`))))
    return undefined
  const proxy = variable(`${url.protocol.slice(0, -1)}_proxy`) ?? variable('all_proxy')
  return proxy ? new URL(proxy.includes('://') ? proxy : `http://${proxy}`) : undefined
}

function requestTo(url: URL, options: http.RequestOptions): http.ClientRequest {
  return (url.protocol === 'https:' ? https : http).request({
    host: bareHost(url.hostname),
    port: portOf(url),
    ...options,
  })
}

function loginFor({ username, password }: URL): string[] {
  const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64')
  return username ? ['Proxy-Authorization', `Basic ${login}`] : []
}

function tunnel(detour: Detour, target: string, client: Duplex, head: Buffer): void {
  const url = new URL(`https://${target}`)
  const own = detourPort(detour, url.href)
  const proxy = own ? undefined : formerProxy(detour, url)
  function join(far: Socket): void {
    client.write('HTTP/1.1 200 Connection established\r\n\r\n')
    far.write(head)
    pipeline(client, far, client, () => far.destroy())
  }
  const refuse = (): void => void client.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')
  if (proxy) {
    requestTo(proxy, { method: 'CONNECT', path: target, headers: ['Host', target, ...loginFor(proxy)] })
      .on('connect', ({ statusCode }, far) => (statusCode === 200 ? join(far) : (far.destroy(), refuse())))
      .on('error', refuse)
      .end()
    return
  }
  const far = connect({ host: own ? '127.0.0.1' : bareHost(url.hostname), port: own ?? portOf(url), noDelay: true })
  far.once('error', refuse).on('connect', () => join(far.off('error', refuse)))
}

function passOn(detour: Detour, services: Service[], request: IncomingMessage, response: ServerResponse): void {
  const url = new URL(request.url!)
  const service = services.find((one) => one.url && addressOf(one.url) === addressOf(url.href))
  const proxy = service ? undefined : formerProxy(detour, url)
  const outgoing = requestTo(service ? new URL(service.address) : (proxy ?? url), {
    method: request.method,
    path: proxy ? url.href : url.pathname + url.search,
    headers: [...without(request.rawHeaders, /^proxy-/i), ...(proxy ? loginFor(proxy) : [])],
    agent: false,
  })
  response.on('close', () => outgoing.destroy())
  forward(outgoing, streamed(request))
    .then((reply) => sendBody(streamed(reply), response.writeHead(reply.statusCode!, reply.rawHeaders)))
    // A connection that a fault drops must be dropped for the client too.
    .catch(() => response.destroy())
}

export function createForwardProxy(detour: Detour, services: Service[]): http.Server {
  const server = http.createServer({ requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize: 2 ** 20 })
  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    try {
      passOn(detour, services, request, response)
    } catch {
      response.writeHead(400).end()
    }
  })
  server.on('connect', ({ url }: IncomingMessage, client: Duplex, head: Buffer) => {
    client.on('error', () => {})
    try {
      tunnel(detour, url!, client, head)
    } catch {
      client.destroy()
    }
  })
  return server
}
