// The entry under `services` that gives a run the server which it tried to reach.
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

/** Those of these `host:port` that are known for a service's. */
export function serviceEntries(addresses: string[], urls: Map<string, string>): string[] {
  const names = new Set<string>()
  return addresses.flatMap((address) => {
    const [, host = '', port] = /^(.*):(\d+)$/.exec(address) ?? []
    const url = urls.get(address)
    const [usual, scheme] = USUAL.get(url ? USUAL_BY_SCHEME.get(url.slice(0, 5).replace(':', ''))! : Number(port)) ?? []
    if (!usual) return []
    const name = names.has(usual) ? `${usual}${names.size + 1}` : usual
    names.add(name)
    return `${name}: ${scheme ? `'${url ?? `${scheme}://${address}`}'` : ownServerEntry({ host, port: Number(port) })}`
  })
}
