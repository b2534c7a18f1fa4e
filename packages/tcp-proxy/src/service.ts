// One service in one run: its server, and our listeners in front of that.
import { mkdirSync } from 'node:fs'
import { createServer, type Socket } from 'node:net'
import { createSecureContext } from 'node:tls'
import type { AttachedRun, InterceptedRun } from '@dsh-chaos/backend/internal'
import {
  listenAt,
  NO_SANDBOX,
  startListening,
  type Connection as Listed,
  type Listening,
} from '@dsh-chaos/sandbox/internal'
import { bareHost, isLoopback, placeName, schemeOf, type Endpoint, type TcpService } from '@dsh-chaos/scenario/internal'
import { openMailbox, startDatabase, type Database } from '@dsh-chaos/services/internal'
import type { ServiceStore } from '@dsh-chaos/stores/internal'
import type { Certificate } from '@dsh-chaos/trust/internal'
import { createClient } from './client.ts'
import type { Connection } from './connection.ts'
import { serveBytes, servePostgres, serveRedis } from './serve.ts'
import { createTraffic, type Claim } from './traffic.ts'

const SMTPS_PORT = 465

export interface ServiceOptions {
  service: TcpService
  certificate?: Certificate
  counted: string[]
  /** For its server's data and socket. */
  folder: string
  template?: string
  /** With the placeholder in use, its `url` may be out of our reach. */
  needsUrl: boolean
}

export interface RunningService {
  store?: ServiceStore
  database?: Database
  /** A client of the run has connected. */
  isUsed(): boolean
  attach(run: AttachedRun): void
  connections(all: Listed[]): Listed[]
  close(): Promise<void>
}

/** Throws a `ServiceError`. */
export async function startService(place: InterceptedRun, options: ServiceOptions): Promise<RunningService> {
  const { service, certificate, counted, folder, template } = options
  const { name, kind, to, start } = service
  const { sandbox, isReading } = place
  const secureContext = certificate && createSecureContext(certificate)
  const mailbox = kind === 'smtp' && !to ? openMailbox(name, (text) => place.onReceived(name, () => text)) : undefined
  const isOpaque = kind === 'tcp' || (kind === 'smtp' && !mailbox)
  const open = new Set<Connection>()
  const sockets = new Set<Socket>()
  /** Of a server that we cannot read: by id, whether a connection has given it work since we last looked. */
  const working = new Map<string, boolean>()
  const ownPorts = new Set<number | undefined>()
  let database: Database | undefined
  let own: Listening | undefined
  let run: AttachedRun | undefined
  let traffic: Claim | undefined
  let accepted = 0
  let isUsed = false

  const isLive = (): boolean => !!run && !run.over.aborted && !isReading()
  const track = (socket: Socket): Socket => (
    sockets.add(socket),
    socket.on('error', () => {}).on('close', () => sockets.delete(socket))
  )

  async function dial(user?: string): Promise<Socket> {
    try {
      const network = to && isLoopback(to.host) ? sandbox : NO_SANDBOX
      const socket = track(await (database?.connect(user) ?? network.connect(to!.port, bareHost(to!.host))))
      if (to) ownPorts.add(socket.localPort)
      return socket
    } catch (error) {
      const why = own?.ending()
        ? `It ${own.ending()}`
        : `Its server cannot be reached (${(error as NodeJS.ErrnoException).code}).`
      if (isLive()) run!.problem(`A connection did not reach the service "${name}". ${why}`)
      throw error
    }
  }

  async function serve(connection: Connection): Promise<void> {
    if (isOpaque) return serveBytes(connection)
    if (!mailbox) return kind === 'redis' ? serveRedis(connection, !to) : servePostgres(connection)
    const startsWithTls = schemeOf(service.url) === 'smtps' || service.port === SMTPS_PORT
    return (await import('./smtp.ts')).serveSmtp(connection, { mailbox, certificate: certificate!, startsWithTls })
  }

  function accept(socket: Socket): void {
    const client = createClient(track(socket), secureContext)
    const id = `${name} ${++accepted}`
    const connection: Connection = {
      client,
      dial,
      claim: (call) => (isLive() ? ((isUsed = true), traffic!(call)) : undefined),
      onWork: () => void (to && working.set(id, true)),
      onProblem: (what) => run?.problem(`A client sent the service "${name}" ${what}.`),
      shutDown: () => client.end(),
    }
    open.add(connection)
    socket.on('close', () => open.delete(connection))
    serve(connection).catch(client.reset)
  }

  const listeners = [0, 1].map(() => createServer({ allowHalfOpen: true, noDelay: true }, accept))
  const listen = (at: number, address: Endpoint): Promise<void> =>
    listenAt(address, listeners[at]!, sandbox, `The service "${name}"`)

  async function close(): Promise<void> {
    for (const listener of listeners) listener.close()
    for (const socket of sockets) socket.destroy()
    await Promise.all([database?.close(), own?.kill()])
  }

  async function startServer(): Promise<void> {
    const ready = to && `tcp://${to.host}:${to.port}`
    if (start) own = await startListening(start, { ...place, name: `The service "${name}"`, ready: ready! })
    if (to || mailbox) return
    mkdirSync(folder)
    database = await startDatabase({ service, folder, template, place })
  }

  async function startListeners(): Promise<void> {
    await listen(0, { host: '127.0.0.1', port: service.proxyPort })
    if (options.needsUrl) await listen(1, service)
    else if (isLoopback(service.host)) await listen(1, service).catch(() => {})
  }

  const failed = (await Promise.allSettled([startServer(), startListeners()])).find((one) => one.status === 'rejected')
  if (failed) {
    await close()
    throw failed.reason
  }
  return {
    store: database ?? mailbox,
    database,
    isUsed: () => isUsed,
    close,
    attach(attached) {
      run = attached
      const dropAll = async (): Promise<void> => void (await Promise.all([...open].map(async (one) => one.shutDown())))
      traffic = createTraffic(run, { service: name, rules: place.rules, counted, isOpaque, dropAll })
    },
    connections(all) {
      const relayed = [...working].map(([id, isOpen]) => (working.set(id, false), { id, address: name, isOpen }))
      const others = all.flatMap((one) =>
        !to || one.address !== placeName(to)
          ? one
          : ownPorts.has(Number.parseInt(one.id))
            ? []
            : { ...one, address: name },
      )
      return [...others, ...relayed]
    },
  }
}
