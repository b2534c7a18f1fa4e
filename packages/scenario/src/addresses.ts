import type { ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import type { Endpoint } from './scenario.ts'

/** Above the ports that the system hands out. Each run has a loopback of its own, so they are the same in all. */
export const FIRST_HTTP_PORT = 61_000
export const FIRST_TCP_PORT = 62_000

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0)$/.test(host)

export const portOf = ({ port, protocol }: URL): number => Number(port) || (protocol === 'https:' ? 443 : 80)

/** The `host:port` of a URL. */
export const addressOf = (url: string): string => `${new URL(url).hostname}:${portOf(new URL(url))}`

/** A `host:port`, with one spelling for loopback. */
export const placeName = ({ host, port }: Endpoint): string => `${isLoopback(host) ? 'localhost' : host}:${port}`

/** Without the brackets of an IPv6 address. */
export const bareHost = (host: string): string => host.replace(/^\[|\]$/g, '')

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

export const hasGlobHost = (url: string | undefined): boolean => !!url && new URL(url).hostname.includes('*')
