import { charge, repo, script } from './cli.mjs'

export const service = (...habits) => ({
  start: `node "${repo('test/support/http-service.mjs')}" 8801 ${habits.join(' ')}`,
  to: 'http://localhost:8801',
})

export const REPLIES = { replies: [{ request: 'POST /refunds', json: { id: 're_1' } }] }
export const KEYS = { none: '', fixed: '-H "Idempotency-Key: order-7"', fresh: '-H "Idempotency-Key: $SRANDOM"' }
export const post = (flags = '', url = '{{http.pay}}/refunds') => `curl -fsS -m 20 -d order-7 ${flags} ${url}`
export const onRequest = (action, more) => [{ id: 'fault', target: 'http', action, ...more }]

/** A scenario with no check, whose one tool posts to a service, and whose script tries that again once. */
export const refunding = (command, changes) => ({
  task: 'Refund order 7.',
  agent: 'direct',
  tools: { charge: command },
  http: { pay: REPLIES },
  model: script(charge()),
  rules: onRequest('lose-result'),
  settle: 0,
  ...changes,
})
