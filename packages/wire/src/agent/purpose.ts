import type { ModelRequest } from '../protocols/protocol.ts'

const ENDS = 500

/** What a side request is for, by the first telling word in its instructions. The user's own words do not count. */
export function purposeOf({ messages }: ModelRequest, turns: string[]): 'title' | 'compaction' | 'other' {
  const [first = '', last = ''] = [messages[0]?.text, messages.at(-1)?.text]
  const ends = [last.slice(0, ENDS), last.slice(-ENDS)]
  // A compaction may keep the loop's own system prompt, and add its instructions at the end.
  const parts = messages.some(({ role }) => role === 'assistant')
    ? [...ends, first.slice(0, ENDS)]
    : [first.slice(0, ENDS), ...ends]
  const instructions = turns.reduce((text, turn) => text.replaceAll(turn, ''), parts.join('\n'))
  const word = /\btitle\b|summar|compact|checkpoint/i.exec(instructions)?.[0].toLowerCase()
  return word === undefined ? 'other' : word === 'title' ? 'title' : 'compaction'
}
