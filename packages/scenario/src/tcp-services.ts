// The services under `services`. A message never quotes a URL, which may hold a password.
import { didYouMean, InputError, type Source } from '@dsh-chaos/core/internal'
import type { ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import { FIRST_TCP_PORT, isAllowed, isLoopback, placeName } from './addresses.ts'
import type { Endpoint, TcpService } from './scenario.ts'

/** By scheme, what to provide and its usual port. A driver may stand behind a `+`. */
const SCHEMES = new Map<string, [TcpService['kind'], number?]>([
  ['postgresql', ['postgres', 5432]],
  ['postgres', ['postgres', 5432]],
  ['redis', ['redis', 6379]],
  ['rediss', ['redis', 6379]],
  ['valkey', ['redis', 6379]],
  ['valkeys', ['redis', 6379]],
  ['smtp', ['smtp', 25]],
  ['smtps', ['smtp', 465]],
  ['tcp', ['tcp']],
])
const MAX_SERVICES = 100

export const schemeOf = (url: string): string | undefined =>
  /^([a-z][a-z\d.-]*)(\+[\w+.-]+)?:\/\//i.exec(url)?.[1]?.toLowerCase()

export const ownServerEntry = ({ host, port }: Endpoint): string =>
  `{ url: 'tcp://${host}:${port}', to: 'localhost:${port + 1}', start: COMMAND }`

type Refuse = (key: string | undefined, problem: string, fix: string) => never

function readUrl(url: string, refuse: Refuse): Pick<TcpService, 'kind' | 'host' | 'port'> {
  const scheme = schemeOf(url)
  if (!scheme)
    refuse('url', 'this is not a URL', 'write the address that the program uses, as in redis://localhost:6379')
  if (/^https?$/.test(scheme)) refuse('url', 'this is an HTTP service', 'move it under `http`')
  const { hostname = '', port: given } = URL.parse(url) ?? {}
  const host = hostname.toLowerCase()
  const [kind, usual] = SCHEMES.get(scheme) ?? []
  const port = Number(given) || usual
  if (!kind)
    refuse(
      'url',
      `dsh-chaos provides no "${scheme}" server.${didYouMean(scheme, [...SCHEMES.keys()])}`,
      `use postgresql://, redis:// or smtp://; or start your own, with ${ownServerEntry({ host: host || 'HOST', port: port ?? 7000 })}`,
    )
  if (!/^([\w.-]+|\[[\da-f:]+\])$/.test(host))
    refuse(
      'url',
      'this URL names no one host and port',
      `write it as ${scheme}://localhost:${usual ?? 7000}, with any / ? or # in its password percent-encoded`,
    )
  if (!port) refuse('url', 'this URL has no port', `write it as tcp://${host}:7000`)
  return { kind, host, port }
}

function readTo(to: string, start: string | undefined, { allow }: ScenarioSpec, refuse: Refuse): Endpoint {
  const { hostname, port } = URL.parse(`tcp://${to.replace(/^\w+:\/\//, '')}`) ?? {}
  if (!hostname || !Number(port)) refuse('to', 'this is not a host and a port', 'write it as localhost:5673')
  const address = `${hostname}:${port}`
  if (start && !isLoopback(hostname))
    refuse('to', `\`start\` cannot listen at ${address}`, 'give a `to` on localhost, and this address in `url`')
  // With no sandbox, a port of localhost is the user's own server.
  if (!start && !isAllowed(allow, `tcp://${address}`))
    refuse(
      'to',
      `calls would really go to ${address}, with faults, many times over`,
      `add \`start\`, for a server of the run's own; or if that is safe, add \`allow: { network: [${address}] }\``,
    )
  return { host: hostname, port: Number(port) }
}

export function tcpServicesOf(spec: ScenarioSpec, source: Source): TcpService[] {
  const taken = new Set<string>()
  return Object.entries(spec.services).map(([name, given], at): TcpService => {
    const { url, init, start, to } = typeof given === 'string' ? { url: given } : given
    function refuse(key: string | undefined, problem: string, fix: string): never {
      throw new InputError(source.locate(['services', name, ...(key && given !== url ? [key] : [])]), problem, fix)
    }
    if (at === MAX_SERVICES) refuse(undefined, `there are more than ${MAX_SERVICES} services`, 'use fewer')
    if (Object.hasOwn(spec.http, name) || Object.hasOwn(spec.mcp, name))
      refuse(undefined, `another service or server is called "${name}" too`, 'give this one another name')
    const service = {
      name,
      url: url.trim(),
      init,
      start,
      proxyPort: FIRST_TCP_PORT + at,
      ...readUrl(url.trim(), refuse),
    }
    const own = to === undefined ? undefined : readTo(to, start, spec, refuse)
    if (service.kind === 'tcp' && !own)
      refuse(undefined, 'dsh-chaos cannot provide this server', `start your own, with ${ownServerEntry(service)}`)
    if (init && service.kind === 'smtp') refuse('init', 'a mail server has no data to set up', 'remove it')
    const isSamePlace = own && isLoopback(own.host) && placeName(own) === placeName(service)
    if (isSamePlace)
      refuse(
        'to',
        `the proxy and the server cannot both listen at ${placeName(own)}`,
        'move the server to another port, and give that as `to`',
      )
    if (taken.has(placeName(service))) refuse('url', `another service is at ${placeName(service)}`, 'make them one')
    taken.add(placeName(service))
    return { ...service, to: own }
  })
}

/** What `{{services.NAME}}` stands for. A server of ours takes any login, so it needs no password. */
export function proxyUrl({ url, proxyPort, to }: TcpService): string {
  return Object.assign(new URL(url), { hostname: '127.0.0.1', port: String(proxyPort) }, to ? {} : { password: '' })
    .href
}
