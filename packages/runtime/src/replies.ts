// Between DSH's stream of chunks and core's neutral replies.
import {
  wait,
  type ModelAttempt,
  type ModelReply,
  type Moment,
  type ReplyBlock,
  type Stall,
} from '@dsh-chaos/core/internal'
import type { Chunk, ModelFailure } from './host/types.ts'

const CANCELLED: Chunk = {
  type: 'finish',
  reason: { kind: 'aborted', failure: { message: 'request aborted by caller', code: 'ABORTED' } },
}
const CUT_CODES = { close: 'STREAM_CLOSED', reset: 'TRANSPORT', error: 'STREAM_CLOSED' }

/** A stream that merely stops is taken for a whole answer, so a fault must end it the way an adapter would. */
const failed = (failure: ModelFailure): Chunk => ({ type: 'finish', reason: { kind: 'error', failure } })

const codeOf = ({ code }: { code?: string | null }, usual: string): string =>
  code === undefined ? usual : (code ?? 'UNKNOWN')

export async function readReply(stream: AsyncIterable<Chunk>): Promise<ModelReply> {
  const chunks: Chunk[] = []
  for await (const chunk of stream) chunks.push(chunk)
  const reason = chunks.findLast(({ type }) => type === 'finish')?.reason
  const kind = reason?.failure ? 'failed' : reason?.kind === 'max-tokens' ? 'length' : 'complete'
  return { blocks: chunks.flatMap(({ block }) => block ?? []), ending: { kind }, original: chunks }
}

/** Whole blocks, as an adapter streams them. */
export function* blockChunks(blocks: ReplyBlock[]): Generator<Chunk> {
  for (const [index, block] of blocks.entries()) {
    yield { type: 'block-start', index, blockType: block.type }
    yield { type: 'block-end', index, block }
  }
}

/** Blocks are closed only at the end marker. */
function sentBy(at: Moment, blocks: ReplyBlock[]): Chunk[] {
  const streamed = [...blockChunks(blocks)].filter(({ type }) => type !== 'block-end')
  return streamed.slice(0, Math.ceil(streamed.length * { start: 0, middle: 0.5, end: 1 }[at]))
}

/** `stall` is how the adapter's idle timeout ends a silence. */
export async function* chunksOfReply(
  { blocks, ending, original }: ModelReply,
  { signal, disposed }: ModelAttempt,
  stall: Stall<ModelFailure>,
): AsyncIterable<Chunk> {
  if (original) return yield* original as Chunk[]
  yield* 'at' in ending ? sentBy(ending.at, blocks) : blockChunks(blocks)
  switch (ending.kind) {
    case 'complete':
      return yield {
        type: 'finish',
        reason: { kind: blocks.some(({ type }) => type === 'tool-call') ? 'tool-calls' : 'stop' },
      }
    case 'length':
      return yield { type: 'finish', reason: { kind: 'max-tokens' } }
    case 'empty':
      return yield failed({ message: ending.message, code: codeOf(ending, 'EMPTY_RESPONSE') })
    case 'cut':
      return yield failed({ message: ending.message, code: codeOf(ending, CUT_CODES[ending.how]) })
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
      return yield (await wait(stall.afterMs, signal, disposed)) ? failed(stall.end) : CANCELLED
    case 'interrupted':
      await ending.interrupt()
  }
  yield CANCELLED
}
