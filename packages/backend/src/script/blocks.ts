import type { ReplyBlock } from '@dsh-chaos/core/internal'
import type { ScriptCall } from '@dsh-chaos/report-schema/internal'
import type { Reply } from './play.ts'

/** The blocks of a reply. `identify` gives each call its id, and the name and arguments that the agent knows it by. */
export function blocksOf(
  { text, calls }: Reply,
  identify: (call: ScriptCall) => object,
  reasons: boolean,
): ReplyBlock[] {
  const blocks: ReplyBlock[] = calls.map((call) => ({ type: 'tool-call', ...identify(call) }))
  if (text || calls.length === 0) blocks.unshift({ type: 'text', text })
  // A thinking model that takes over rejects earlier tool calls that came with no reasoning.
  if (reasons && calls.length > 0) blocks.unshift({ type: 'reasoning', text: 'This is the next step of the task.' })
  return blocks
}
