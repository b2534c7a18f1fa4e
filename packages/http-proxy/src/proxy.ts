import type { Duplex } from 'node:stream'
import type { AttachedRun, InterceptedRun, Interception } from '@dsh-chaos/backend/internal'
import { asText, wait, type Problem } from '@dsh-chaos/core/internal'
import type { ServiceRecord } from '@dsh-chaos/report-schema/internal'
import { listenAt, NO_SANDBOX, startListening, type Listening, type Sandbox } from '@dsh-chaos/sandbox/internal'
import { addressOf, bareHost, hasGlobHost, isLoopback, portOf, type Service } from '@dsh-chaos/scenario/internal'
import type { Certificate } from '@dsh-chaos/trust/internal'
import { detourPort, type Detour } from './detour.ts'
import { readContent } from './content.ts'
import { createForwardProxy } from './forward-proxy.ts'
import { listenFor, type Listeners } from './listeners.ts'
import { getHeader, type HttpRequest } from './message.ts'
import { createReplies, type StandIn } from './replies.ts'
import type { Handler } from './server.ts'
import { createTraffic, socketCall, type Traffic, type TrafficOptions } from './traffic.ts'
import { createUpstream, type Upstream } from './upstream.ts'
import { serveWebSocket } from './websocket.ts'

/** Time for the agent to finish a write of its own, which must not be taken for the service's. */
const SETTLE_MS = 50

export interface ProxyOptions extends Pick<TrafficOptions, 'onReply' | 'keepsResults' | 'styles'> {
  standIn?: StandIn
  services: Service[]
  certificate?: Certificate
  detour?: Detour
}

export interface HttpProxy extends Interception {
  close(): Promise<void>
  /** Says so if a service that is reached by the detour has got no request. */
  bypassed(): Problem | undefined
}

/** As AWS's and others' signatures say of themselves, in a header or in the query. */
const signsHost = (request: HttpRequest): boolean =>
  /SignedHeaders=[^,&]*\bhost\b/i.test(`${getHeader(request, 'authorization')} ${request.path.replaceAll('%3B', ';')}`)

function openUpstream(service: Service, sandbox: Sandbox, standIn?: StandIn): Upstream {
  if (!service.to) return createReplies(service, standIn)
  const url = new URL(service.to)
  const host = bareHost(url.hostname)
  const port = portOf(url)
  if (!isLoopback(host))
    return createUpstream(
      url,
      () => NO_SANDBOX.connect(port, host),
      () => false,
    )
  // A local service's links then lead through the proxy. Many refuse a foreign host, unless that carries a meaning.
  const keepsHost = (own: string, request: HttpRequest): boolean =>
    !service.isMcp && (isLoopback(own) || hasGlobHost(service.url) || signsHost(request))
  return createUpstream(url, () => sandbox.connect(port, host), keepsHost)
}

function whyUnused({ name, url, to }: Service, detour?: Detour): Problem {
  if (detourPort(detour, url)) {
    return {
      message: `The service "${name}" got no request through the proxy. Its client may have reached the real ${url}, so no other run is made.`,
      fix: `have the client heed HTTPS_PROXY, as aiohttp does with \`trust_env=True\`, or give it {{http.${name}}} as its address`,
    }
  }
  const how = url ? `check that the program calls ${url}, or give it` : 'give the program'
  return {
    message: `The service "${name}" got no request through the proxy, so no fault can reach it.`,
    fix: `${how} {{http.${name}}} as its address${to ? `, in place of ${to}` : ''}`,
  }
}

