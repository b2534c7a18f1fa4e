import { expect, test } from 'vitest'
import { createModel, newEntry } from '../src/internal.ts'

test('a subagent goes on to its next turn when a message follows its answer', async () => {
  const steps = [{ say: 'Ready.' }, { call: 'write' }, { say: 'Wrote.' }]
  const model = createModel({ script: [{ call: 'hire', steps }, { say: 'Done.' }] }, { cwd: '/w', dir: '/d' })
  await model({ id: 'root', root: true }, [newEntry('user', 'Go.')])
  const conversation = [newEntry('user', 'You are Bob.')]
  async function next(...entries) {
    conversation.push(...entries)
    const { text, calls } = await model({ id: 'bob', root: false }, conversation)
    return calls[0]?.call ?? text
  }
  const written = { id: 'c1', name: 'write', arguments: '{}', results: [{ text: 'ok', isError: false }] }
  expect([
    await next(),
    await next(newEntry('assistant', 'Ready.'), newEntry('user', 'Write it.', { injected: true })),
    await next(newEntry('assistant', '', { calls: [written] })),
  ]).toEqual(['Ready.', 'write', 'Wrote.'])
})
