import { toolEffect } from '@dsh-chaos/core/internal'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { judgeStates } from '../src/state/oracles.ts'
import { stateReference } from '../src/state/reference.ts'
import { showStates } from '../src/state/show.ts'

/** Files by their text. A text that starts with NUL is not one. */
const stateOf = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      path,
      {
        hash: `#${text}`,
        text,
        added: true,
        binary: text[0] === '\0',
        blank: text === '[]',
        folder: text === '/',
        records: text.split('\n').filter(Boolean),
      },
    ]),
  )

const call = (tool, more) => ({
  tool,
  fingerprint: tool,
  ok: true,
  actions: [],
  annotations: [],
  effect: toolEffect(tool, more?.annotations),
  ...more,
})

/** The files at the start, then for each step its calls and the files after them. */
function record(start, ...steps) {
  const states = [start, ...steps.map(([, files]) => files)].map(stateOf)
  return {
    tools: [],
    steps: steps.map(([calls], at) => ({
      calls: [calls].flat(),
      before: states[at],
      after: states[at + 1],
      restarted: [calls].flat()[0].actions.includes('disconnect'),
    })),
  }
}

function judged(run, clean, { again = clean, otherOrder } = {}) {
  const { findings, facts } = judgeStates(run, stateReference(clean, again), { other: otherOrder })
  return [...findings.map(({ code }) => code), ...facts.map(({ name }) => name)].join()
}

const SAVED = record({ data: 'old' }, [call('save'), { data: 'new' }])
const faulted = (action, more) => call('save', { actions: [action], ok: action === 'duplicate', ...more })

test('a torn state names the attempt that left it, among those of its tool', () => {
  const start = [{ data: 'old' }, [call('save'), { data: 'new' }]]
  const clean = record(...start, [call('save'), { data: 'newer' }])
  const run = record(...start, [faulted('disk-full', { attempt: 3 }), { data: '' }])
  expect(judgeStates(run, stateReference(clean, clean)).findings).toMatchObject([{ code: 'torn-state', attempts: [3] }])
})

test.each([
  [faulted('disk-full'), { data: 'old' }, ''],
  [faulted('disconnect'), { data: 'new' }, ''],
  [faulted('disk-full'), { data: '' }, 'torn-state'],
  [faulted('abort'), {}, 'torn-state'],
  [faulted('disk-full'), { data: 'old', 'data.tmp': '' }, 'stray file'],
  [faulted('disconnect'), { 'data.tmp': 'new' }, 'torn-state'],
  [faulted('disk-full', { ok: true }), { data: 'old' }, 'false-success'],
  [faulted('disk-full', { ok: true }), { data: 'new' }, 'not affected'],
  [faulted('error'), { data: 'anything' }, ''],
  [faulted('duplicate'), { data: 'newer' }, 'not idempotent'],
  [faulted('duplicate', { annotations: ['idempotentHint'] }), { data: 'new' }, ''],
  [faulted('duplicate', { annotations: ['idempotentHint'] }), { data: 'new', 'data-2': 'new' }, 'broken-promise'],
  [faulted('duplicate', { annotations: ['readOnlyHint'] }), { data: 'new' }, 'broken-promise'],
])('%j, leaving %j, is "%s"', (made, files, result) => {
  expect(judged(record({ data: 'old' }, [made, files]), SAVED)).toBe(result)
})

test('nothing is blamed, or passed, where there is no state to compare with', () => {
  const torn = record({ data: 'old' }, [faulted('disk-full'), { data: '' }])
  const again = record({ data: 'old' }, [call('save'), { data: 'newer' }])
  expect(judged(torn, SAVED, { again })).toBe('no-oracle')
  expect(judged(record({ data: 'old' }, [faulted('duplicate'), { data: 'x' }]), SAVED, { again })).toBe(
    'may not be idempotent',
  )
  expect(judged(record({ data: 'other' }, [faulted('abort'), { data: 'x' }]), SAVED)).toBe('no-oracle')
  const database = record({ db: '\0a' }, [call('save'), { db: '\0b' }])
  expect(judged(record({ db: '\0a' }, [faulted('abort'), { db: '\0c' }]), database)).toBe('no-oracle')
  expect(judged(record({ db: '\0a' }, [faulted('disk-full'), { db: '' }]), database)).toBe('torn-state')
})

