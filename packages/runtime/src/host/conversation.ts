import type { Entry } from '@dsh-chaos/backend/internal'
import type { Block, Message, Session, SessionEvent } from './types.ts'

export function textOf(content: Block[] | string = []): string {
  return typeof content === 'string'
    ? content
    : content.map((block) => (block.type === 'text' ? block.text : '')).join('')
}

const blocksOf = ({ content }: Message, type: string): Block[] =>
  typeof content === 'string' ? [] : content.filter((block) => block.type === type)

/** 0.1.0-rc.8 nests results in a user message; later releases give each a message with the role `tool`. */
function resultsOf(message: Message): Block[] {
  const nested = blocksOf(message, 'tool-result')
  if (nested.length > 0 || message.role !== 'tool') return nested
  const { content, isError, toolCallId = message.source?.callId } = message
  return [{ type: 'tool-result', toolCallId, isError, content: [{ type: 'text', text: textOf(content) }] }]
}

export function readConversation(messages: Message[]): Entry[] {
  const entries: Entry[] = []
  let asker: Entry | undefined
  let interrupted = false
  for (const message of messages) {
    const results = resultsOf(message)
    for (const { toolCallId, content, isError = false } of results) {
      const namesakes = asker?.calls.filter(({ id }) => id === (toolCallId ?? '')) ?? []
      const call = namesakes.find((candidate) => candidate.results.length === 0) ?? namesakes[0]
      // A conversation that was trimmed may open with a result.
      if (entries.length === 0)
        entries.push({ id: undefined, role: 'user', injected: true, text: '', calls: [], strays: 0 })
      if (call) call.results.push({ text: textOf(content), isError })
      else entries.at(-1)!.strays++
      if (call && interrupted) call.late = true
    }
    if (results.length > 0) continue
    const entry: Entry = {
      id: message.id,
      role: message.role === 'assistant' ? 'assistant' : 'user',
      injected: message.role !== 'assistant' && (message.source?.kind ?? message.role) !== 'user',
      text: textOf(message.content),
      // Of any other message, such as a notice that quotes a subagent, only the text is sent.
      calls: (message.role === 'assistant' ? blocksOf(message, 'tool-call') : []).map((block) => ({
        id: block.id ?? '',
        name: block.name ?? '',
        arguments: block.arguments ?? '',
        results: [],
      })),
      strays: 0,
    }
    entries.push(entry)
    if (entry.role === 'assistant') asker = entry
    // The adapter itself moves a system message out from between a call and its result.
    if (message.role === 'user' || message.role === 'assistant') interrupted = message.role === 'user'
  }
  return entries
}

export const eventsOf = (session: Session): readonly SessionEvent[] =>
  session.snapshotEvents?.() ?? session.events ?? []

/** The message that an event adds to the end of the conversation, if it adds one. */
export function addedMessage({ type, data, surfaceOp }: SessionEvent): Message | undefined {
  if (surfaceOp !== 'append') return undefined
  return type === 'user/message' ? (data as unknown as Message) : data.message
}
