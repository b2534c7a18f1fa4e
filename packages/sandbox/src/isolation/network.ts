// A sandbox has a loopback of its own. What it may reach outside is relayed by us, one address at a time.
import type { Socket as Datagrams } from 'node:dgram'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, isIP, type Server, type Socket } from 'node:net'
import { attempt, compileGlob } from '@dsh-chaos/core/internal'
import { addressOf, bareHost, isLoopback } from '@dsh-chaos/scenario/internal'
import { NO_SANDBOX, type Sandbox } from '../sandbox.ts'
import { connectionsIn, lostPacketsIn, unixListenersIn } from './connections.ts'
import type { Holder } from './holder.ts'
import { startPorts, type Ports } from './ports.ts'
import { RESOLV_CONF, serveNames } from './resolver.ts'

export const WEB_PORTS = [80, 443]
/** Any more share one address. */
const MAX_NAMES = 50

/** Resets a connection once its client has spoken, or had time to. Node's `fetch` may never settle after an earlier reset. */
export function turnAway(socket: Socket): void {
  const reset = (): void => void (socket.destroyed || socket.resetAndDestroy())
  socket
    .on('error', () => {})
    .once('data', reset)
    .setTimeout(500, reset)
}

export interface Network extends Pick<
  Sandbox,
  'listen' | 'connect' | 'route' | 'allow' | 'reach' | 'connections' | 'unixListeners' | 'takeStrays' | 'noteVisit'
> {
  /** The names that the run has looked up, and at which nothing answers. Only since a server of ours has listened. */
  strayNames(): string[]
  /** Prepares the address of each such name, before the run is told it. */
  onStrayName(prepare: (name: string, address: string) => Promise<void>): void
  /** Hears of each request to such a name that was taken, and not served. */
  onTurnedAway(listener: (origin: string) => void): void
  /** Takes a port's connections, until the sandbox closes. */
  decoy(port: number, host: string, onConnection: (socket: Socket) => void): Promise<unknown>
  /** How many packets went nowhere, while nothing resolved names. */
  lostPackets(): number
  isUsed(): boolean
  close(): void
}

