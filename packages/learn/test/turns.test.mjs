// How an agent's calls become a script.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { byAgent, layOut } from '../src/turns.ts'

const door = (call, isSubagent = false) => ({ call, args: {}, isSubagent })
const ROUTES = {
  look: [],
  pay: [door('to_billing')],
  refund: [door('to_billing')],
  ship: [door('to_shipping')],
  file: [door('to_billing'), door('clerk', true)],
  note: [door('scribe', true)],
}
const TOOLS = Object.entries(ROUTES).map(([name, route]) => ({ name, route, inputSchema: {} }))
const step = (call, more) => ({ call, args: {}, changed: true, reply: '', ...more })
const outline = (script) =>
  script.map(({ call, steps }) => (call ? `${call}${steps ? `(${outline(steps)})` : ''}` : '.')).join(' ')

test.each([
  ['look pay file refund', Infinity, 'look to_billing pay clerk(file .) refund .'],
  ['note look', Infinity, 'scribe(note .) look .'],
  ['pay ship', Infinity, 'to_billing pay . to_shipping ship .'],
  ['look look look', 3, 'look look . look .'],
])('%s, with %d calls to a turn', (calls, max, expected) => {
  expect(
    outline(
      layOut(
        calls.split(' ').map((call) => step(call)),
        TOOLS,
        max,
      ).script,
    ),
  ).toBe(expected)
})

test('a subagent gets the value of a result that its script cannot name', () => {
  const steps = [
    step('look', { as: 'order', reply: '{"id": "o7"}' }),
    ...['note', 'pay'].map((call) => step(call, { args: { id: '{{order.id}}' } })),
  ]
  const [, scribe, , pay] = layOut(steps, TOOLS, Infinity).script
  expect([scribe.steps[0].args, pay.args, pay.onError]).toEqual([{ id: 'o7' }, { id: '{{order.id}}' }, { retry: 1 }])
})

test('sorting by agent keeps each call after the one whose result it uses', () => {
  const calls = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ROUTES)), fc.nat()), { maxLength: 12 })
  fc.assert(
    fc.property(calls, (all) => {
      const steps = all.map(([call, from], at) =>
        step(call, { as: `r${at}`, args: at > 0 ? { id: `{{r${from % at}}}` } : {} }),
      )
      const names = byAgent(steps, TOOLS).map(({ as }) => as)
      expect(names.toSorted()).toEqual(steps.map(({ as }) => as).toSorted())
      for (const { as, args } of steps.slice(1))
        expect(names.indexOf(args.id.slice(2, -2))).toBeLessThan(names.indexOf(as))
    }),
  )
})
