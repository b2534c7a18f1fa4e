import type { FixedReply } from '@dsh-chaos/report-schema/internal'
import { readContent } from './content.ts'
import { getHeader } from './message.ts'
import type { TrafficOptions } from './traffic.ts'

/** Keeps what services answer as `replies`, by service. Credentials are taken out, and of the headers only the type is kept. */
export function keepReplies(replies: Map<string, FixedReply[]>): TrafficOptions['onReply'] {
  return ({ name, isMcp }, request, reply, mask) => {
    if (isMcp) return
    const content = mask(readContent(reply) ?? '')
    const type = getHeader(reply, 'content-type')
    const body =
      typeof content === 'string'
        ? { text: content, headers: type ? { 'Content-Type': type } : undefined }
        : { json: content }
    const fixed = { request, status: reply.status === 200 ? undefined : reply.status, ...body }
    const known = replies.get(name) ?? replies.set(name, []).get(name)!
    known.push(fixed)
  }
}
