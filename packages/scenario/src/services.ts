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
import type { Scenario, Service } from './scenario.ts'

/** Above the ports that the system hands out. Each run has a loopback of its own, so they are the same in all. */
const FIRST_PORT = 61_000

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0)$/.test(host)

export const portOf = ({ port, protocol }: URL): number => Number(port) || (protocol === 'https:' ? 443 : 80)

/** The `host:port` of a URL. */
export const addressOf = (url: string): string => `${new URL(url).hostname}:${portOf(new URL(url))}`

/** Something is started for each run, besides the agent and its MCP servers. */
export const hasServices = ({ spec, http }: Pick<Scenario, 'spec' | 'http'>): boolean =>
  spec.before.length + spec.after.length + spec.programs.length + http.length > 0

const isLocal = (url: string): boolean => isLoopback(new URL(url).hostname)
const placeOf = (url: string): string => (isLocal(url) ? `localhost:${portOf(new URL(url))}` : addressOf(url))

/** Its `before` may start the server at this URL. Only `allow` then leads to one of the user's at the same address. */
export const mayServe = ({ spec }: Pick<Scenario, 'spec'>, url: string): boolean =>
  spec.before.length > 0 && isLocal(url)

/** How `allow.network` names the address of a URL. */
export function allowanceFor(url: string): string {
  const { hostname, port } = new URL(url)
  return port ? addressOf(url) : hostname
}

export function isAllowed({ network }: ScenarioSpec['allow'], url: string): boolean {
  const { hostname, port } = new URL(url)
  const same = (address: string): string => address.toLowerCase().replace(/^127\.0\.0\.1\b/, 'localhost')
  const wanted = [addressOf(url), ...(port ? [] : [hostname])].map(same)
  return network === 'all' || network.some((address) => wanted.includes(same(address)))
}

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
  const names = [...own, ...servers].map(({ name }) => name)
  const aims = spec.rules.flatMap(({ target, service = '*' }, at) => {
    if (!findTarget({ target }).keys.includes('service')) return []
    if (names.some(compileGlob(service))) return compileGlob(service)
    const fix = names.length > 0 ? `use one of: ${names.join(', ')}` : 'name one under `http`'
    const problem =
      service === '*' ? 'there is no service' : `there is no service "${service}".${didYouMean(service, names)}`
    throw new InputError(source.locate(['rules', at, 'service']), problem, fix)
  })
  const services = [...own, ...servers.filter(({ name }) => aims.some((matches) => matches(name)))].map(
    (service, at): Service => ({ ...service, address: `http://127.0.0.1:${FIRST_PORT + at}` }),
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

/** Puts the proxy's address for each `{{http.NAME}}`. It keeps the path of the service's own. */
export function withAddresses<T>(value: T, services: Service[], where: string): T {
  const names = services.map(({ name }) => name)
  function lookup(key: string): string | undefined {
    if (!key.startsWith('http.')) return undefined
    const name = key.slice('http.'.length)
    const service = services.find((one) => one.name === name)
    if (service) return throughProxy(service.url ?? service.to ?? service.address, service).replace(/\/$/, '')
    // With no service at all, it may be a template that the agent is writing.
    if (names.length === 0) return undefined
    throw new InputError(
      where,
      `{{${key}}} names no service.${didYouMean(name, names)}`,
      `use one of: ${names.join(', ')}`,
    )
  }
  return services.length > 0 ? mapStrings(value, (text) => fill(text, lookup)) : value
}
