import { finished } from 'node:stream/promises'
import type { AskedRequest } from '@dsh-chaos/backend/internal'
import { compileGlob, groupBy, isRecord, isWrite, mapStrings } from '@dsh-chaos/core/internal'
import type { FixedReply } from '@dsh-chaos/report-schema/internal'
import type { Service } from '@dsh-chaos/scenario/internal'
import { readContent } from './content.ts'
import { requestEffect } from './effect.ts'
import { fixedReply } from './message.ts'
import { requestSpellings } from './names.ts'
import { findOperation } from './operation.ts'
import { NotDelivered, type Upstream } from './upstream.ts'

const KEY_REUSED = {
  status: 422,
  json: { error: { type: 'idempotency_error', message: 'This idempotency key was used with another request.' } },
}

/** Answers for the services with `replies: auto`. */
export type StandIn = (asked: AskedRequest) => FixedReply

/** Such a reply comes after the work has begun. Any other leaves its key unused. */
const usesKey = ({ status = 200 }: FixedReply): boolean => status < 400 || status === 402 || status === 500

/** Replies with the same `request` are given in order, and the last from then on. */
function inOrder(replies: FixedReply[]): (spellings: string[]) => FixedReply | undefined {
  const queues = [...groupBy(replies, ({ request }) => request)].map(([glob, queue]) => ({
    matches: compileGlob(glob),
    queue,
  }))
  return (spellings) => {
    const queue = queues.find(({ matches }) => spellings.some(matches))?.queue
    return queue && (queue.length > 1 ? queue.shift() : queue[0])
  }
}

/** Stands in for a service. A key that was used gets the same reply again, and with another body is refused. */
export function createReplies(service: Service, standIn?: StandIn): Upstream {
  const next = Array.isArray(service.replies) ? inOrder(service.replies) : undefined
  const byKey = new Map<string, { record?: string; reply: FixedReply }>()
  const counts = new Map<string, number>()

  function numbered(reply: FixedReply): FixedReply {
    const count = String(counts.set(reply.request, (counts.get(reply.request) ?? 0) + 1).get(reply.request))
    return mapStrings(reply, (text) => text.replaceAll('{{count}}', count))
  }

  return {
    close() {},
    openSocket: () => Promise.reject(new NotDelivered('Fixed replies cannot open a WebSocket.')),
    async send(request) {
      const content = readContent(request)
      const operation = findOperation(request, content)
      const spellings = requestSpellings(request, operation?.name)
      const [name] = spellings
      const effect = requestEffect(service, { request, spellings, operation, content, masked: content })
      const key = effect.key && `${name} ${effect.key}`
      const earlier = key && next ? byKey.get(key) : undefined
      const graphql = operation?.protocol === 'graphql' ? (content as { query: string }).query : undefined
      const isRpc = isRecord(content) && 'jsonrpc' in content
      const asked = { service: service.name, name, isWrite: isWrite({ effect }) && !effect.mayRead, graphql, isRpc }
      const found = earlier?.reply ?? (next ? next(spellings) : standIn?.(asked))
      if (!found) {
        const entry = `{ request: ${JSON.stringify(name)}, json: {} }`
        throw new NotDelivered(`none of its \`replies\` answers ${name}.`, `add ${entry}`)
      }
      const reply = earlier ? found : numbered(found)
      if (key && !earlier && usesKey(reply)) byKey.set(key, { record: effect.record, reply })
      if (request.body.rest) await finished(request.body.rest.resume())
      if (earlier && earlier.record !== effect.record) return fixedReply(KEY_REUSED)
      const { json } = reply
      return fixedReply(
        isRpc && isRecord(json) && 'jsonrpc' in json ? { ...reply, json: { ...json, id: content.id } } : reply,
      )
    },
  }
}