/** Starts a run's services, and the proxy in front of them. Throws a `ServiceError`. */
export async function startHttpProxy(
  place: InterceptedRun,
  { services, certificate, detour, standIn, ...options }: ProxyOptions,
): Promise<HttpProxy> {
  const { sandbox, rules, changedBy, isReading, onWrite } = place
  const isClean = place.mode !== 'experiment'
  const noting = ({ name }: Service, upstream: Upstream): Upstream => ({
    ...upstream,
    send(request, cancelled) {
      if (request.method !== 'GET')
        place.onReceived(name, () => `${request.method} ${request.path} ${asText(readContent(request) ?? '')}`)
      return upstream.send(request, cancelled)
    },
  })
  const entries = services.map((service) => ({
    service,
    upstream: noting(service, openUpstream(service, sandbox, standIn)),
    wrote: {} as ServiceRecord['wrote'],
    ...({} as { listeners?: Listeners; server?: Listening; isUsed?: boolean }),
  }))
  const forwardProxy = detour && createForwardProxy(detour, services)
  let traffic: Traffic | undefined
  let run: AttachedRun | undefined

  /** With no fault, the first write of each operation shows which files hold the service's state. */
  async function duringWrite<T>(service: Service, operation: string, work: () => Promise<T>): Promise<T> {
    const { wrote } = entries[services.indexOf(service)]!
    onWrite()
    if (!isClean || service.replies || Object.hasOwn(wrote, operation) || Object.keys(wrote).length >= 20) return work()
    wrote[operation] = []
    let result: T
    await wait(SETTLE_MS)
    wrote[operation] = await changedBy(async () => (result = await work()))
    return result!
  }

  function createHandler(entry: (typeof entries)[number]): Handler {
    const { service, upstream } = entry
    const clients = new Set<Duplex>()
    return {
      readsBodies: () => traffic?.readsBodies ?? false,
      answer(request, gone) {
        if (!traffic || run!.over.aborted || isReading()) return upstream.send(request, gone)
        entry.isUsed = true
        return traffic.answer(service, upstream, request, gone)
      },
      tunnel(request, client) {
        const socket = { client, clients, open: () => upstream.openSocket(request) }
        if (!traffic || run!.over.aborted || isReading()) return void serveWebSocket(socket)
        entry.isUsed = true
        run!.emit({
          type: 'note',
          message: `The messages on a WebSocket to the service "${service.name}" are not judged.`,
        })
        void serveWebSocket(socket, { run: run!, call: socketCall(service, request) })
      },
    }
  }

  async function close(): Promise<void> {
    forwardProxy?.close().closeAllConnections()
    for (const { listeners, upstream } of entries) for (const open of [listeners, upstream]) open?.close()
    await Promise.all(entries.map(async ({ server }) => server?.kill()))
  }

  async function start(entry: (typeof entries)[number]): Promise<void> {
    const { name, start: command, to } = entry.service
    if (command)
      entry.server = await startListening(command, {
        ...place,
        name: `The service "${name}"`,
        ready: new URL(to!).origin,
      })
  }

  function explain(service: Service, why: Problem): Problem {
    const { server } = entries[services.indexOf(service)]!
    const { to } = service
    if (server?.ending()) return { message: `${why.message} It ${server.ending()}` }
    if (!to || server || !sandbox.hasOwnNetwork || !isLoopback(new URL(to).hostname)) return why
    return {
      message: why.message,
      fix: `start it in the scenario; or if it runs outside the sandbox, add \`allow: { network: [${addressOf(to)}] }\``,
    }
  }

  try {
    if (detour) await listenAt({ host: '127.0.0.1', port: detour.port }, forwardProxy!, sandbox, 'The HTTP proxy')
    for (const entry of entries) {
      const onRefusal = ({ message, fix }: Problem): void => run?.problem(message, fix)
      entry.listeners = await listenFor(entry.service, createHandler(entry), {
        sandbox,
        certificate,
        detour,
        names: isClean,
        onRefusal,
      })
    }
    const failed = (await Promise.allSettled(entries.map(start))).find((result) => result.status === 'rejected')
    if (failed) throw failed.reason
  } catch (error) {
    await close()
    throw error
  }

  const ifUnused = ({ service, isUsed, listeners }: (typeof entries)[number]): Problem | undefined =>
    isUsed ? undefined : (listeners!.refusal() ?? whyUnused(service, detour))

  /** It may be there for when another fails. */
  const isSpare = ({ service, listeners }: (typeof entries)[number]): boolean =>
    entries.some((other) => other.isUsed && !other.service.isMcp) &&
    !detourPort(detour, service.url) &&
    !listeners!.refusal()

  function describe(entry: (typeof entries)[number]): ServiceRecord {
    const { name, address, url, to } = entry.service
    const addresses = [address, url, to].flatMap((one) => (one ? new URL(one).origin : []))
    return {
      name,
      key: 'http',
      addresses,
      isStandIn: !to,
      wrote: entry.wrote,
      whyUnused: isSpare(entry) ? undefined : ifUnused(entry),
    }
  }

  return {
    close,
    bypassed: () =>
      entries
        .filter(({ service }) => detourPort(detour, service.url))
        .map(ifUnused)
        .find(Boolean),
    attach(attached) {
      run = attached
      traffic = createTraffic(run, { ...options, rules, explain, duringWrite })
    },
    complete: (record) => ({ ...record, services: [...(record.services ?? []), ...entries.map(describe)] }),
  }
}
