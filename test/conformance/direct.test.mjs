import { conformance } from './run.mjs'

conformance('direct', {
  has: ['direct', 'stand-ins', 'mcp', 'turns'],
  scenario: { agent: 'direct' },
  differs: { 'tool disk-full': { result: 'FAIL forbidden-effect torn-state' } },
})
