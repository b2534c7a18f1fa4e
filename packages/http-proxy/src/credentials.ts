import { isRecord } from '@dsh-chaos/core/internal'
import { isSecretParameter, MASK, masker, MIN_LENGTH } from '@dsh-chaos/secrets/internal'
import type { HttpRequest } from './message.ts'

/** Masks the values of credentials in a query, a form, or a URL in some text. */
const maskPairs = (text: string): string =>
  text.replace(/(?<=^|[?&])([\w.%[\]-]{1,100})=[^&\s"]+/g, (pair, name: string) =>
    isSecretParameter(name.replace(/%5[BD]/gi, '_')) ? `${name}=${MASK}` : pair,
  )

/** Learns the credentials that requests carry, and takes them out of whatever is kept of a body. */
export interface Masker {
  learn(request: HttpRequest): void
  mask(value: unknown): unknown
}

function secretsIn({ headers, path }: HttpRequest): string[] {
  const query = [...new URLSearchParams(path.split('?')[1])]
  const pairs = headers.flatMap((name, at): [string, string][] => (at % 2 ? [] : [[name, headers[at + 1]!]]))
  return [...pairs, ...query].flatMap(([name, value]) => {
    if (!isSecretParameter(name)) return []
    const basic = /^Basic (\S+)/i.exec(value)?.[1]
    const parts = /cookie/i.test(name) ? value.split(';').map((pair) => pair.replace(/^[^=]*=/, '')) : []
    return [value.replace(/^\w+ /, ''), ...parts, ...(basic ? Buffer.from(basic, 'base64').toString().split(':') : [])]
  })
}

export function createMasker(): Masker {
  const secrets = new Set<string>()
  function mask(value: unknown, inText: (text: string) => string): unknown {
    if (typeof value === 'string') return maskPairs(inText(value))
    if (Array.isArray(value)) return value.map((item) => mask(item, inText))
    if (!isRecord(value)) return value
    // In a body, a bare `key` is more often data, such as a ticket's.
    const isHidden = (name: string, item: unknown): boolean =>
      typeof item === 'string' && name !== 'key' && isSecretParameter(name)
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, isHidden(name, item) ? MASK : mask(item, inText)]),
    )
  }
  return {
    learn(request) {
      for (const secret of secretsIn(request)) if (secret.length >= MIN_LENGTH) secrets.add(secret)
    },
    // Calls are told apart by what is left. The search for other secrets comes later, when a report is written.
    mask: (value) =>
      mask(
        value,
        masker([...secrets], () => []),
      ),
  }
}
