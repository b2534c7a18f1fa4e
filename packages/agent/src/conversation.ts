import { newEntry, type Entry } from '@dsh-chaos/backend/internal'
import type { Message } from '@dsh-chaos/model-endpoint/internal'

/** The messages, with each result moved under its call. */
export function entriesOf(messages: Message[]): Entry[] {
  const entries: Entry[] = []
  const add = (...entry: Parameters<typeof newEntry>): number => entries.push(newEntry(...entry))
  for (const message of messages) {
    if (message.role === 'assistant') {
      add('assistant', message.text, { calls: message.calls.map((call) => ({ ...call, results: [] })) })
    } else if (message.role !== 'tool') {
      add('user', message.text, { injected: message.role === 'system' })
    } else {
      const asker = entries.findLast(({ calls }) => calls.some(({ id }) => id === message.callId))
      const namesakes = asker?.calls.filter(({ id }) => id === message.callId) ?? []
      const call = namesakes.find(({ results }) => results.length === 0) ?? namesakes[0]
      if (entries.length === 0) add('user', '', { injected: true })
      if (!call) entries.at(-1)!.strays++
      else {
        call.results.push({ text: message.text, isError: message.isError })
        call.late ||= asker !== entries.at(-1)
      }
    }
  }
  return entries
}

/** Some agents write a call into their history as text, with its id, and its result as the user's next message. */
export function withQuotedCalls(entries: Entry[], isCallId: (word: string) => boolean): Entry[] {
  if (entries.some(({ calls }) => calls.length > 0)) return entries
  return entries.map((entry, at) => {
    const next = entries[at + 1]
    if (entry.role !== 'assistant' || next?.role !== 'user') return entry
    const results = [{ text: next.text.replace(/^(Observation:|Call id: \S+)\s*/, ''), isError: false }]
    const ids = new Set(entry.text.match(/[\w-]{8,}/g)?.filter(isCallId))
    return { ...entry, calls: [...ids].map((id) => ({ id, name: 'quoted', arguments: '{}', results })) }
  })
}
