import type { Reply } from '@dsh-chaos/backend/internal'
import type { ReplyBlock } from '@dsh-chaos/core/internal'

/** The blocks of a reply, with these ids for its calls. */
export function blocksOf({ text, calls }: Reply, ids: string[], reasons: boolean): ReplyBlock[] {
  const blocks: ReplyBlock[] = calls.map(({ call, args = {} }, at) => ({
    type: 'tool-call',
    id: ids[at],
    name: call,
    arguments: JSON.stringify(args),
  }))
  if (text || calls.length === 0) blocks.unshift({ type: 'text', text })
  // A thinking model that takes over rejects earlier tool calls that came with no reasoning.
  if (reasons && calls.length > 0) blocks.unshift({ type: 'reasoning', text: 'This is the next step of the task.' })
  return blocks
}
