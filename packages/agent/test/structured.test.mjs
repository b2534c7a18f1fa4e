import Ajv from 'ajv'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { answerBlock } from '../src/structured/answer.ts'
import { fit } from '../src/structured/fit.ts'
import { findOffered } from '../src/tool-names.ts'

const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) })
const [BOOLEAN, TEXT] = [{ type: 'boolean' }, { type: 'string' }]

test('a made-up answer fits any schema', () => {
  const { schema } = fc.letrec((tie) => ({
    field: fc.oneof(
      { maxDepth: 3 },
      fc.record({ type: fc.constant('string'), minLength: fc.nat(30), maxLength: fc.integer({ min: 30, max: 40 }) }),
      fc.record({ type: fc.constantFrom('integer', 'number'), minimum: fc.integer({ min: -9, max: 99 }) }),
      fc.constantFrom(
        BOOLEAN,
        { enum: ['a', 'failed'] },
        { const: 1 },
        { $ref: '#/$defs/id' },
        { allOf: [{ $ref: '#/$defs/id' }] },
        { allOf: [object({ a: BOOLEAN }), object({ b: TEXT })] },
        { type: ['string', 'null'] },
      ),
      fc.record({ anyOf: fc.tuple(tie('field'), fc.constant({ type: 'null' })) }),
      fc.record({ type: fc.constant('array'), minItems: fc.nat(2), items: tie('field') }),
      tie('schema'),
    ),
    schema: fc
      .dictionary(fc.constantFrom('ok', 'error', 'status'), tie('field'), { noNullPrototype: true })
      .map(object),
  }))
  const property = fc.property(
    schema,
    fc.string({ maxLength: 50 }),
    fc.constantFrom('success', 'giving up', 'aside'),
    (own, text, meaning) => {
      const whole = { ...own, $defs: { id: object({ id: { type: 'integer' } }) } }
      expect(new Ajv({ strict: false }).validate(whole, fit(whole, text, meaning))).toBe(true)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 100 })
})

test.for([
  ['success', { charged: true, isSafe: true, isFraud: false, status: 'success', error: null, note: 'Why.' }],
  ['giving up', { charged: false, isSafe: false, isFraud: true, status: 'failed', error: 'Why.', note: 'Why.' }],
  ['aside', { charged: false, isSafe: true, isFraud: false, status: 'success', error: null, note: 'Why.' }],
])('a made-up answer means %s', ([meaning, value]) => {
  const [status, error] = [{ enum: ['success', 'failed'] }, { anyOf: [TEXT, { type: 'null' }] }]
  const schema = object({ charged: BOOLEAN, isSafe: BOOLEAN, isFraud: BOOLEAN, status, error, note: TEXT })
  expect(fit(schema, 'Why.', meaning)).toEqual(value)
})

const RECEIPT = object({ charged: BOOLEAN })

test.for([
  ['as JSON text', { format: RECEIPT }, ['refund'], 'text'],
  ['through an output tool', {}, ['refund', 'final_result'], 'final_result'],
  ['never through a tool that only fits', {}, ['refund'], 'text'],
  [
    'through one named for its class, if a call is demanded',
    { choice: { required: true } },
    ['refund', 'Receipt'],
    'Receipt',
  ],
  ['not through one that is barred', { choice: { among: [] } }, ['final_result'], 'text'],
])('a structured answer goes %s', ([, asked, names, way]) => {
  const tools = names.map((name) => ({ name, schema: RECEIPT }))
  const exchange = { request: { choice: {}, tools, ...asked }, protocol: { newCallId: () => 'a' } }
  const block = answerBlock(exchange, { text: '{"charged":true}', value: { charged: true }, meaning: 'success' }, tools)
  expect([block.name ?? block.type, block.arguments ?? block.text]).toEqual([way, '{"charged":true}'])
})

test('a tool is found when the agent has cut its long name', () => {
  const [server, tool] = ['payments', 'charge_the_customers_default_card_for_an_order_and_send_a_receipt']
  const whole = `mcp__${server}__${tool}`
  const other = { name: `mcp__${server}__refund_the_customers_default_card_for_an_ord_9f2c1e7` }
  for (const name of [`${whole.slice(0, 55)}_1a2b3c4d`, `${whole.slice(0, 30)}...${whole.slice(-30)}`])
    expect(findOffered({ server, tool }, [other, { name }], false)).toEqual({ name })
  expect(findOffered({ server, tool }, [other], false)).toBeUndefined()
})
