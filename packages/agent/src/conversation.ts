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
