import { injectModel, type Trigger } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { aroundInnermost, DEPTH } from './host/innermost.ts'
import { modelStall } from './host/stalls.ts'
import type { Chunk, ModelRequest } from './host/types.ts'
import type { Injector } from './injector.ts'
import { watchStream } from './record/recorder.ts'
import { chunksOfReply, readReply } from './replies.ts'

type Stream = AsyncIterable<Chunk>

/** Adapts core's model faults to `llm/stream`. Side calls, such as titles and compaction, are spared. */
export function faultModel(ctx: Context, injector: Injector): void {
  const { recorder, disposed } = injector

  async function* attempt(request: ModelRequest, ask: () => Stream): Stream {
    const route = `${request.provider}/${request.model}`
    const log = recorder?.model(request, route)
    await log?.admitted
    const real = (): Stream => {
      log?.started()
      return ask()
    }
    async function* faulted(trigger: Trigger): Stream {
      const stall = modelStall(ctx, request)
      const signal = request.signal ?? new AbortController().signal
      const offered = { signal, disposed, proceed: () => readReply(real()), idleTimeoutMs: () => stall.afterMs }
      const reply = await injectModel(trigger, offered, (decision) =>
        injector.report(decision, log, () => stall.afterMs),
      )
      yield* reply ? chunksOfReply(reply, offered, stall) : real()
    }
    const trigger = injector.decide('stream', { tool: '', route })
    const stream = trigger ? faulted(trigger) : real()
    yield* log ? watchStream(log, stream) : stream
  }

  aroundInnermost(ctx, 'llm/stream', DEPTH.faults, (request, ask) => (request.purpose ? ask() : attempt(request, ask)))
}
