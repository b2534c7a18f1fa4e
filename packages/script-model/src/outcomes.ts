import type { Entry, ToolCallEntry } from '@dsh-chaos/backend/internal'
import { commandFailure } from 'dsh-tool-chaos/internal'

function asHeard({ name, results, ...call }: ToolCallEntry): ToolCallEntry {
  const heard = results.map(({ text, isError }) => ({
    text: name === 'bash' && text === '(no output)' ? '' : text,
    isError: isError || commandFailure(name, text) !== undefined,
  }))
  return { ...call, name, results: heard }
}

/** DSH tells of a command's failure, and of its silence, only in the words of its result. */
export const withOutcomes = (conversation: Entry[]): Entry[] =>
  conversation.map((entry) => ({ ...entry, calls: entry.calls.map(asHeard) }))
