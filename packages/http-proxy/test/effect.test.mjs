import { expect, test } from 'vitest'
import { readContent } from '../src/content.ts'
import { appliedBy, readReceipt, requestEffect } from '../src/effect.ts'
import { requestSpellings } from '../src/names.ts'
import { findOperation } from '../src/operation.ts'

function read(line, body = '', headers = {}) {
  const [method, path] = line.split(' ')
  const bytes = Buffer.from(typeof body === 'string' ? body : JSON.stringify(body))
  const request = { method, path, headers: Object.entries(headers).flat(), body: { bytes } }
  const content = readContent(request)
  const operation = findOperation(request, content)
  return { request, content, masked: content, operation, spellings: requestSpellings(request, operation?.name) }
}

const effectOf = (...request) => requestEffect({ repeatable: ['POST /upsert'] }, read(...request))
const graphql = (query, more) => ['POST /api', { query, ...more }]

test.each([
  [graphql('#graphql\n query Order { order(note: "a mutation") { id } }'), { kind: 'read' }],
  [graphql('mutation { r: refundCreate { id } }'), { kind: 'write', operation: 'POST /api refundCreate' }],
  [graphql('query A { a } mutation B { b }', { operationName: 'A' }), { kind: 'read' }],
  [graphql('query A { a } mutation B { b }'), { kind: 'write', operation: 'POST /api B' }],
  [graphql('delete from orders'), { kind: 'write', operation: 'POST /api' }],
  [['POST /', {}, { 'X-Amz-Target': 'DynamoDB_20120810.GetItem' }], { kind: 'read' }],
  [['POST /', 'Action=SendEmail&Version=2010-12-01'], { kind: 'write', operation: 'POST / SendEmail' }],
  [['POST /rpc', { jsonrpc: '2.0', id: 4, method: 'eth_getBalance' }], { kind: 'write', mayRead: true }],
  [['POST /rpc', { jsonrpc: '2.0', id: 4, method: 'send' }], { mayRead: false, operation: 'POST /rpc send' }],
  [['POST /oauth/token', 'grant_type=client_credentials'], { kind: 'read' }],
  [['POST /upsert', 'a=1'], { kind: 'write', isIdempotent: true }],
  [
    ['PATCH /tickets/7', { requestId: 'r' }],
    { operation: 'PATCH /tickets/{id}', isIdempotent: false, mayHaveKey: true, key: undefined },
  ],
])('%j', (request, effect) => expect(effectOf(...request)).toMatchObject(effect))

test.each([
  (key) => ['POST /pay', { amount: 1 }, { 'Idempotency-Key': key }],
  (key) => ['POST /pay', { amount: 1, idempotency_key: key }],
  (key) => ['POST /pay', { amount: 1, input: { ClientToken: key } }],
  (key) => ['POST /pay', `amount=1&MessageDeduplicationId=${key}`],
  (key) => [`POST /pay?idempotencyKey=${key}`, { amount: 1 }],
])('a key is known wherever it stands, and is no part of the record: %#', (request) => {
  const [one, same, other] = ['a', 'a', 'b'].map((key) => effectOf(...request(key)))
  expect([one.key === same.key, one.key === other.key, one.record === other.record]).toEqual([true, false, true])
})

test('a record tells apart what the path and the query ask for, and holds neither', () => {
  const lines = [
    'POST /invite?user=ann',
    'POST /invite?user=bob',
    'POST /hooks/T0a1b2c3d4e5f6g7',
    'POST /hooks/T0a1b2c3d4e5f6g8',
  ]
  const records = lines.map((line) => effectOf(line).record)
  expect([new Set(records).size, /ann|T0a1/.test(records.join())]).toEqual([4, false])
})

test('the boundary of a form is no part of it', () => {
  const upload = (boundary) =>
    effectOf('POST /f', `--${boundary}\r\n\r\na\r\n--${boundary}--`, {
      'Content-Type': `multipart/form-data; boundary=${boundary}`,
    })
  expect(upload('x1y').record).toBe(upload('z2w').record)
})

test('a receipt has the id that the service made, and its signs of a refusal', () => {
  const receipt = (reply) => readReceipt(reply, read('POST /rpc', { id: 4 }))
  const ids = [{ id: 4, result: { id: 9 } }, { data: [{ id: 9 }] }, { id: 4, request_id: 9 }].map(
    (reply) => receipt(reply).id,
  )
  expect(ids).toEqual([expect.any(String), ids[0], undefined])
  const replies = [{ ok: false }, { ok: true, error: null, errors: [] }, { data: { pay: { userErrors: [{}] } } }]
  expect(replies.map((reply) => receipt(reply).refusals)).toEqual([['ok=false'], [], ['userErrors']])
})

test('only a redirect that leads on to the result has done the work', () => {
  expect([200, 303, 307, 404, 500].map(appliedBy)).toEqual(['yes', 'yes', 'no', 'no', 'unknown'])
})
