// What a stand-in answers, and what an injected error looks like.
import { expect, test } from 'vitest'
import { errorReply, retryAfterIn } from '../src/formats.ts'
import { endToEnd, getHeader } from '../src/message.ts'
import { createReplies } from '../src/replies.ts'

function post(body, headers = {}) {
  const bytes = Buffer.from(typeof body === 'string' ? body : JSON.stringify(body))
  return { method: 'POST', path: '/a', headers: Object.entries(headers).flat(), body: { bytes } }
}

const FAILURE = { ok: false, status: 503, message: 'Down <now>' }

test.for([
  [
    'AWS with forms',
    post('Action=Publish&Version=1'),
    undefined,
    /^<ErrorResponse><Error><Code>ServiceUnavailable.*&#60;now/,
  ],
  ['AWS with JSON', post({}, { 'X-Amz-Target': 'A.PutItem' }), 'json', /"__type":"ServiceUnavailable"/],
  ['XML', post(''), 'xml', /^<Error><Code>/],
  ['GraphQL', post({ query: '{ a }' }), 'json', /"errors":\[\{"message":"Down/],
  ['JSON-RPC', post({ jsonrpc: '2.0', id: 7, method: 'a' }), 'json', /"id":7,"error":\{"code":-32603/],
  ['a service with `ok`', post({}), 'ok', /^\{"ok":false/],
])('an error of %s', ([, request, style, body]) =>
  expect(String(errorReply(request, style, FAILURE, 0).body.bytes)).toMatch(body),
)

test("a rate limit has its headers, and a rule's own take their place", () => {
  const reply = { headers: { 'retry-after': '{{retryAt}}' }, text: 'Slow down' }
  const limited = errorReply(post(''), 'json', { ...FAILURE, status: 429, retryAfterMs: 2000, reply }, 0)
  expect([getHeader(limited, 'retry-after'), getHeader(limited, 'x-ratelimit-reset')]).toEqual([
    'Thu, 01 Jan 1970 00:00:02 GMT',
    '2',
  ])
  expect([retryAfterIn(limited, 500), String(limited.body.bytes)]).toEqual([1500, 'Slow down'])
})

test.for([
  ['an accepted key gets its reply again', [200, 201], [1, 1], ['200 1', '200 1']],
  ['so does a 500', [500, 200], [1, 1], ['500 1', '500 1']],
  ['a 429 leaves the key unused', [429, 200], [1, 1, 1], ['429 1', '200 2', '200 2']],
  ['another body is refused', [200], [1, 2], ['200 1', '422 undefined']],
])('%s', async ([, statuses, amounts, wanted]) => {
  const service = createReplies({
    replies: statuses.map((status) => ({ request: '*', status, json: { id: '{{count}}' } })),
  })
  const heard = []
  for (const amount of amounts) {
    const { status, body } = await service.send(post({ amount }, { 'Idempotency-Key': 'k' }))
    heard.push(`${status} ${JSON.parse(body.bytes).id}`)
  }
  expect(heard).toEqual(wanted)
})

test('the headers that `Connection` names go no further', () =>
  expect(endToEnd(['Connection', 'close, X-Hop', 'x-hop', '1', 'Accept', '*/*'])).toEqual(['Accept', '*/*']))
