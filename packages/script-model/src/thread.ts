import { commandFailure, type Entry, type ToolCallEntry } from 'dsh-tool-chaos/internal'
import type { Result } from './play.ts'

export function resultOf({ name, results: [result] }: ToolCallEntry): Result {
  if (!result) return { text: '', failed: true }
  const failed = result.isError || commandFailure(name, result.text) !== undefined
  return { text: name === 'bash' && result.text === '(no output)' ? '' : result.text, failed }
}

/**
 * Returns a memory of one session, which gives the results of the script's replies so far. It remembers what
 * compaction drops from the conversation, and starts over when the task is given again, as by a plugin that
 * replays the turn.
 */
export function createThread(task: string): (conversation: Entry[]) => Result[][] {
  const seen = new Set<string>()
  let past = new Map<string, Result[]>()
  return (conversation) => {
    for (const [at, entry] of conversation.entries()) {
      const key = entry.id ?? (entry.calls.map(({ id }) => id).join() || String(at))
      if (seen.has(key)) continue
      seen.add(key)
      if (entry.role === 'user' && entry.text === task) past = new Map()
      if (entry.calls.length > 0) past.set(key, entry.calls.map(resultOf))
    }
    return [...past.values()]
  }
}
