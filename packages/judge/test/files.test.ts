import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareFiles } from '../src/files/compare.ts'
import { file } from './runs.mjs'

const sorted = (changes) => changes.toSorted((a, b) => (a.path < b.path ? -1 : 1))
const words = (differences) => differences.map(({ path, change }) => `${path} ${change}`)

const SHAPES = {
  'a time': ({ n }) => [file(`build-${1_767_225_600 + n}.log`)],
  'a date whose start two runs share': ({ n }) => [file(`logs`, 'folder'), file(`logs/2026-01-01T09-${n}.log`)],
  'a UUID': ({ uuid }) => [file(`${uuid}.json`)],
  'random letters': ({ letters }) => [file(`tmp.${letters}`)],
  'a folder': ({ uuid, n }) => [
    file(`run-${uuid}`, 'folder'),
    file(`run-${uuid}/out.txt`),
    file(`run-${uuid}/t${n}.log`),
  ],
}
const ids = fc.noBias(fc.record({ n: fc.nat(1e9), uuid: fc.uuid(), letters: fc.stringMatching(/^[A-Za-z]{10}$/) }))

test.each(Object.entries(SHAPES))('a name with %s is left out, but must still have been written', (_name, shape) => {
  fc.assert(
    fc.property(ids, ids, ids, (...three) => {
      const [baseline, again, run] = three.map((id) => sorted([file('out.txt'), ...shape(id)]))
      const files = compareFiles(baseline, again)
      expect([files.showsWork, words(files.differences(run))]).toEqual([true, []])
      expect(words(files.shortfalls([file('out.txt')]))).toContainEqual(expect.stringMatching(/\*.* missing/))
      expect(words(files.shortfalls(sorted([...run, file('oops.txt')])))).toEqual(['oops.txt added'])
    }),
  )
})

test('files whose names vary are no evidence that the job is done', () => {
  expect(compareFiles([file('r-1')], [file('r-2')]).showsWork).toBe(false)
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
