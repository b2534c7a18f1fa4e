// With no network of its own, a run cannot be given a host's name. Its clients are asked to come to us instead.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { list } from '@dsh-chaos/core/internal'
import { addressOf, isLoopback, portOf, type Scenario } from '@dsh-chaos/scenario/internal'

export const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY'].flatMap((name) => [name, name.toLowerCase()])

export interface Detour {
  /** Of the proxy that the variables name. */
  port: number
  /** By the `host:port` of a service's `url`, the port on loopback that stands in for it. */
  ports: Record<string, number>
  env: Record<string, string>
  /** The variables as they were, which may name a proxy of the user's. */
  former: NodeJS.ProcessEnv
  warning: string
}

/** Node's clients, `fetch` among them, ignore the variables. All of them connect through this one method. */
const preload = (ports: Detour['ports']): string => `const ports = ${JSON.stringify(ports)}
const { prototype } = require('node:net').Socket
const { connect } = prototype
prototype.connect = function (...args) {
  const given = Array.isArray(args[0]) ? args[0] : args
  const to = typeof given[0] === 'object' ? given[0] : { port: given[0], host: given[1] }
  const port = ports[String(to?.host).toLowerCase() + ':' + to?.port]
  if (!port) return connect.apply(this, args)
  return connect.call(this, { ...to, host: '127.0.0.1', port }, given.find((arg) => typeof arg === 'function'))
}
`

/** Undefined if every `url` is on localhost, where the proxy simply listens. */
export function planDetour({ http, env }: Scenario, tempFolder: () => string): Detour | undefined {
  const urls = http.flatMap(({ url }) => (url && !isLoopback(new URL(url).hostname) ? url : []))
  if (urls.length === 0) return undefined
  const port = portOf(new URL(http.at(-1)!.address)) + 1
  const ports = Object.fromEntries(urls.map((url, at) => [addressOf(url), port + 1 + at]))
  const file = join(tempFolder(), 'detour.cjs')
  writeFileSync(file, preload(ports))
  const former = { ...process.env, ...env }
  const local = 'localhost,127.0.0.1,::1'
  const hosts = list(urls.map((url) => new URL(url).host))
  return {
    port,
    ports,
    former,
    env: {
      ...Object.fromEntries(PROXY_VARIABLES.map((name) => [name, `http://127.0.0.1:${port}`])),
      NO_PROXY: local,
      no_proxy: local,
      NODE_OPTIONS: `${former.NODE_OPTIONS ?? ''} --require ${JSON.stringify(file)}`.trim(),
    },
    warning: `Runs share this machine's network, so requests to ${hosts} reach dsh-chaos only through HTTPS_PROXY and the like. A client that ignores those, such as aiohttp, reaches the real service. No second run is made if the first sends us none.`,
  }
}

/** The port that stands in for this URL, if it is reached by the detour. */
export const detourPort = (detour: Detour | undefined, url: string | undefined): number | undefined =>
  url === undefined ? undefined : detour?.ports[addressOf(url)]
