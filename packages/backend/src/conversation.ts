export interface ToolCallEntry {
  id: string
  name: string
  /** JSON, unless it arrived damaged. */
  arguments: string
  /** Exactly one, in a sound conversation. */
  results: { text: string; isError: boolean }[]
  /** Another message stands between the call and its result. */
  late?: boolean
}

/** A message, with each tool result moved under its call. */
export interface Entry {
  id: string | undefined
  role: 'user' | 'assistant'
  /** Written by a plugin or the host, not by whoever gave the task. */
  injected: boolean
  text: string
  calls: ToolCallEntry[]
  /** How many results follow this message and answer none of its calls. */
  strays: number
}

export function newEntry(role: Entry['role'], text: string, more?: Partial<Entry>): Entry {
  return { id: undefined, role, text, injected: false, calls: [], strays: 0, ...more }
}

/** A call's arguments, or their raw text if they are not JSON. */
export function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json || '{}')
  } catch {
    return json
  }
}

/** Why a provider would reject this conversation, if it would. */
export function unsoundness(conversation: Entry[]): string | undefined {
  for (const { calls, strays } of conversation) {
    for (const { id, name, results, late } of calls) {
      if (!name) return 'a tool call has no name'
      if (!id) return `a call of ${name} has no id`
      if (results.length !== 1) return `a call of ${name} has ${results.length || 'no'} results`
      if (late) return `another message stands between a call of ${name} and its result`
    }
    if (new Set(calls.map(({ id }) => id)).size < calls.length) return 'two calls of one reply have the same id'
    if (strays > 0) return 'a tool result answers no call'
  }
  return undefined
}
