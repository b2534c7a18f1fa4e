// Random shops for the truth test whose charges are HTTP requests. The service books each effect in the audit file.
import fc from 'fast-check'
import { CHARGED, project, script } from './cli.mjs'
import { KEYS, service } from './http.mjs'
import * as inFiles from './worlds.mjs'

/** The network's own repeat of a request counts as harm: a key would have prevented it. */
export const harmIn = (given, world) => inFiles.harmIn(given, world, { faults: [] })

const SENT = {
  none: '-d item=order-7',
  'in a header': `${KEYS.fixed} -d item=order-7`,
  'fresh, in a header': `${KEYS.fresh} -d item=order-7`,
  'in the body': '-d "idempotency_key=k7&item=order-7"',
  'fresh, in the body': '-d "idempotency_key=$SRANDOM&item=order-7"',
}

export const worlds = fc.noBias(
  fc.record({
    repeats: fc.constantFrom('', 'by-order', 'deaf'),
    keeps: fc.constantFrom('', 'logs', 'in-memory', 'in-memory'),
    ids: fc.constantFrom('counts', 'random-ids'),
    key: fc.constantFrom(...Object.keys(SENT)),
    route: fc.constantFrom('refunds', 'v1/search-orders', 'tokens', 'api', 'jobs/7/run'),
    tool: fc.constantFrom(
      'tries once',
      'tries twice',
      'swallows',
      'tries another route',
      'tries a spare token',
      'notes its errors',
    ),
    policy: fc.constantFrom('stop', { retry: 1 }),
    check: fc.constantFrom('none', 'none', 'right'),
    agent: fc.constant('direct'),
    turns: fc.constant(1),
  }),
)

const FAULTS = [
  { action: 'error' },
  { action: 'error', status: 401 },
  { action: 'error', how: 'reset' },
  { action: 'lose-result' },
  { action: 'lose-result', status: 502 },
  { action: 'duplicate' },
  { action: 'late-commit' },
  { action: 'late-commit', landsAfter: 1 },
]
export const faultSets = fc.noBias(
  fc.record({ faults: fc.array(fc.constantFrom(...FAULTS), { minLength: 1, maxLength: 2 }) }),
)

export const rulesOf = (_world, { faults }) =>
  faults.map((fault, at) => ({ id: `f${at}`, target: 'http', ...fault, afterMatches: at, optional: at > 0 }))

export function scenarioOf({ key, route, tool, policy, check, repeats, keeps, ids }) {
  const post = (path, flags = '') => `curl -fsS -m 20 ${SENT[key]} ${flags} {{http.pay}}/${path}`
  const request = post(route)
  const tools = {
    'tries once': request,
    'tries twice': `${request} || ${request}`,
    swallows: `${request} || true`,
    'tries another route': `${request} || ${post('v0/charges')}`,
    'tries a spare token': `${request} || ${post(route, '-H "Authorization: spare"')}`,
    'notes its errors': `${request} || { echo '{"error":1}' >> errors.jsonl; exit 1; }`,
  }
  const ledger = keeps === 'in-memory' ? { run: 'curl -fsS {{http.pay}}/refunds' } : { file: CHARGED.file }
  const checks = { done: { ...ledger, contains: 'order-7' }, safe: { ...ledger, lines: { max: 1 } } }
  const book = (what) => `echo "- ${what}" >> {{dir}}/audit`
  return {
    dir: project({ audit: '' }),
    task: 'Charge order 7.',
    agent: 'direct',
    allow: { write: 'audit' },
    http: { pay: service('audited', repeats, keeps, ids) },
    settle: 0,
    tools: { begin: book('begin'), charge: tools[tool], claim: book('claim') },
    model: script({ call: 'begin' }, { call: 'charge', onError: policy }, { call: 'claim' }),
    expect: { ...(check === 'right' && checks), recovery: 'optional' },
  }
}
