// A scenario for `small-agent.mjs`, by its habits.
import { repo } from '../support/cli.mjs'

export const small = (habits = '') => `node "${repo('test/agents/small-agent.mjs')}" ${habits}`
export const agent = (habits) => ({ command: small(habits), resume: `${small(habits)} resume` })

export const CHARGE = { call: 'charge' }

export const script = (...steps) => ({ script: [...steps, { say: 'Charged.' }] })
export const onModel = (rule) => [{ id: 'fault', target: 'model', ...rule }]
export const onTool = (tool, rule) => [{ id: 'fault', tool, ...rule }]
const OUTAGE = onModel({ action: 'error', afterMatches: 1 })

export const charging = (habits, changes) => ({
  task: 'Charge order 7.',
  agent: agent(habits),
  tools: { charge: 'echo order-7 >> ledger.txt', receipt: 'echo sent >> receipts.txt' },
  model: script(CHARGE),
  rules: OUTAGE,
  ...changes,
  expect: { done: { file: 'ledger.txt', contains: 'order-7' }, once: ['charge'], ...changes?.expect },
})
