import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareFiles as compare } from '../src/files/compare.ts'
import { withEdits } from '../src/files/changes.ts'
import { file } from './runs.mjs'

const compareFiles = (baseline, again) => compare(baseline, again, { ignore: [] })
const sorted = (changes) => changes.toSorted((a, b) => (a.path < b.path ? -1 : 1))
const words = (differences) => differences.map(({ path, change }) => `${path} ${change}`)

const SHAPES = {
  'a time': ({ n }) => [file(`build-${1_767_225_600 + n}.txt`)],
  'a date whose start two runs share': ({ n }) => [file('days', 'folder'), file(`days/2026-01-01T09-${n}.txt`)],
  'a UUID': ({ uuid }) => [file(`${uuid}.json`)],
  'random letters': ({ letters }) => [file(`tmp.${letters}`)],
  'a folder': ({ uuid, n }) => [
    file(`run-${uuid}`, 'folder'),
    file(`run-${uuid}/out.txt`),
    file(`run-${uuid}/t${n}.log`),
  ],
}
const ids = fc.noBias(fc.record({ n: fc.nat(1e9), uuid: fc.uuid(), letters: fc.stringMatching(/^[A-Za-z]{10}$/) }))

test.each(Object.entries(SHAPES))('a name with %s is masked, and must still have been written', (_name, shape) => {
  fc.assert(
    fc.property(ids, ids, ids, (...three) => {
      const [baseline, again, run] = three.map((id) => sorted([file('out.txt'), ...shape(id)]))
      const files = compareFiles(baseline, again)
      expect([files.work.length > 0, words(files.differences(run))]).toEqual([true, []])
      expect(words(files.shortfalls([file('out.txt')]))).toContainEqual(expect.stringMatching(/\*.* missing/))
      expect(words(files.shortfalls(sorted([...run, file('oops.txt')])))).toEqual(['oops.txt added'])
    }),
  )
})

test('a time that two runs of one second share, in a line or a name, is masked all the same', () => {
  const run = (iso, name) => {
    const from = Date.parse(iso)
    const is = { hash: iso, unit: 'line', records: { '': [`${iso} order-7`] } }
    return [withEdits({ path: name, is }, { from, to: from, offsetMinutes: 0 })]
  }
  const baseline = run('2026-03-01T09:00:00Z', 'r-20260301-090000.txt')
  const files = compareFiles(baseline, baseline)
  expect(files.differences(run('2026-03-01T09:00:40Z', 'r-20260301-090040.txt'))).toEqual([])
  expect(files.differences(run('2026-03-01T09:00:40Z', 'r-20260301-170000.txt'))).not.toEqual([])
})

test('a file whose name varies shows work, unless it is a temporary one', () => {
  const showsWork = (folder) => compareFiles([file(`${folder}r-1`)], [file(`${folder}r-2`)]).work.length > 0
  expect(['', '/tmp/'].map(showsWork)).toEqual([true, false])
})

test('a file whose content is steady is compared, in a folder whose name is not', () => {
  const run = (id, hash) => [file(`run-${id}`, 'folder'), file(`run-${id}/total`, hash)]
  expect(words(compareFiles(run(1, 'a'), run(2, 'a')).shortfalls(run(3, 'b')))).toEqual(['run-*/total changed'])
})

test('the work grows in step with the number of files', () => {
  function reads(size) {
    let count = 0
    const counted = (path) => ({
      is: { hash: 'a' },
      get path() {
        count++
        return path
      },
    })
    const run = (id) => Array.from({ length: size }, (_, at) => [counted(`f${at}`), counted(`g-${id}-${at}`)]).flat()
    compareFiles(run(1), run(2)).differences(run(3))
    return count
  }
  expect(reads(4000) / reads(400)).toBeLessThan(11)
})
