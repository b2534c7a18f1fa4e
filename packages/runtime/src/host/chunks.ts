// A model's reply as the chunks that an adapter streams.
import type { Moment, ReplyBlock } from '@dsh-chaos/core/internal'
import type { Chunk, ModelFailure } from './types.ts'

/** Enough that a reader of deltas must join them, and few, since some releases store each as an event. */
const DELTAS_PER_BLOCK = 3

/** A stream that merely stops is taken for a whole answer, so a failure must end it the way an adapter would. */
export const failedChunk = (failure: ModelFailure): Chunk => ({ type: 'finish', reason: { kind: 'error', failure } })

const contentOf = ({ text, arguments: json }: ReplyBlock): string[] => Array.from(json ?? text ?? '')

/** The start of a block, and its first `length` characters. */
function* opened(block: ReplyBlock, index: number, length = Infinity): Generator<Chunk> {
  const { type, id, name } = block
  const content = contentOf(block).slice(0, length)
  const size = Math.ceil(content.length / DELTAS_PER_BLOCK)
  yield { type: 'block-start', index, blockType: type }
  for (let at = 0; at < content.length; at += size) {
    const piece = content.slice(at, at + size).join('')
    if (type === 'tool-call')
      yield { type: 'tool-call-delta', index, id: id ?? '', ...(at === 0 && name && { name }), argumentsDelta: piece }
    else yield { type: `${type}-delta`, index, text: piece }
  }
}

/** What has been streamed of these blocks by that moment: nothing, the first half of their content, or all, whole. */
export function* chunksUpTo(at: Moment, blocks: ReplyBlock[]): Generator<Chunk> {
  if (at === 'start') return
  let left = at === 'end' ? Infinity : Math.ceil(blocks.flatMap(contentOf).length / 2)
  for (const [index, block] of blocks.entries()) {
    yield* opened(block, index, left)
    if (at === 'end') yield { type: 'block-end', index, block }
    else left -= contentOf(block).length
    if (left <= 0) return
  }
}

export function* wholeReply(blocks: ReplyBlock[]): Generator<Chunk> {
  yield* chunksUpTo('end', blocks)
  yield { type: 'finish', reason: { kind: blocks.some(({ type }) => type === 'tool-call') ? 'tool-calls' : 'stop' } }
}
