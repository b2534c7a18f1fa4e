import { randomUUID } from 'node:crypto'
import { createServer, type IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import type { StandIn } from '@dsh-chaos/report-schema/internal'
import { createHttpRelay } from './http-relay.ts'
import { openUpstream } from './open.ts'
import { relay } from './relay.ts'
import { createRoute, type RouteOptions } from './route.ts'
import { filledServer, toolName, type McpServer } from './servers.ts'
import { shimCommand } from './shim.ts'
import type { StandInContext } from './stand-in-call.ts'
import { serveStandIns } from './stand-in-server.ts'
import type { Upstream } from './upstream.ts'

/** The name of the server that offers a scenario's `tools`. */
export function standInServer(servers: { name: string }[], name = 'tools'): string {
  return servers.some((server) => server.name === name) ? standInServer(servers, `more-${name}`) : name
}

export interface ProxyOptions extends StandInContext {
  servers: (McpServer & { name: string })[]
  standIns: StandIn[]
  pipeline: RouteOptions['pipeline']
}

/** How a client reaches a server through the proxy. `url` is for a server that is on HTTP itself. */
interface ProxiedServer {
  command: string
  args: string[]
  env: Record<string, string>
  url?: string
}

export interface Proxy {
  servers: Record<string, ProxiedServer>
  /** The tools that clients have listed so far, by the names that a scenario gives them. */
  tools(): string[]
  /** The servers that no client has connected to. */
  unreached(): string[]
  /** Why the record of the calls may not be whole. */
  problems(): string[]
  close(): Promise<void>
}

/** Serves one run's servers on loopback, under a path that only that run is told. */
export async function startProxy({ servers, standIns, pipeline, ...place }: ProxyOptions): Promise<Proxy> {
  const lifetime = new AbortController()
  const secret = randomUUID()
  const names = [...servers.map(({ name }) => name), ...(standIns.length > 0 ? [standInServer(servers)] : [])]
  const entries = names.map((name, at) => {
    const server = servers[at] && filledServer(servers[at], place)
    const nameOf = (tool: string): string => (server ? toolName(name, tool) : tool)
    const route = createRoute({
      server: name,
      nameOf,
      pipeline,
      workspace: place.workspace,
      disposed: lifetime.signal,
    })
    const http = server && 'url' in server ? createHttpRelay(server, route) : undefined
    return { name, path: `/${secret}/${at}`, server, route, http, reached: false }
  })
  const upstreams = new Set<Promise<Upstream>>()
  const sockets = new Set<Duplex>()
  const relays = new Set<Promise<void>>()

  function entryFor({ url }: IncomingMessage): (typeof entries)[number] | undefined {
    const entry = lifetime.signal.aborted ? undefined : entries.find(({ path }) => path === url)
    if (entry) entry.reached = true
    return entry
  }

  async function serveStdio({ server, route }: (typeof entries)[number], socket: Duplex): Promise<void> {
    const opening = server ? openUpstream(server, place, route) : serveStandIns(standIns, place)
    upstreams.add(opening)
    const upstream = await opening
    await relay({ input: socket, output: socket }, upstream, route)
    socket.end()
  }

  const listener = createServer({ noDelay: true, requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
    // The server never sees this header, by which it would know a page that has rebound its name to loopback.
    const isForeign = !/^(127\.0\.0\.1|localhost):\d+$/.test(request.headers.host ?? '')
    const http = isForeign ? undefined : entryFor(request)?.http
    if (http) void http.handle(request, response)
    else response.writeHead(isForeign ? 403 : 404, { connection: 'close' }).end()
  })
  listener.on('upgrade', (request, socket, head) => {
    const entry = entryFor(request)
    if (!entry) return void socket.destroy()
    sockets.add(socket.on('error', () => {}))
    socket.unshift(head)
    relays.add(serveStdio(entry, socket))
  })
  const port = await place.sandbox.listen(listener)

  return {
    servers: Object.fromEntries(
      entries.map(({ name, path, http }) => [
        name,
        { ...shimCommand(port, path), env: {}, ...(http && { url: `http://127.0.0.1:${port}${path}` }) },
      ]),
    ),
    tools: () => entries.flatMap(({ route }) => route.tools()),
    unreached: () => entries.filter(({ reached }) => !reached).map(({ name }) => name),
    problems: () => entries.flatMap(({ route }) => route.problems()),
    async close() {
      lifetime.abort()
      listener.close()
      await Promise.all(entries.map(({ route }) => route.idle()))
      await Promise.all([...upstreams].map(async (upstream) => (await upstream).close()))
      for (const socket of sockets) socket.destroy()
      listener.closeAllConnections()
      for (const { http } of entries) http?.close()
      await Promise.all(relays)
    },
  }
}
