import type { Context } from 'cordis'
import { readConversation } from './host/conversation.ts'
import { aroundInnermost, DEPTH } from './host/innermost.ts'
import { readsErrorEvents, routeOf } from './host/routes.ts'
import { modelStall } from './host/stalls.ts'
import type { Chunk, ModelRequest } from './host/types.ts'
import { running, type Injector } from './injector.ts'
import { chunksOfReply, readReply } from './replies.ts'

type Stream = AsyncIterable<Chunk>

/** The host's word for a side request, where a rule has another. */
const PURPOSES: Record<string, string> = { 'session-title': 'title' }

/** Leads `llm/stream` through the pipeline. */
export function faultModel(ctx: Context, { pipeline, disposed, interruptions, disk }: Injector): void {
  aroundInnermost(ctx, 'llm/stream', DEPTH.faults, async function* (request: ModelRequest, ask: () => Stream): Stream {
    const call = {
      target: 'model' as const,
      tool: '',
      route: routeOf(request),
      purpose: request.purpose && (PURPOSES[request.purpose] ?? request.purpose),
      agent: request.sessionId,
      parent: running.getStore(),
      get conversation() {
        return readConversation(request.messages)
      },
    }
    const attempt = {
      signal: request.signal ?? new AbortController().signal,
      disposed,
      proceed: () => readReply(ask()),
      idleTimeoutMs: () => modelStall(ctx, request).afterMs,
      fillOwnDisk: (full: boolean) => disk.fill(full),
      ...interruptions(request.sessionId),
    }
    const { reply, log } = await pipeline.ask(call, attempt)
    if (!reply) log?.started()
    const adapter = reply && { stall: modelStall(ctx, request), readsErrorEvents: () => readsErrorEvents(ctx, request) }
    let toolCalls = 0
    for await (const chunk of adapter ? chunksOfReply(reply, attempt, adapter) : ask()) {
      if (chunk.block?.type === 'tool-call') toolCalls++
      const failure = chunk.reason?.failure
      if (chunk.type === 'finish') log?.end({ ok: !failure, code: failure?.code, toolCalls })
      yield chunk
    }
  })
}
