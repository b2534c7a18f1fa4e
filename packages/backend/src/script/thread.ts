import type { Entry, ToolCallEntry } from '../conversation.ts'
import type { CallResult } from './play.ts'

/** A call with no result, as after a crash, has failed. */
export const resultOf = ({ results: [result] }: ToolCallEntry): CallResult => ({
  text: result?.text ?? '',
  failed: result?.isError ?? true,
})

/**
 * Returns a memory of one session, which gives the results of the script's replies so far, by turn. It remembers what
 * compaction drops from the conversation, and starts a turn over when its task is given again, as by a plugin that
 * replays it. With `isOpen`, as for a subagent, any message after an answer begins a turn.
 */
export function createThread(turns: string[], isOpen = false): (conversation: Entry[]) => CallResult[][][] {
  const seen = new Set<string>()
  const past: CallResult[][][] = [[]]
  let hasBegun = false
  let hasAnswered = false
  let last: Entry[] = []
  let read = 0
  return (conversation) => {
    // The same list has only grown.
    const from = conversation === last ? read : 0
    last = conversation
    read = conversation.length
    for (let at = from; at < conversation.length; at++) {
      const entry = conversation[at]!
      const key = entry.id ?? (entry.calls.map(({ id }) => id).join() || String(at))
      if (seen.has(key)) continue
      seen.add(key)
      const asked = entry.role === 'user' ? entry.text : undefined
      if (hasBegun && past.length < turns.length && asked === turns[past.length]) past.push([])
      else if (asked === turns[past.length - 1]) past[past.length - 1] = []
      else if (isOpen && hasAnswered && asked !== undefined) past.push([])
      hasAnswered = hasBegun && entry.role === 'assistant' && entry.calls.length === 0
      hasBegun ||= asked === turns[0]
      if (entry.calls.length > 0) past.at(-1)!.push(entry.calls.map(resultOf))
    }
    return past
  }
}
