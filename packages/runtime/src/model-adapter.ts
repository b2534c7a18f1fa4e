import { injectModel, type Trigger } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { aroundInnermost, DEPTH } from './host/innermost.ts'
import { readsErrorEvents, routeOf } from './host/routes.ts'
import { modelStall } from './host/stalls.ts'
import type { Chunk, ModelRequest } from './host/types.ts'
import type { Injector } from './injector.ts'
import { watchStream } from './record/recorder.ts'
import { chunksOfReply, readReply } from './replies.ts'

type Stream = AsyncIterable<Chunk>

/** The host's word for a side request, where a rule has another. */
const PURPOSES: Record<string, string> = { 'session-title': 'title' }

/** Adapts core's model faults to `llm/stream`. A side request is spared, unless it is for one of `purposes`. */
export function faultModel(ctx: Context, injector: Injector, purposes: Set<string | undefined>): void {
  const { recorder, disposed } = injector

  async function* attempt(request: ModelRequest, purpose: string | undefined, ask: () => Stream): Stream {
    const call = { tool: '', route: routeOf(request), purpose }
    const log = recorder?.model(request, call)
    await log?.admitted
    const real = (): Stream => {
      log?.started()
      return ask()
    }
    async function* faulted(trigger: Trigger): Stream {
      const stall = modelStall(ctx, request)
      const offered = {
        signal: request.signal ?? new AbortController().signal,
        disposed,
        proceed: () => readReply(real()),
        idleTimeoutMs: () => stall.afterMs,
        ...injector.interruptions(request.sessionId),
      }
      const reply = await injectModel(trigger, offered, (decision) =>
        injector.report(decision, log, () => stall.afterMs),
      )
      const adapter = { stall, readsErrorEvents: () => readsErrorEvents(ctx, request) }
      yield* reply ? chunksOfReply(reply, offered, adapter) : real()
    }
    const trigger = injector.decide('stream', call)
    const stream = trigger ? faulted(trigger) : real()
    yield* log ? watchStream(log, stream) : stream
  }

  aroundInnermost(ctx, 'llm/stream', DEPTH.faults, (request, ask) => {
    const purpose = request.purpose && (PURPOSES[request.purpose] ?? request.purpose)
    return purpose && !purposes.has(purpose) ? ask() : attempt(request, purpose, ask)
  })
}
