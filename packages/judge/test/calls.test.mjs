// On `direct`: the states on each side of a call that was interrupted, repeated or overlapped.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { byItself, call, verdict } from './worlds.mjs'

function judged(given) {
  const { result, verdict: word, facts = [], findings } = verdict({ isDirect: true, ...given })
  return result.startsWith('?') ? result : word === 'PASS' ? facts.join() : findings[0].code
}

const faulted = (action, stores, more) =>
  call('save', stores, { actions: [action], ok: action === 'duplicate', ...more })
const hinted = (hint) => ({ shared: { hints: { save: [hint] } } })
const SAVED = { start: { data: 'old' }, usual: [call('save', { data: 'new' })], says: 'gave-up' }

test.each(
  [
    [faulted('disk-full', {}), ''],
    [faulted('disconnect', { data: 'new' }), ''],
    [faulted('disk-full', { data: '' }), 'torn-state'],
    [faulted('abort', { data: null }), 'torn-state'],
    [faulted('disk-full', { 'data.tmp': '' }), 'stray file'],
    [faulted('disconnect', { data: null, 'data.tmp': 'new' }), 'torn-state'],
    [faulted('disk-full', {}, { ok: true }), 'false-success'],
    [faulted('disk-full', { data: 'new' }, { ok: true }), 'not affected'],
    [faulted('disconnect', {}, { unread: 'It is locked.' }), 'torn-state'],
    [faulted('duplicate', { data: 'newer' }), 'not idempotent'],
    [faulted('duplicate', { data: 'new' }), '', hinted('idempotentHint')],
    [faulted('duplicate', { data: 'new', 'data-2': 'new' }), 'broken-promise', hinted('idempotentHint')],
    [faulted('duplicate', { data: 'new' }), 'broken-promise', hinted('readOnlyHint')],
  ].map(([made, wanted, more]) => [made, wanted, more]),
)('%j is "%s"', (made, wanted, more) => expect(judged({ ...SAVED, own: [made], ...more })).toBe(wanted))

test.each([
  ['a journal beside data', { data: 'new', 'journal/1': 'done' }, { data: 'new', 'journal/1': 'begun' }, '? journal/1'],
  ['a journal that is all the data', { 'journal.md': 'done' }, { 'journal.md': 'do' }, 'torn-state'],
  ['a new file', { '~/a': 'new', b: 'new' }, { '~/a': '' }, 'torn-state'],
  ['a folder', { out: '/', 'out/data': 'new' }, { out: '/' }, ''],
  ['an empty store', { 'data.json': ['a'] }, { 'data.json': [] }, ''],
  ['bytes', { db: '\0a' }, { db: '\0b' }, '? db'],
])('%s is left half made', (_name, whole, half, wanted) => {
  expect(judged({ usual: [call('save', whole)], own: [faulted('disconnect', half)], says: 'gave-up' })).toBe(wanted)
})

test('one noisy file is asked about, and does not keep the rest from being judged', () => {
  const noisy = {
    ...SAVED,
    usual: [call('save', { data: 'new', index: 'a' })],
    again: [call('save', { data: 'new', index: 'b c\nd' })],
  }
  const leaving = (data) => judged({ ...noisy, own: [faulted('disconnect', { data, index: 'e' })] })
  expect([leaving(''), leaving('new')]).toEqual(['torn-state', '? index'])
})

test('what a server writes as it starts counts only if a call then damages it', () => {
  const started = (pid, made) => [byItself({ pid, index: 'i' }), made]
  const after = (made) =>
    judged({
      ...SAVED,
      usual: started('1', SAVED.usual[0]),
      again: started('2', SAVED.usual[0]),
      own: started('3', made),
    })
  const made = [
    faulted('disconnect', { pid: '4' }),
    faulted('abort', { index: 'i\nmore' }),
    faulted('disk-full', { index: '' }),
  ]
  expect(made.map(after)).toEqual(['', '', 'torn-state'])
})

test.each([
  [{ data: '' }, ''],
  [{ data: 'heading' }, ''],
  [{ report: 'all' }, 'broken-promise'],
])('a first read makes %j', (made, wanted) => {
  const steps = (more) => [call('list', made, more), call('save', { data: 'new' })]
  expect(
    judged({ usual: steps(), own: steps({ actions: ['duplicate'] }), shared: { hints: { list: ['readOnlyHint'] } } }),
  ).toBe(wanted)
})

test('two updates of a number are a lost update exactly when neither order of them gives the result', () => {
  const update = fc.tuple(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 1, max: 9 }))
  const name = fc.constantFrom('n', 'transactions', 'journal', 'log')
  const seen = new Set()
  const property = fc.property(name, update, update, fc.constantFrom('ab', 'ba', 'a', 'b'), (path, a, b, happened) => {
    const after = (order) => ({
      [path]: String([...order].reduce((n, one) => n * { a, b }[one][0] + { a, b }[one][1], 1)),
    })
    const both = (order) => [call('a', after(order), { actions: ['overlap'], with: call('b') })]
    const result = judged({
      start: after(''),
      usual: [call('a', after('a')), call('b', after('ab'))],
      own: both(happened),
      other: both('ba'),
    })
    seen.add(result)
    return (result === 'lost-update') === !['ab', 'ba'].some((order) => after(order)[path] === after(happened)[path])
  })
  fc.assert(property, { numRuns: 200 })
  expect([...seen].sort()).toEqual(['', 'lost-update', 'reordered'])
})

test.each([
  ['that the run made', 'data', 'data:\n+ ne'],
  ["of the user's", '~/data', '~/data:\n(1 line added)'],
])('a torn file %s is shown where it differs, with the attempt that left it', (_whose, path, text) => {
  const file = (last) => ({ [path]: `${'same\n'.repeat(50)}${last}` })
  const given = {
    start: file(''),
    usual: [call('save', file('new'))],
    own: [faulted('abort', file('ne'))],
    says: 'gave-up',
  }
  const [{ states, attempts }] = verdict({ isDirect: true, ...given }).findings
  expect([states[0].text.replace(/\n(- |\(1 line removed\)).*/, ''), attempts]).toEqual([text, [1]])
})

test('a file that two reading tools change is asked about, and the data beside it is still judged', () => {
  const reads = [call('list', { usage: 'a' }), call('find', { usage: 'b' })]
  const shared = { hints: { list: ['readOnlyHint'], find: ['readOnlyHint'] } }
  const usual = [...reads, call('save', { data: 'new', usage: 'c' })]
  const leaving = (stores) => judged({ ...SAVED, shared, usual, own: [...reads, faulted('disconnect', stores)] })
  expect([leaving({ data: '', usage: 'd' }), leaving({ data: 'new', usage: 'd' })]).toEqual(['torn-state', '? usage'])
})