test('what a server writes as it starts counts only if a call then damages it', () => {
  const started = (id, made, after) => record({ pid: id, index: 'i' }, [made, { pid: id, index: 'i', ...after }])
  const [clean, again] = ['1', '2'].map((id) => started(id, call('save'), { data: 'new' }))
  expect(judged(started('3', faulted('disconnect'), { pid: '4' }), clean, { again })).toBe('')
  expect(judged(started('3', faulted('abort'), { index: 'i, and more' }), clean, { again })).toBe('')
  expect(judged(started('3', faulted('disk-full'), { index: '' }), clean, { again })).toBe('torn-state')
})

test('a long file is shown from where the states differ', () => {
  const lines = (last) => ({ data: `${'same\n'.repeat(50)}${last}` })
  const clean = record(lines('old'), [call('save'), lines('new')])
  const { findings } = judgeStates(record(lines('old'), [faulted('abort'), lines('ne')]), stateReference(clean, clean))
  expect(findings[0].states[0]).toEqual({ label: 'Got', text: 'data:\n… (49 equal lines)\nsame\nne' })
})

test('two updates of a number are a lost update exactly when neither order of them gives the result', () => {
  const update = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 9 }))
  const interleaving = fc.constantFrom('ab', 'ba', 'a', 'b')
  const seen = new Set()
  const property = fc.property(fc.nat(9), update, update, interleaving, (start, a, b, happened) => {
    const after = (order) => ({
      n: String([...order].reduce((n, name) => n * { a, b }[name][0] + { a, b }[name][1], start)),
    })
    const both = [call('a', { actions: ['overlap'] }), call('b')]
    const clean = record(after(''), [call('a'), after('a')], [call('b'), after('ab')])
    const otherOrder = record(after(''), [both, after('ba')])
    const result = judged(record(after(''), [both, after(happened)]), clean, { otherOrder })
    seen.add(result)
    return (result === 'lost-update') === ![after('ab').n, after('ba').n].includes(after(happened).n)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
  expect([...seen].sort()).toEqual(['', 'lost-update', 'reordered'])
})

test('random ids and names are masked, and what stands beside them is still compared', () => {
  const id = fc.stringMatching(/^[a-f]\d[a-f\d]{10}$/)
  const property = fc.property(fc.uniqueArray(id, { minLength: 3, maxLength: 3 }), fc.boolean(), (ids, inName) => {
    const saved = (at, made, word) =>
      record({}, [made, inName ? { [`${ids[at]}.txt`]: word } : { data: `id ${ids[at]} ${word}` }])
    const [clean, again] = [0, 1].map((at) => saved(at, call('save'), 'whole'))
    expect(judged(saved(2, faulted('abort'), 'whole'), clean, { again })).toBe('')
    expect(judged(saved(2, faulted('abort'), 'who'), clean, { again })).toBe('torn-state')
  })
  fc.assert(property, { seed: 1, numRuns: 100 })
})

test.each([
  ['a journal beside data', { data: 'new', '.app/journal/1': 'done' }, { '.app/journal/1': 'begun' }, ''],
  ['a journal that is all the data', { 'journal.md': 'done' }, { 'journal.md': 'do' }, 'torn-state'],
  ['data under HOME', { '~/a': 'new', b: 'new' }, { '~/a': 'ne' }, 'torn-state'],
  ['a folder', { out: '/', 'out/data': 'new' }, { out: '/' }, ''],
  ['an empty store', { data: 'new' }, { data: '[]' }, ''],
])('%s is left half made', (_name, whole, half, result) => {
  expect(judged(record({}, [faulted('disconnect'), half]), record({}, [call('save'), whole]))).toBe(result)
})

test.each([
  [{ data: '' }, ''],
  [{ data: 'heading' }, ''],
  [{ report: 'all' }, 'broken-promise'],
])('a first read makes %j', (made, result) => {
  const read = (more) => call('read', { annotations: ['readOnlyHint'], ...more })
  const clean = record({}, [read(), made], [call('save'), { ...made, data: 'new' }])
  expect(judged(record({}, [read({ actions: ['duplicate'] }), made]), clean)).toBe(result)
})

test.for([
  ['that the run made', true, ['data:\nnew\n(ends with "\\n\\n")', 'data:\nnew\n(ends with "\\n")', 'data:\nold']],
  [
    "of the user's",
    false,
    ['data:\n(1 line; ends with "\\n\\n")', 'data:\n(1 line; ends with "\\n")', 'data:\n(1 line; differs at line 1)'],
  ],
])('states of a file %s do not look alike when only their last blanks differ', ([, added, shown]) => {
  const states = ['new\n\n', 'new\n', 'old\n'].map((text) => [text, { data: { hash: text, text, added } }])
  expect(showStates(states).map(({ text }) => text)).toEqual(shown)
})
