// What the services with `replies: auto` answer, while that is being worked out.
import type { AskedRequest } from '@dsh-chaos/backend/internal'
import { isRecord } from '@dsh-chaos/core/internal'
import type { FixedReply } from '@dsh-chaos/report-schema/internal'
import { firstBody } from './first.ts'
import { FLAGS, valueAt } from './json.ts'

/** No client tries again after it. */
const REFUSED = 400

/** One request of one service. */
export interface Entry extends AskedRequest {
  serial: number
  body: unknown
  /** It is refused for now, to see what the program then does. */
  isRefused?: boolean
  /** The program makes it only after another has failed. */
  isFallback?: boolean
}

export interface StandIns {
  answer(this: void, asked: AskedRequest): FixedReply
  /** Does some work, and gives the requests that were made meanwhile, each once, in the order of their last use. */
  during<T>(work: () => Promise<T>): Promise<[T, Entry[]]>
  /** Forgets which requests have been made, and keeps their answers. */
  restart(): void
  /** For those made since then, and for fallbacks. Any other request gets an empty object. */
  replies(service: string): FixedReply[]
}

/** `openapi` has each service's document, if it has one. */
export function createStandIns(openapi = new Map<string, unknown>()): StandIns {
  const entries = new Map<string, Entry>()
  const used = new Set<Entry>()
  let latest = new Set<Entry>()

  function startFor(asked: AskedRequest, serial: number): unknown {
    const body = firstBody(asked, serial, openapi.get(asked.service))
    const others = [...entries.values()].filter(({ service }) => service === asked.service)
    const flag = FLAGS.find((key) => others.some((other) => valueAt(other.body, [key]) === true))
    return flag && isRecord(body) ? { [flag]: true, ...body } : body
  }

  return {
    answer(asked) {
      const key = `${asked.service} ${asked.name}`
      const serial = entries.size + 1
      const entry = entries.get(key) ?? { ...asked, serial, body: startFor(asked, serial) }
      entries.set(key, entry)
      used.add(entry)
      latest.delete(entry)
      latest.add(entry)
      return { request: entry.name, ...(entry.isRefused ? { status: REFUSED, json: {} } : { json: entry.body }) }
    },
    async during(work) {
      latest = new Set()
      return [await work(), [...latest]]
    },
    restart: () => used.clear(),
    replies(service) {
      const own = [...entries.values()].filter(
        (entry) => entry.service === service && (used.has(entry) || entry.isFallback),
      )
      // A name with no operation also matches those with one.
      const inOrder = own.toSorted((a, b) => b.name.split(' ').length - a.name.split(' ').length)
      return [...inOrder.map(({ name, body }) => ({ request: name, json: body })), { request: '*', json: {} }]
    },
  }
}