export function createNetwork(holder: Holder, overwrite: Sandbox['overwrite']): Network {
  let started: Ports | undefined
  const ports = (): Ports => (started ??= startPorts(holder))
  const routes = new Map<string, Promise<string>>()
  const reached = new Map<string, Promise<number>>()
  const relays: Server[] = []
  const sockets = new Set<Socket>()
  /** By `ip:port`, where we listen: for a relay, the address that it leads to. */
  const ours = new Map<string, string | undefined>()
  const listening = new Set<number>()
  const strays = new Map<string, Promise<string>>()
  let prepareStray: Parameters<Network['onStrayName']>[0] | undefined
  let taker: { ports: number[]; take(socket: Socket): void } | undefined
  let onTurnedAway: ((origin: string) => void) | undefined
  /** By name, whether every request to it was served. */
  const served = new Map<string, boolean>()
  let resolver: Promise<Datagrams | undefined> | undefined
  let hosts = attempt(() => readFileSync('/etc/hosts', 'utf8')) ?? ''

  function track(socket: Socket): Socket {
    sockets.add(socket)
    return socket.on('close', () => sockets.delete(socket)).on('error', () => {})
  }

  function relayTo(open: () => Promise<Socket>): Server {
    const relay = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
      track(near)
      open().then(
        (far) => {
          track(far).on('error', () => near.resetAndDestroy())
          near.on('close', () => far.destroySoon())
          near.pipe(far).pipe(near)
        },
        () => turnAway(near),
      )
    })
    relays.push(relay)
    return relay
  }

  async function lookUp(name: string): Promise<string> {
    if (/(^|\.)localhost$/.test(name)) return '127.0.0.1'
    const known = routes.get(name) ?? [...routes].find(([glob]) => compileGlob(glob)(name))?.[1] ?? strays.get(name)
    const address = `127.78.0.${strays.size + 1}`
    if (known || strays.size === MAX_NAMES) return known ?? address
    return strays.set(name, openStray(name, address)).get(name)!
  }

  async function openStray(name: string, address: string): Promise<string> {
    await Promise.allSettled((taker?.ports ?? []).map((port) => decoy(port, address, (socket) => taker!.take(socket))))
    await prepareStray?.(name, address)
    return address
  }

  function decoy(port: number, host: string, onConnection: (socket: Socket) => void): Promise<number> {
    relays.push(createServer({ noDelay: true }, (socket) => onConnection(track(socket))))
    return listen(relays.at(-1)!, port, host)
  }

  /** It needs the helper that opens ports, so a run in which we serve nothing is spared it. */
  async function startResolver(): Promise<Datagrams> {
    const [socket] = await Promise.all([
      ports().open('udp', 53, '127.0.0.1'),
      overwrite('/etc/resolv.conf', RESOLV_CONF).catch(() => {}),
    ])
    serveNames(socket.unref(), lookUp)
    return socket
  }

  async function listen(server: Server, port = 0, host = '127.0.0.1'): Promise<number> {
    await (resolver ??= startResolver().catch(() => undefined))
    await once(server.listen(await ports().open('listen', port, host)), 'listening')
    const own = (server.address() as { port: number }).port
    ours.set(`${host}:${own}`, undefined)
    return own
  }

  async function connect(port: number, host: string): Promise<Socket> {
    const socket = await ports().open('connect', port, bareHost(host))
    return Object.assign(socket.setNoDelay(), { allowHalfOpen: true })
  }

  async function addRoute(host: string, number: number): Promise<string> {
    if (isIP(bareHost(host))) {
      await holder.administer(['ip', 'address', 'add', bareHost(host), 'dev', 'lo'])
      return bareHost(host)
    }
    const address = `127.77.${number >> 8}.${number & 255}`
    if (host.includes('*')) return address
    const others = hosts.split('\n').filter((line) => !line.split(/\s+/).includes(host) || line.includes('localhost'))
    await overwrite('/etc/hosts', (hosts = [`${address} ${host}`, ...others].join('\n')))
    return address
  }

  async function route(host: string): Promise<string> {
    if (isLoopback(host)) return isIP(bareHost(host)) ? bareHost(host) : '127.0.0.1'
    return routes.get(host) ?? routes.set(host, addRoute(host, routes.size + 1)).get(host)!
  }

  return {
    strayNames: () => [...strays.keys()].filter((name) => !served.get(name)),
    onStrayName: (prepare) => void (prepareStray = prepare),
    onTurnedAway: (listener) => void (onTurnedAway = listener),
    takeStrays: (ports, take) => void (taker = { ports, take }),
    noteVisit(origin, isServed) {
      const name = URL.parse(origin)?.hostname
      if (name) served.set(name, isServed && served.get(name) !== false)
      if (name && !isServed) onTurnedAway?.(origin)
    },
    decoy,
    lostPackets: () => (resolver ? 0 : lostPacketsIn(holder.pid)),
    isUsed: () => started !== undefined || routes.size > 0,
    listen,
    connect,
    route,
    connections: () =>
      connectionsIn(holder.pid, listening).flatMap(({ id, host, port, isOpen }) => {
        const address = ours.has(`${host}:${port}`) ? ours.get(`${host}:${port}`) : `localhost:${port}`
        return address ? { id, address, isOpen } : []
      }),
    unixListeners: () => unixListenersIn(holder.pid),
    async allow(address) {
      const [, host = '', given] = /^(.*?)(?::(\d+))?$/.exec(address)!
      const near = await route(host)
      for (const port of given ? [Number(given)] : WEB_PORTS) {
        const relay = relayTo(() => NO_SANDBOX.connect(port, bareHost(host)))
        // The run's own service has the port, or it is allowed twice.
        await listen(relay, port, near).then(
          () => ours.set(`${near}:${port}`, `${isLoopback(host) ? 'localhost' : host}:${port}`),
          (error: NodeJS.ErrnoException) => {
            if (error.code !== 'EADDRINUSE') throw error
          },
        )
      }
    },
    async reach(url) {
      const target = new URL(url)
      if (!isLoopback(target.hostname)) return url
      const address = addressOf(url)
      const host = bareHost(target.hostname)
      const port = Number(address.split(':').at(-1))
      const open = (): Promise<Socket> => connect(port, host)
      if (!reached.has(address)) reached.set(address, NO_SANDBOX.listen(relayTo(open), 0, await route(host)))
      target.port = String(await reached.get(address))
      return target.href
    },
    close() {
      started?.close()
      void resolver?.then((socket) => attempt(() => socket?.close()))
      for (const relay of relays) relay.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
