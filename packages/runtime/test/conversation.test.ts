import { unsoundness } from '@dsh-chaos/backend/internal'
import { expect, test } from 'vitest'
import { readConversation } from '../src/host/conversation.ts'

const asks = (id, name) => ({ role: 'assistant', content: [{ type: 'tool-call', id, name, arguments: '{}' }] })
const nested = (toolCallId) => ({ role: 'user', content: [{ type: 'tool-result', toolCallId, content: [] }] })
const ownMessage = (toolCallId) => ({ role: 'tool', toolCallId, content: 'text' })
const says = { role: 'user', content: 'Still working.' }

test.each([
  [[asks('a', 'x'), nested('a')], undefined],
  [[asks('a', 'x'), ownMessage('a')], undefined],
  [[asks('a', 'x')], 'a call of x has no results'],
  [[asks('a', 'x'), nested('a'), ownMessage('a')], 'a call of x has 2 results'],
  [[asks('', 'x'), nested('')], 'a call of x has no id'],
  [[asks('a', ''), nested('a')], 'a tool call has no name'],
  [[nested('z'), says, asks('a', 'x'), nested('a')], 'a tool result answers no call'],
  [[asks('a', 'x'), nested('a'), says, ownMessage('z')], 'a tool result answers no call'],
  [[asks('a', 'x'), says, ownMessage('a')], 'another message stands between a call of x and its result'],
  [[asks('a', 'x'), asks('b', 'y'), nested('a'), nested('b')], 'a call of x has no results'],
  [[asks('a', 'x'), { role: 'system', content: 'Be brief.' }, nested('a'), says], undefined],
  [
    [{ role: 'assistant', content: [1, 2].flatMap(() => asks('a', 'x').content) }, nested('a'), nested('a')],
    'two calls of one reply have the same id',
  ],
  [[asks('a', 'x'), nested('a'), nested('b')], 'a tool result answers no call'],
])('conversation %# is judged as a provider would', (messages, problem) => {
  expect(unsoundness(readConversation(messages))).toBe(problem)
})
