// The entry under `services` or `http` that gives a run the server which it tried to reach.
import { placeName, ownServerEntry, schemeOf } from '@dsh-chaos/scenario/internal'

/** By port, the name for an entry, and the scheme of a server that we provide. */
const USUAL = new Map<number, [name: string, scheme?: string]>([
  [5432, ['db', 'postgresql']],
  [6379, ['cache', 'redis']],
  [25, ['mail', 'smtp']],
  [587, ['mail', 'smtp']],
  [465, ['mail', 'smtps']],
  [3306, ['db']],
  [27_017, ['db']],
  [5672, ['queue']],
])
const USUAL_BY_SCHEME = new Map([...USUAL].toReversed().map(([port, [, scheme]]) => [scheme?.slice(0, 5), port]))

export const USUAL_PORTS = [...USUAL.keys()]

/** The URLs of databases and mail servers in these texts, by their addresses. Any login works, so they have no password. */
export function serviceUrlsIn(texts: string[]): Map<string, string> {
  const urls = texts.flatMap((text) => text.match(/\b(postgres(ql)?|rediss?|smtps?)(\+\w+)?:\/\/[^\s'"?]+/g) ?? [])
  return new Map(
    urls.flatMap((text) => {
      const url = URL.parse(text)
      const port = Number(url?.port) || USUAL_BY_SCHEME.get(schemeOf(text)!.slice(0, 5))!
      return url?.hostname ? [[placeName({ host: url.hostname, port }), Object.assign(url, { password: '' }).href]] : []
    }),
  )
}

/** The service that one of these `host:port` is known for. It has no `url` if we have no such server. */
export function knownService(address: string, urls: Map<string, string>): { name: string; url?: string } | undefined {
  const url = urls.get(address)
  const port = url ? USUAL_BY_SCHEME.get(url.slice(0, 5).replace(':', ''))! : Number(address.split(':').at(-1))
  const [name, scheme] = USUAL.get(port) ?? []
  return name ? { name, url: scheme && (url ?? `${scheme}://${address}`) } : undefined
}

/** With a number, if it is taken. It is then taken too. */
export function freeName(wanted: string, taken: Set<string>): string {
  let name = wanted
  for (let number = 2; taken.has(name); number++) name = `${wanted}${number}`
  taken.add(name)
  return name
}

export function serviceEntries(addresses: string[], urls: Map<string, string>): string[] {
  const names = new Set<string>()
  return addresses.flatMap((address) => {
    const [, host = '', port] = /^(.*):(\d+)$/.exec(address) ?? []
    const known = knownService(address, urls)
    return known
      ? `${freeName(known.name, names)}: ${known.url ? `'${known.url}'` : ownServerEntry({ host, port: Number(port) })}`
      : []
  })
}

/** Such as `stripe`, for `https://api.stripe.com`. */
export function apiName(url: string): string {
  const labels = new URL(url).hostname.replace(/\.example\.test$/, '.test').split('.')
  return /^[a-z][\w-]{0,25}$/.exec(labels.at(-2) ?? '')?.[0] ?? 'api'
}

export function httpEntries(urls: string[]): string {
  const names = new Set<string>()
  return `http: { ${urls.map((url) => `${freeName(apiName(url), names)}: { url: '${url}', replies: auto }`).join(', ')} }`
}
