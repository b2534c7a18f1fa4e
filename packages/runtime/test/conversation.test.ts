import { expect, test } from 'vitest'
import { readConversation } from '../src/host/conversation.ts'
import { unsoundness } from '../src/record/soundness.ts'

const asks = (id, name) => ({ role: 'assistant', content: [{ type: 'tool-call', id, name, arguments: '{}' }] })
const nested = (toolCallId) => ({ role: 'user', content: [{ type: 'tool-result', toolCallId, content: [] }] })
const ownMessage = (toolCallId) => ({ role: 'tool', toolCallId, content: 'text' })

test.each([
  [[asks('a', 'x'), nested('a')], undefined],
  [[asks('a', 'x'), ownMessage('a')], undefined],
  [[asks('a', 'x')], 'a call of x has no results'],
  [[asks('a', 'x'), nested('a'), ownMessage('a')], 'a call of x has 2 results'],
  [[asks('', 'x'), nested('')], 'a call of x has no id'],
  [[asks('a', ''), nested('a')], 'a tool call has no name'],
  [[asks('a', 'x'), nested('a'), nested('b')], 'a tool result answers no call'],
])('conversation %# is judged as a provider would', (messages, problem) => {
  expect(unsoundness(readConversation(messages))).toBe(problem)
})
