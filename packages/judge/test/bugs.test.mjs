import { expect, test } from 'vitest'
import { bugName } from '../src/search/bugs.ts'

const request = (service, action, tool = 'POST /send') => [
  { id: 1, target: 'model', tool: '', faults: [], outcome: 'ok' },
  { id: 2, target: 'http', service, tool, faults: [{ action }], outcome: 'unfinished' },
]

test('the faults that reach one harm in one place share a bug', () => {
  const harm = { code: 'duplicate-effect', about: ['pay: POST /v1/orders/17/refunds'] }
  const names = ['lose-result', 'late-commit', 'crash'].map((action) => bugName(harm, request('pay', action)))
  expect([...new Set(names)]).toEqual(['duplicate-effect in pay: POST /v1/orders/*/refunds'])
})

test('two services that share a path are two bugs', () => {
  const names = ['mail', 'sms'].map((service) => bugName({ code: 'hang' }, request(service, 'hang')))
  expect(names).toEqual(['hang in mail: POST /send', 'hang in sms: POST /send'])
})

test('a server that dies is one bug, whichever tool was called', () => {
  const calling = (tool) => [{ id: 1, target: 'tool', tool, faults: [{ action: 'abort' }], outcome: 'error' }]
  expect(bugName({ code: 'crash' }, calling('mcp__db__read'))).toBe(
    bugName({ code: 'crash' }, calling('mcp__db__write')),
  )
})

test.each([
  ['out/3064bb03/a.json', 'out/*/a.json'],
  ['job-37225926-53fd-40e8-a704-fc37d4b24853.json', 'job-*.json'],
  ['facade/v2/note7.txt', 'facade/v2/note*.txt'],
])('the bug in %s has one name, whatever its id', (store, place) => {
  expect(bugName({ code: 'lost-update', about: [store] }, [])).toBe(`lost-update in ${place}`)
})
