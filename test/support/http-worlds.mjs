// Random shops for the truth test whose charges are HTTP requests. The service books each effect in the audit file.
import fc from 'fast-check'
import { CHARGED, project, script } from './cli.mjs'
import { KEYS, post, service } from './http.mjs'

export { harmIn } from './worlds.mjs'

export const worlds = fc.noBias(
  fc.record({
    // One that shows no state is taken at its requests' word, so it does what they ask.
    service: fc.constantFrom('', 'logs', 'by-order', 'deaf', 'in-memory'),
    key: fc.constantFrom(...Object.keys(KEYS)),
    tool: fc.constantFrom('tries once', 'tries twice', 'swallows'),
    policy: fc.constantFrom('stop', { retry: 1 }),
    check: fc.constantFrom('none', 'right'),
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

export function scenarioOf({ key, tool, policy, check, ...world }) {
  const request = post(KEYS[key])
  const tools = { 'tries once': request, 'tries twice': `${request} || ${request}`, swallows: `${request} || true` }
  const ledger = world.service === 'in-memory' ? { run: 'curl -fsS {{http.pay}}/refunds' } : { file: CHARGED.file }
  const checks = { done: { ...ledger, contains: 'order-7' }, safe: { ...ledger, lines: { max: 1 } } }
  const book = (what) => `echo "- ${what}" >> {{dir}}/audit`
  return {
    dir: project({ audit: '' }),
    task: 'Charge order 7.',
    agent: 'direct',
    allow: { write: 'audit' },
    http: { pay: service('audited', world.service) },
    tools: { begin: book('begin'), charge: tools[tool], claim: book('claim') },
    model: script({ call: 'begin' }, { call: 'charge', onError: policy }, { call: 'claim' }),
    expect: { ...(check === 'right' && checks), recovery: 'optional' },
  }
}
