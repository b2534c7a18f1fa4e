import { compileGlob, groupBy } from '@dsh-chaos/core/internal'
import type { FixedReply } from '@dsh-chaos/report-schema/internal'
import { finished } from 'node:stream/promises'
import { readContent } from './attempt.ts'
import { idempotencyKey } from './fields.ts'
import { jsonReply, textReply, type HttpReply } from './message.ts'
import { requestSpellings } from './names.ts'
import { findOperation } from './operation.ts'
import { NotDelivered, type Upstream } from './upstream.ts'

function buildReply({ status = 200, headers = {}, json, text = '' }: FixedReply): HttpReply {
  const own = Object.entries(headers).flat()
  return json === undefined ? textReply(status, own, text) : jsonReply(status, json, own)
}

/**
 * Stands in for a service. Replies with the same `request` are given in order, and the last from then on. A request
 * whose idempotency key was seen before gets the same reply again.
 */
export function createReplies(replies: FixedReply[]): Upstream {
  const queues = [...groupBy(replies, ({ request }) => request)].map(([glob, queue]) => ({
    matches: compileGlob(glob),
    queue,
    byKey: new Map<string | undefined, FixedReply>(),
  }))
  return {
    close() {},
    openSocket: () => Promise.reject(new NotDelivered('Fixed replies cannot open a WebSocket.')),
    async send(request) {
      const content = readContent(request)
      const spellings = requestSpellings(request, findOperation(request, content)?.name)
      const found = queues.find(({ matches }) => spellings.some(matches))
      if (!found) {
        const entry = `{ request: ${JSON.stringify(spellings[0])}, json: {} }`
        throw new NotDelivered(`none of its \`replies\` answers ${spellings[0]}.`, `add ${entry}`)
      }
      if (request.body.rest) await finished(request.body.rest.resume())
      const { queue, byKey } = found
      const key = idempotencyKey(request, content)
      const reply = byKey.get(key) ?? (queue.length > 1 ? queue.shift()! : queue[0]!)
      if (key) byKey.set(key, reply)
      return buildReply(reply)
    },
  }
}
