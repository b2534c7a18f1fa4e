import fc from 'fast-check'
import { expect, test } from 'vitest'
import { nestCalls } from '../src/record/nest.ts'

const start = (id, target, tool = '') => ({ type: 'attempt', id, call: id, target, tool, agent: 0, at: id })
const end = (id, ok = true) => ({ type: 'attempt-end', id, ok })
const request = (id, ok) => [start(id, 'http', 'POST /a'), end(id, ok)]
const reply = (id) => [start(id, 'model'), end(id)]

/** Each attempt as its id, its target, its parent and its call. */
const outline = (events, runsInside) =>
  nestCalls({ events: events.flat() }, runsInside)
    .events.filter(({ type }) => type === 'attempt')
    .map(({ id, target, parent = '-', call }) => `${id} ${target} ${parent} ${call}`)

test('a request stands under the call that is running, and one after a failure is its retry', () => {
  const events = [start(1, 'tool'), request(90, false), request(91), request(92), end(1), start(2, 'tool'), request(93)]
  expect(outline(events)).toEqual(['1 tool - 1', '2 http 1 2', '3 http 1 2', '4 http 1 3', '5 tool - 4', '6 http 5 5'])
})

test("where two calls are running, it stands under the model's reply", () => {
  expect(outline([reply(1), start(2, 'tool'), start(3, 'tool'), request(4)]).at(-1)).toBe('4 http 1 4')
})

test('a call inside the agent, which is recorded when it ends, comes before its request', () => {
  const events = [reply(1), request(2), start(3, 'tool'), end(3)]
  expect(outline(events, () => true)).toEqual(['1 model - 1', '2 tool - 2', '3 http 2 3'])
})

test('whatever names an attempt still names it after the numbering', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('tool', 'model', 'http', 'process')), (targets) => {
      const ids = targets.map((_, at) => 1000 - at)
      const events = ids.flatMap((id, at) => [
        { type: 'broken-history', request: id, name: id },
        { ...start(id, targets[at]), name: id },
        { ...end(id), name: id },
      ])
      const named = nestCalls({ events }).events
      expect(named.map((one) => one.id ?? one.request)).toEqual(named.map(({ name }) => 1001 - name))
    }),
  )
})
