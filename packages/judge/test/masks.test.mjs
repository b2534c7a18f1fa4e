// What varies with no fault is masked, and what stands beside it is still compared.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createReference, timeMayExplain } from '../src/internal.ts'
import { call, refused, run, verdict } from './worlds.mjs'

const SHAPES = {
  'a time in a name': ({ n }, word) => ({ [`build-${1_767_225_600 + n}.txt`]: word }),
  'a UUID in a name': ({ uuid }, word) => ({ [`${uuid}.txt`]: word }),
  'random letters in a name': ({ letters }, word) => ({ [`tmp.${letters}`]: word }),
  'a folder': ({ uuid }, word) => ({ [`run-${uuid}`]: '/', [`run-${uuid}/out`]: word }),
  'a word of a line': ({ uuid, n }, word) => ({ out: `${uuid},${n},${word}` }),
  'a field': ({ uuid }, word) => ({ 'out.json': [{ id: uuid, word }] }),
  'a key': ({ uuid }, word) => ({ 'out.json': { [uuid]: { word } } }),
  'a field of any number of words': ({ letters, n }, word) => ({
    'out.json': [{ note: `${letters} `.repeat(1 + (n % 5)), word }],
  }),
}
const ids = fc.noBias(fc.record({ n: fc.nat(1e6), uuid: fc.uuid(), letters: fc.stringMatching(/^[A-Za-z]{10}$/) }))

test.each(Object.entries(SHAPES))('%s', (name, shape) => {
  const property = fc.property(ids, ids, ids, (one, other, own) => {
    fc.pre(!name.includes('any number') || one.n % 5 !== other.n % 5)
    const writing = (id, word) => [call('save', shape(id, word))]
    const result = (word) =>
      verdict({
        usual: writing(one, 'ten'),
        again: writing(other, 'ten'),
        own: [refused('save'), ...writing(own, word)],
      }).verdict
    expect([result('ten'), result('zero')]).toEqual(['PASS', 'INCONCLUSIVE'])
  })
  fc.assert(property, { numRuns: 50 })
})

test('a line that varies does not mask another of its form', () => {
  const writing = (ms, order) => [call('save', { out: `took ${ms}\norder ${order}` })]
  const result = (order) =>
    verdict({ usual: writing(3, 7), again: writing(4, 7), own: [refused('save'), ...writing(9, order)] }).result
  expect([result(7), result(8)]).toEqual(['PASS recovered', '? out'])
})

const NOON = Date.parse('2026-03-01T12:00:00Z')
const HOUR = 3_600_000
const FORMS = { ISO: (ms) => new Date(ms).toISOString(), milliseconds: String }

test.each(Object.entries(FORMS))('a time in %s is compared by its offset from the clock', (_name, form) => {
  const ending = (ms) => [call('extend', { 'plan.json': { ends: form(ms) } })]
  const from = NOON + 600_000
  const after = (hours) =>
    verdict({
      usual: ending(NOON + HOUR + 100),
      again: ending(NOON + HOUR + 400),
      clean: { from: NOON },
      own: [refused('extend'), ...ending(from + hours * HOUR + 700)],
      from,
    }).result
  expect([after(1), after(2)]).toEqual(['PASS recovered', '? plan.json#ends'])
})

test.each([
  ['expires 1772370000', 'expires 1772370003', true],
  ['on 2026-03-01', 'on 2026-03-02', true],
  ['balance 90', 'balance 80', false],
])('%s against %s calls for a fresh run: %s', (usual, own, wanted) => {
  const [baseline, seen] = [usual, own].map((out) => run('baseline', {}, [call('save', { out })]))
  const criteria = { expect: { done: [], ignore: [], strict: [] }, model: 'script', task: 'Save.' }
  expect(timeMayExplain(seen, createReference(criteria, baseline, baseline))).toBe(wanted)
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
    const [one, other] = [1, 2].map((id) => ({
      ...run('baseline', {}, []),
      changes: Array.from({ length: size }, (_, at) => [counted(`f${at}`), counted(`g-${id}-${at}`)]).flat(),
    }))
    createReference({ expect: { done: [], ignore: [], strict: [] }, model: 'script', task: 'Save.' }, one, other)
    return count
  }
  expect(reads(4000) / reads(400)).toBeLessThan(15)
})
