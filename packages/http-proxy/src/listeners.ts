// Where a run's clients find each service: at the proxy's own address, and at the one that the program already uses.
import type { Server } from 'node:http'
import type { Socket } from 'node:net'
import type { Problem } from '@dsh-chaos/core/internal'
import { listenAt, programAt, type Sandbox } from '@dsh-chaos/sandbox/internal'
import { portOf, type Service } from '@dsh-chaos/scenario/internal'
import type { Certificate } from '@dsh-chaos/trust/internal'
import { detourPort, type Detour } from './detour.ts'
import { createServer, type Handler } from './server.ts'

/** Finding out whose a connection is takes some milliseconds. */
const MAX_NAMED = 20

export interface Listeners {
  /** Says which client last refused the certificate or left during the handshake, and the way out. */
  refusal(): Problem | undefined
  close(): void
}

export interface ListenOptions {
  sandbox: Sandbox
  certificate?: Certificate
  detour?: Detour
  /** Clients are to be named. */
  names: boolean
  onRefusal(refusal: Problem): void
}

function refusalBy({ name, url }: Service, client: string | undefined): Problem {
  return {
    message: `${client ? `The client in \`${client}\`` : 'A client'} refused the proxy's certificate for ${new URL(url!).host}.`,
    fix: `have it trust the file at $SSL_CERT_FILE, or give it {{http.${name}}} as its base URL, which needs no certificate`,
  }
}

export async function listenFor(service: Service, handler: Handler, options: ListenOptions): Promise<Listeners> {
  const { sandbox, certificate, detour } = options
  const servers: Server[] = []
  const sockets = new Set<Socket>()
  let connections = 0
  let client: string | undefined
  let refusal: Problem | undefined

  function close(): void {
    for (const server of servers) server.close()
    for (const socket of sockets) socket.destroy()
  }

  for (const url of [service.address, ...(service.url ? [service.url] : [])].map((one) => new URL(one))) {
    const isSecure = url.protocol === 'https:'
    const server = createServer(handler, isSecure ? certificate : undefined)
    servers.push(server)
    server.prependListener('connection', (socket: Socket) => {
      sockets.add(socket.on('close', () => sockets.delete(socket)))
      // By a detour, the connection may be our own forward proxy's.
      if (isSecure && options.names && !detour && connections++ < MAX_NAMED)
        client = programAt(socket.remotePort ?? 0, sandbox.init)
    })
    server.on('tlsClientError', ({ code = '' }: NodeJS.ErrnoException) => {
      refusal = refusalBy(service, client)
      // Node's clients send no alert, and neither does one that is killed.
      if (/ALERT.*(CA|CERTIFICATE)/.test(code)) options.onRefusal(refusal)
    })
    const port = detourPort(detour, url.href)
    await listenAt(
      port ? { host: '127.0.0.1', port } : { host: url.hostname, port: portOf(url) },
      server,
      sandbox,
      `The proxy of the service "${service.name}"`,
    ).catch((error: unknown) => {
      close()
      throw error
    })
  }
  return { refusal: () => refusal, close }
}
