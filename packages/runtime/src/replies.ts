// Between DSH's stream of chunks and core's neutral replies.
import { wait, type ModelAttempt, type ModelReply, type Stall } from '@dsh-chaos/core/internal'
import { chunksUpTo, failedChunk as failed, wholeReply } from './host/chunks.ts'
import type { Chunk, ModelFailure } from './host/types.ts'

/** How the route's adapter takes trouble in a stream. */
export interface AdapterTraits {
  /** How its idle timeout ends a silence. */
  stall: Stall<ModelFailure>
  readsErrorEvents(): Promise<boolean>
}

const CANCELLED: Chunk = {
  type: 'finish',
  reason: { kind: 'aborted', failure: { message: 'request aborted by caller', code: 'ABORTED' } },
}
const CUT_CODES = { close: 'STREAM_CLOSED', reset: 'TRANSPORT', error: 'SERVER' }

const codeOf = ({ code }: { code?: string | null }, usual: string): string =>
  code === undefined ? usual : (code ?? 'UNKNOWN')

export async function readReply(stream: AsyncIterable<Chunk>): Promise<ModelReply> {
  const chunks: Chunk[] = []
  for await (const chunk of stream) chunks.push(chunk)
  const reason = chunks.findLast(({ type }) => type === 'finish')?.reason
  const kind = reason?.failure ? 'failed' : reason?.kind === 'max-tokens' ? 'length' : 'complete'
  return { blocks: chunks.flatMap(({ block }) => block ?? []), ending: { kind }, original: chunks }
}

export async function* chunksOfReply(
  { blocks, ending, original }: ModelReply,
  { signal, disposed }: ModelAttempt,
  adapter: AdapterTraits,
): AsyncIterable<Chunk> {
  if (original) return yield* original as Chunk[]
  if (ending.kind === 'complete') return yield* wholeReply(blocks)
  yield* chunksUpTo('at' in ending ? ending.at : 'end', blocks)
  switch (ending.kind) {
    case 'length':
      return yield { type: 'finish', reason: { kind: 'max-tokens' } }
    case 'empty':
      return yield failed({ message: ending.message, code: codeOf(ending, 'EMPTY_RESPONSE') })
    case 'cut': {
      const how = ending.how === 'error' && !(await adapter.readsErrorEvents()) ? 'close' : ending.how
      return yield failed({ message: ending.message, code: codeOf(ending, CUT_CODES[how]) })
    }
    case 'refused': {
      const { message, status, retryAfterMs } = ending
      return yield failed({
        message,
        code: codeOf(ending, 'UNKNOWN'),
        ...(status && { status }),
        ...(retryAfterMs && { providerRetryAfterMs: retryAfterMs }),
      })
    }
    case 'stall':
      return yield (await wait(adapter.stall.afterMs, signal, disposed)) ? failed(adapter.stall.end) : CANCELLED
    case 'interrupted':
      await ending.interrupt()
  }
  yield CANCELLED
}
