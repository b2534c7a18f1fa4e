import type { Reply } from '@dsh-chaos/backend/internal'
import type { ReplyBlock } from '@dsh-chaos/core/internal'
import { blockChunks, type Chunk } from 'dsh-tool-chaos/internal'

/** A reply as the stream that an adapter would give. */
export function* chunksOf({ text, calls }: Reply, nextId: () => string, reasons: boolean): Generator<Chunk> {
  const blocks: ReplyBlock[] = calls.map(({ call, args = {} }) => ({
    type: 'tool-call',
    id: nextId(),
    name: call,
    arguments: JSON.stringify(args),
  }))
  if (text || calls.length === 0) blocks.unshift({ type: 'text', text })
  // A thinking model that takes over rejects earlier tool calls that came with no reasoning.
  if (reasons && calls.length > 0) blocks.unshift({ type: 'reasoning', text: 'This is the next step of the task.' })
  yield* blockChunks(blocks)
  yield { type: 'finish', reason: { kind: calls.length > 0 ? 'tool-calls' : 'stop' } }
}
