import type { Entry } from '../host/conversation.ts'

/** Why a provider would reject this conversation, if it would. */
export function unsoundness(conversation: Entry[]): string | undefined {
  for (const { calls, strays } of conversation) {
    for (const { id, name, results } of calls) {
      if (!name) return 'a tool call has no name'
      if (!id) return `a call of ${name} has no id`
      if (results.length !== 1) return `a call of ${name} has ${results.length || 'no'} results`
    }
    if (strays > 0) return 'a tool result answers no call'
  }
  return undefined
}
