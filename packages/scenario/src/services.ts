import {
  compileGlob,
  didYouMean,
  fill,
  InputError,
  mapStrings,
  findTarget,
  type Source,
} from '@dsh-chaos/core/internal'
import type { ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import {
  addressOf,
  allowanceFor,
  FIRST_HTTP_PORT,
  hasGlobHost,
  isAllowed,
  isLoopback,
  placeName,
  portOf,
} from './addresses.ts'
import type { Scenario, Service, TcpService } from './scenario.ts'
import { proxyUrl } from './tcp-services.ts'

/** Something is started for each run, besides the agent and its MCP servers. */
export const hasServices = ({ spec, http }: Pick<Scenario, 'spec' | 'http'>): boolean =>
  spec.before.length + spec.after.length + spec.programs.length + http.length + Object.keys(spec.services).length > 0

const isLocal = (url: string): boolean => isLoopback(new URL(url).hostname)
const placeOf = (url: string): string => placeName({ host: new URL(url).hostname, port: portOf(new URL(url)) })

/** Its `before` may start the server at this URL. Only `allow` then leads to one of the user's at the same address. */
export const mayServe = ({ spec }: Pick<Scenario, 'spec'>, url: string): boolean =>
  spec.before.length > 0 && isLocal(url)

/** One on localhost may be the run's own, which only a run can show. */
function checkServer(name: string, url: string, { allow }: ScenarioSpec, source: Source): void {
  if (isLocal(url) || isAllowed(allow, url)) return
  throw new InputError(
    source.locate(['mcp', name, 'url']),
    `calls would really go to ${allowanceFor(url)}, with faults, many times over`,
    `start a server of the run's own; or if that is safe, add \`allow: { network: [${allowanceFor(url)}] }\``,
  )
}

function checkService({ name, to, url, start }: Service, { allow, mcp }: ScenarioSpec, source: Source): void {
  function refuse(problem: string, fix: string): never {
    throw new InputError(source.locate(['http', name]), problem, fix)
  }
  if (Object.hasOwn(mcp, name)) refuse(`an MCP server is called "${name}" too`, 'give the service another name')
  if (!to) return
  if (hasGlobHost(to)) refuse('a glob is no address to send requests to', 'give `replies`, or a `to` on localhost')
  if (isLocal(to) && url && placeOf(url) === placeOf(to))
    refuse(
      `the proxy and the service cannot both listen at ${placeOf(to)}`,
      'move the service to another port, and give that as `to`',
    )
  if (isLocal(to)) return
  if (start)
    refuse(`\`start\` cannot listen at ${addressOf(to)}`, 'give a `to` on localhost, and this address as `url`')
  if (!isAllowed(allow, to))
    refuse(
      `requests would really go to ${allowanceFor(to)}, with faults, many times over`,
      `give \`replies\`, or a \`to\` on localhost; or if that is safe, add \`allow: { network: [${allowanceFor(to)}] }\``,
    )
}

/** Those under `http`, and each MCP server on HTTP that a rule is aimed at. */
export function servicesOf(spec: ScenarioSpec, source: Source): Service[] {
  const own = Object.entries(spec.http).map(([name, given]) => {
    const service = typeof given === 'string' ? { to: given } : given
    return { name, ...service, to: service.to ?? (service.replies ? undefined : service.url) }
  })
  const servers = Object.entries(spec.mcp).flatMap(([name, server]) =>
    typeof server === 'object' && server.url ? { name, to: server.url, isMcp: true } : [],
  )
  for (const { name, to } of servers) checkServer(name, to, spec, source)
  const listed = { http: [...own, ...servers].map(({ name }) => name), services: Object.keys(spec.services) }
  const aims = spec.rules.flatMap(({ target, service = '*' }, at) => {
    const { servicesKey } = findTarget({ target })
    if (!servicesKey) return []
    const names = listed[servicesKey]
    if (names.some(compileGlob(service))) return servicesKey === 'http' ? compileGlob(service) : []
    const isMisaimed = Object.values(listed).flat().includes(service)
    const choice = names.length > 0 ? `use one of: ${names.join(', ')}` : `name one under \`${servicesKey}\``
    const fix = isMisaimed ? `write \`target: ${servicesKey === 'http' ? 'tcp' : 'http'}\`` : choice
    const problem =
      service === '*' ? 'there is no service' : `there is no service "${service}".${didYouMean(service, names)}`
    throw new InputError(source.locate(['rules', at, 'service']), problem, fix)
  })
  const services = [...own, ...servers.filter(({ name }) => aims.some((matches) => matches(name)))].map(
    (service, at): Service => ({ ...service, address: `http://127.0.0.1:${FIRST_HTTP_PORT + at}` }),
  )
  const urls = new Set<string>()
  for (const service of services.filter(({ isMcp }) => !isMcp)) {
    checkService(service, spec, source)
    if (service.url && urls.has(placeOf(service.url)))
      throw new InputError(
        source.locate(['http', service.name, 'url']),
        'another service is at this host',
        'make them one',
      )
    if (service.url) urls.add(placeOf(service.url))
  }
  return services
}

/** The same URL, on the proxy. */
export const throughProxy = (url: string, { address }: Service): string =>
  Object.assign(new URL(url), { protocol: 'http:', host: new URL(address).host }).href

/** By placeholder, the proxy's address of each service. It keeps the path of the service's own. */
export function proxyAddresses(http: Service[], services: TcpService[]): Map<string, string> {
  const httpUrl = (service: Service): string =>
    throughProxy(service.url ?? service.to ?? service.address, service).replace(/\/$/, '')
  return new Map([
    ...http.map((service) => [`http.${service.name}`, httpUrl(service)] as const),
    ...services.map((service) => [`services.${service.name}`, proxyUrl(service)] as const),
  ])
}

/** Fills in each `{{http.NAME}}` and `{{services.NAME}}`. */
export function withAddresses<T>(value: T, addresses: Map<string, string>, source: Source): T {
  function lookup(key: string): string | undefined {
    const [, list, name] = /^(http|services)\.(.*)/s.exec(key) ?? []
    if (!list || addresses.has(key)) return addresses.get(key)
    const names = [...addresses.keys()].flatMap((one) => (one.startsWith(`${list}.`) ? one.slice(list.length + 1) : []))
    // With no such service at all, it may be a template that the agent is writing.
    if (names.length === 0) return undefined
    throw new InputError(
      source.locate([list]),
      `{{${key}}} names no service.${didYouMean(name!, names)}`,
      `use one of: ${names.join(', ')}`,
    )
  }
  return addresses.size > 0 ? mapStrings(value, (text) => fill(text, lookup)) : value
}
