import type { Entry, ToolCallEntry } from '@dsh-chaos/backend/internal'
import { commandFailure, readConversation, type ForegroundSubagents, type Message } from 'dsh-tool-chaos/internal'

function asHeard({ name, results, ...call }: ToolCallEntry, subagents: ForegroundSubagents): ToolCallEntry {
  const heard = results.map(({ text, isError }) => {
    const ending = isError ? undefined : subagents.endingOf(text)
    if (ending) return { text: ending.text, isError: ending.failed }
    return {
      text: name === 'bash' && text === '(no output)' ? '' : text,
      isError: isError || commandFailure(name, text) !== undefined,
    }
  })
  return { ...call, name, results: heard }
}

/**
 * The conversation with each call's true outcome. DSH tells of a command's failure, and of its silence, only in the words
 * of its result, and may tell of a subagent's end in a later message.
 */
export const withOutcomes = (messages: Message[], subagents: ForegroundSubagents): Entry[] =>
  readConversation(messages).map((entry) => ({ ...entry, calls: entry.calls.map((call) => asHeard(call, subagents)) }))
