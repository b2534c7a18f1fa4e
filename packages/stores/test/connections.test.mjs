import { expect, test } from 'vitest'
import { connectionStore } from '../src/connections.ts'

test('it counts the connections of the run, and neither ours nor those to a server that is seen otherwise', async () => {
  const listed = []
  const connect = (port, isOpen = false) =>
    void listed.push({ id: String(listed.length), address: `localhost:${port}`, isOpen })
  const store = connectionStore({
    sandbox: { connections: () => listed },
    seenElsewhere: ['localhost:8801'],
    sockets: [],
  })
  const read = async () =>
    Object.fromEntries((await store.changes()).map(({ path, is }) => [path, [is.records[''].length, is.hash]]))
  for (const port of [6379, 6379, 8801]) connect(port)
  connect(41_234, true)
  const first = await read()
  expect(await store.apart(async () => connect(6379))).toEqual([undefined, ['localhost:6379']])
  const second = await read()
  expect([Object.keys(second), second['localhost:6379']]).toEqual([
    ['localhost:6379', 'localhost:*'],
    [2, first['localhost:6379'][1]],
  ])
  expect(second['localhost:*'][1]).not.toBe(first['localhost:*'][1])
})
