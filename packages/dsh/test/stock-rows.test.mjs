import { expect, test } from 'vitest'
import { awaitedServices, rowsProviding } from '../src/patch/stock-rows.ts'

const SPARE = 'storage storage-json storage-domain session-stats session-reference session-log session-cache workspace'
  .split(' ')
  .map((id) => ({ id, name: `@deepseek-ai/dsh-${id}` }))

test.each([
  ['storageDomain', ['storage', 'storage-json', 'storage-domain']],
  ['sessionStats, workspace', ['session-stats', 'workspace']],
  ['storageOfMine', []],
])('a plugin that waits for %s gets the rows %j', (services, ids) => {
  const awaited = awaitedServices(`The row p (p.mjs): waiting for service ${services}. More words.`)
  expect(rowsProviding(awaited, SPARE).map(({ id }) => id)).toEqual(ids)
})
