import { statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { field } from '@dsh-chaos/core/internal'
import { expect, test } from 'vitest'
import { project } from '../../../test/support/cli.mjs'
import { changesAt } from '../src/changes.ts'
import { readFileState } from '../src/file-state.ts'

function stateFor(name, content) {
  const workspace = project()
  const file = join(workspace, name)
  writeFileSync(file, content)
  return readFileState(file, statSync(file), { workspace })
}

const recordsOf = async (name, content) => (await stateFor(name, content)).records['']

test('JSON has the same values whether or not it escapes them', async () => {
  expect(await recordsOf('a.json', '{"name": "café 任務"}')).toEqual([field('name', '"café 任務"')])
  expect(await recordsOf('a.json', '{"name": "caf\\u00e9 \\u4efb\\u52d9"}')).toEqual([field('name', '"café 任務"')])
})

test('a line that is not UTF-8 keeps its bytes apart, and spoils no other', async () => {
  const bytes = Buffer.concat([Buffer.from('café\n'), Buffer.from('café\ncafè\n', 'latin1')])
  expect(await recordsOf('a.txt', bytes)).toEqual(['café', 'caf\\xe9', 'caf\\xe8'])
})

test('a file with no bytes is not an empty list, since it cannot be read as one', async () => {
  expect((await stateFor('a.json', '')).hash).not.toBe((await stateFor('a.json', '[]')).hash)
})

test('reading a large file ends when the command is cancelled', async () => {
  const file = join(project({ large: '' }), 'large')
  truncateSync(file, 2 ** 40)
  await expect(
    readFileState(file, statSync(file), { workspace: '/', signal: AbortSignal.timeout(50) }),
  ).rejects.toThrow()
})

test('changes past the limit are refused before the rest is read, and binary files do not count', async () => {
  const paths = Array.from({ length: 30 }, (_, at) => `file-${at}`)
  let reads = 0
  const reader = (unit) => ({
    was() {},
    is: () => (reads++, { hash: 'a', unit, records: { '': ['a'] }, bytes: 100 * 2 ** 20 }),
  })
  await expect(changesAt(paths, reader('line'))).rejects.toThrow('limit of 512 MiB')
  expect(reads).toBe(6)
  expect(await changesAt(paths, reader('blob'))).toHaveLength(30)
})

test('values of JSON that trade places between items are another state', async () => {
  const accounts = (ann, bob) =>
    JSON.stringify({
      accounts: [
        { name: 'ann', n: ann },
        { name: 'bob', n: bob },
      ],
    })
  const [one, other] = await Promise.all([accounts(1, 2), accounts(2, 1)].map((text) => stateFor('a.json', text)))
  expect(one.records.accounts.filter((record) => other.records.accounts.includes(record))).toEqual([])
})
