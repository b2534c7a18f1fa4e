import { injectModel, type Chunk } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { aroundInnermost, DEPTH } from './host/innermost.ts'
import { modelStall } from './host/stalls.ts'
import type { ModelRequest } from './host/types.ts'
import type { Injector } from './injector.ts'

type Stream = AsyncIterable<Chunk>

/** Adapts core's model faults to `llm/stream`. Side calls, such as titles and compaction, are spared. */
export function faultModel(ctx: Context, injector: Injector): void {
  const { recorder, disposed } = injector

  async function* attempt(request: ModelRequest, ask: () => Stream): Stream {
    const trace = recorder?.model(request)
    await trace?.admitted
    const proceed = (): Stream => {
      trace?.started()
      return ask()
    }
    const stall = (): ReturnType<typeof modelStall> => modelStall(ctx, request)
    const signal = request.signal ?? new AbortController().signal
    const trigger = injector.decide('stream', { tool: '' })
    const stream = trigger
      ? injectModel(trigger, { signal, disposed, proceed, stall }, (decision) =>
          injector.report(decision, trace, () => stall().afterMs),
        )
      : proceed()
    yield* trace ? trace.watch(stream) : stream
  }

  aroundInnermost(ctx, 'llm/stream', DEPTH.faults, (request, ask) => (request.purpose ? ask() : attempt(request, ask)))
}
