import { count } from '@dsh-chaos/core/internal'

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

/** The text, arguments and results of the first message that a provider would reject. */
export function offendingContent(conversation: Entry[]): string | undefined {
  const entry = conversation.find((one) => unsoundness([one]))
  const parts = entry?.calls.flatMap((call) => [
    `arguments: ${call.arguments}`,
    ...call.results.map(({ text }) => `result: ${text}`),
  ])
  return entry && [entry.text, ...parts!].filter(Boolean).join('\n')
}

const SHOWN_MESSAGES = 8

/** The messages around the first that is unsound, or else the last ones, by role, id and name. It holds none of their text. */
export function outlineOf(conversation: Entry[]): string[] {
  // Some providers take an empty message, so it is marked only if nothing else is wrong.
  const isPaired = unsoundness(conversation) === undefined
  const lines = conversation.flatMap(({ role, injected, text, calls, strays }) => {
    const asked = calls.map(({ id, name }) => `${name || '(no name)'} (${id ? `id ${id}` : 'no id'})`)
    const isDamaged =
      calls.some(({ id, name }) => !id || !name) || new Set(calls.map(({ id }) => id)).size < calls.length
    const own = asked.length > 0 ? `calls ${asked.join(', ')}` : text.trim() ? 'text' : 'no text'
    return [
      { text: `${injected ? 'system' : role}: ${own}`, isWrong: isDamaged || (isPaired && own === 'no text') },
      ...calls.map(({ id, results: { length }, late }) => ({
        text: `tool: ${length === 1 ? 'the result' : `${length || 'no'} results`} for ${id || 'it'}${late ? ', after a later message' : ''}`,
        isWrong: length !== 1 || !!late,
      })),
      ...(strays > 0 ? [{ text: `tool: ${count(strays, 'result')} for no call`, isWrong: true }] : []),
    ]
  })
  const wrong = lines.findIndex(({ isWrong }) => isWrong)
  const from = Math.max(wrong < 0 ? lines.length - SHOWN_MESSAGES : wrong - 2, 0)
  return lines.slice(from, from + SHOWN_MESSAGES).map(({ text, isWrong }) => `${isWrong ? '✗' : ' '} ${text}`)
}
