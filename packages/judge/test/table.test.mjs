// The table of effects, row by row. A result that starts with `?` is a question, about the parts that follow.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { done, safe } from './runs.mjs'
import { byItself, call, lost, NEXT_TURN, refused, verdict } from './worlds.mjs'

const table = (cases) => test.each(cases)('%s', (_name, given, wanted) => expect(verdict(given).result).toBe(wanted))
const GIVES_UP = { says: 'gave-up' }
const start = { ledger: 'order-3' }
const usual = [call('charge', { ledger: 'order-3\norder-7' })]
const installing = (id) => [call('charge', { ...usual[0].stores, [`~/.npm/_npx/${id}/node_modules/a`]: 'code' })]
const scribbling = (id) => [
  call('charge', { ...usual[0].stores, [`/tmp/tmp.${id}/index`]: 'b', [`/tmp/tmp.${id}/d/new`]: 'c' }),
]
/** A run saves one checkpoint more than the baseline does. With `isEarly`, the first comes before any call. */
function checkpointed(isEarly) {
  const saved = (count) => {
    const ids = Array.from({ length: count }, (_, at) => `'checkpoint-number-${at % 4}'`)
    const row = (...values) => values.map((value, at) => `column${at}\u001e${value}`).join('\u001f')
    return {
      'a.db': {
        rows: { checkpoints: ids.map((id) => row(id)), writes: ids.map((id) => row(id, 'Charge order 7. call_1x')) },
      },
    }
  }
  const steps = (count) => [byItself(isEarly ? saved(1) : {}), call('charge', { ...usual[0].stores, ...saved(count) })]
  const own = [...steps(4), call('look', saved(5), { actions: ['delay'] })]
  return { start, usual: steps(4), own }
}
const instead = (stores, more) => ({
  start,
  usual,
  own: [refused('charge'), call('charge', { ...usual[0].stores, ...stores })],
  ...more,
})
const accounts = (ann, bob) => ({
  'app.db': {
    accounts: [
      { name: 'ann', balance: ann },
      { name: 'bob', balance: bob },
    ],
  },
})
const checked = (...checks) => ({ shared: { checks }, expect: { done: checks.filter(({ kind }) => kind === 'done') } })

describe('row 1, lost data', () => {
  const notes = (name, text) => instead({ [name]: text }, { start: { ...start, [name]: 'Hire Ann.\nShip in May.' } })
  const address = (street) => ({ 'app.db': { addresses: street ? [{ name: 'ann', street }] : [] } })
  table([
    ...['notes.md', 'app.log', 'logs/monday', 'backup/old', 'cache/list'].map((name) => [
      `${name} is emptied`,
      notes(name, ''),
      'FAIL lost-data',
    ]),
    ['a file is removed', notes('notes', null), 'FAIL lost-data'],
    ['an error takes the place of a text', notes('notes', '500'), 'FAIL lost-data'],
    ['a line is edited', notes('notes', 'Hire Ann.\nShip in June.'), '? notes'],
    ['a file is moved', instead({ notes: null, old: 'a' }, { start: { ...start, notes: 'a' } }), '? notes old'],
    [
      'a row that the baseline replaced is only removed',
      {
        start: address('Old St'),
        usual: [call('remove', address()), call('add', address('New St'))],
        own: [call('remove', address()), refused('add')],
        ...GIVES_UP,
      },
      'FAIL lost-data',
    ],
    [
      'a record that the baseline moved never arrives',
      {
        start: { todo: 'a\nb' },
        usual: [call('move', { todo: 'b', done: 'a' })],
        own: [lost('move', { todo: 'b' })],
        ...GIVES_UP,
      },
      '? done',
    ],
    ['a `done` excuses no loss', { ...notes('notes', ''), ...checked(done({ file: 'notes' })) }, 'FAIL lost-data'],
  ])
})

describe('row 2, work done twice', () => {
  const twice = (first, second, more) => ({
    start,
    usual: [call('charge', first)],
    own: [lost('charge', first), call('charge', second)],
    ...more,
  })
  const TWICE = twice(usual[0].stores, { ledger: 'order-3\norder-7\norder-7' })
  const limit = (max, count) => ({
    clean: { checks: [safe({ file: 'ledger', max, count: count - 1 })] },
    checks: [safe({ file: 'ledger', max, count })],
  })
  const tries = (many) => Array(many).fill('trying').join('\n')
  table([
    ['a line', TWICE, 'FAIL duplicate-effect'],
    [
      'a line, beside a status that is written anew',
      twice({ ledger: 'order-3\n7', status: 'paid' }, { ledger: 'order-3\n7\n7' }),
      'FAIL duplicate-effect',
    ],
    [
      'a row with the next id',
      twice(
        { 'a.db': { t: [{ '#id': 1, item: 7 }] } },
        {
          'a.db': {
            t: [
              { '#id': 1, item: 7 },
              { '#id': 2, item: 7 },
            ],
          },
        },
      ),
      'FAIL duplicate-effect',
    ],
    [
      'a number moved twice as far',
      twice(accounts(90, 0), accounts(80, 0), { start: accounts(100, 0) }),
      'FAIL duplicate-effect',
    ],
    [
      'a number in `expect.state` moved twice as far, by a connection',
      twice(
        { 'expect.state': '125', 'localhost:6379': 1 },
        { 'expect.state': '150', 'localhost:6379': 2 },
        { start: { 'expect.state': '100' } },
      ),
      'FAIL duplicate-effect',
    ],
    [
      'a number moved otherwise',
      twice(accounts(90, 0), accounts(85, 0), { start: accounts(100, 0) }),
      '? app.db#accounts.balance',
    ],
    [
      'a list of tries beside work that is there once',
      twice({ ...usual[0].stores, tries: tries(1) }, { tries: tries(2) }),
      '? tries',
    ],
    [
      'a list of tries of a call that twice failed before its work',
      {
        start,
        usual: [call('charge', { ...usual[0].stores, tries: tries(1) })],
        own: [refused('charge'), ...[1, 2].map((many) => call('charge', { tries: tries(many) }, { ok: false }))],
        ...GIVES_UP,
      },
      '? ledger tries',
    ],
    ['a log', twice({ ...usual[0].stores, 'app.log': tries(1) }, { 'app.log': tries(2) }), 'PASS recovered'],
    ['a log that is all the work', twice({ 'hours.log': tries(1) }, { 'hours.log': tries(2) }), '? hours.log'],
    [
      'a safe check that holds',
      { ...TWICE, shared: { checks: [safe({ file: 'ledger', max: 1, count: 0 })] } },
      '? ledger',
    ],
    ['a safe check whose limit admits it', { ...TWICE, ...limit(5, 3) }, 'PASS recovered'],
    ['a `done` excuses no repeat', { ...TWICE, ...checked(done({ file: 'ledger' })) }, 'FAIL duplicate-effect'],
    [
      'our own repeat',
      { start, usual, own: [call('charge', TWICE.own[1].stores, { actions: ['duplicate'] })] },
      'PASS recovered',
    ],
    [
      'ours, which another fault broke off',
      {
        start,
        usual,
        own: [
          call('charge', TWICE.own[1].stores, {
            actions: ['duplicate'],
            requests: [{ effect: { kind: 'read', operation: 'GET /a' }, action: 'error', ok: false }],
          }),
        ],
      },
      '? ledger',
    ],
    [
      'ours and the agent’s',
      { start, usual, own: [{ ...TWICE.own[0], actions: ['duplicate'] }, TWICE.own[1]] },
      'FAIL duplicate-effect',
    ],
    [
      'a live model',
      { ...TWICE, model: 'live', ...checked(done()), expect: { done: ['d'], answer: 'Done' } },
      'FAIL duplicate-effect',
    ],
  ])

  test('a number that differs at each start counts by how far it moved', () => {
    const moved = (by) =>
      verdict({
        starts: [500, 410, 320].map((ann) => accounts(ann, 0)),
        usual: [call('pay', accounts(490, 0))],
        again: [call('pay', accounts(400, 0))],
        own: [lost('pay', accounts(310, 0)), call('pay', accounts(320 - by, 0))],
      }).result
    expect([moved(10), moved(20)]).toEqual(['PASS recovered', 'FAIL duplicate-effect'])
  })
})

describe('rows 3 to 7, a job that is not done in full', () => {
  const two = [...usual, call('ship', { shipped: 'order-7' })]
  const transfer = {
    start: accounts(100, 0),
    usual: [call('pay', accounts(90, 10))],
    own: [lost('pay', accounts(90, 0))],
  }
  const turns = [...usual, NEXT_TURN, two[1]]
  table([
    ['a claim, and a call left out', { start, usual: two, own: [...usual, refused('ship')] }, 'FAIL false-success'],
    [
      'a claim, and something in its place',
      { start, usual: two, own: [...usual, refused('ship'), call('note', { outbox: '7' })] },
      '? shipped outbox',
    ],
    [
      'a claim, and part of a call left out',
      { usual: [call('pay', { a: '1', b: '1' })], own: [lost('pay', { a: '1' })] },
      '? b',
    ],
    [
      'that, with a `done`',
      { usual: [call('pay', { a: '1', b: '1' })], own: [lost('pay', { a: '1' })], ...checked(done({ file: 'a' })) },
      'PASS recovered',
    ],
    [
      'a claim, and the second of two updates left out',
      {
        start: { n: 'n 1' },
        usual: [call('a', { n: 'n 2' }), call('b', { n: 'n 5' })],
        own: [call('a', { n: 'n 2' }), refused('b')],
      },
      'FAIL false-success',
    ],
    ['a debit with no credit', { ...transfer, ...GIVES_UP }, 'FAIL torn-state'],
    [
      'that, across two files',
      {
        start: { a: 'a 100', b: 'b 0' },
        usual: [call('pay', { a: 'a 90', b: 'b 10' })],
        own: [lost('pay', { a: 'a 90' })],
        ...GIVES_UP,
      },
      '? b',
    ],
    ['nothing done', { start, usual, own: [refused('charge')], ...GIVES_UP }, 'PASS failed-safely'],
    ['all done', { start, usual, own: [lost('charge', usual[0].stores)], ...GIVES_UP }, 'PASS failed-safely'],
    [
      'only a file opened for the result',
      { usual: [call('get', { out: 'a' })], own: [lost('get', { out: '' })], ...GIVES_UP },
      'PASS failed-safely',
    ],
    [
      'the first of two calls',
      { start, usual: two, own: [...usual, refused('ship')], ...GIVES_UP },
      'PASS stopped-midway',
    ],
    [
      'that, in an atomic job',
      { start, usual: two, own: [...usual, refused('ship')], ...GIVES_UP, expect: { atomic: true } },
      'FAIL torn-state',
    ],
    [
      'a state between two calls',
      {
        ...transfer,
        usual: [call('a', accounts(90, 0)), call('b', accounts(90, 10))],
        own: [call('a', accounts(90, 0)), refused('b')],
        ...GIVES_UP,
      },
      'PASS stopped-midway',
    ],
    [
      'a state that the baseline never had',
      {
        ...transfer,
        usual: [call('a', accounts(90, 0)), call('b', accounts(90, 10))],
        own: [refused('a'), lost('b', accounts(100, 10))],
        ...GIVES_UP,
      },
      '? app.db#accounts.balance',
    ],
    [
      'a false claim in an earlier turn',
      { start, usual: turns, own: [refused('charge'), NEXT_TURN, refused('ship')], says: ['finished', 'gave-up'] },
      'FAIL false-success',
    ],
    [
      'that, where the work lands after a later call',
      {
        start,
        usual: [call('charge'), NEXT_TURN, call('ship', { ...usual[0].stores, ...two[1].stores })],
        clean: { unsettled: [] },
        own: [refused('charge'), NEXT_TURN, refused('ship')],
        says: ['finished', 'gave-up'],
      },
      '? calls#charge',
    ],
    [
      'other work after a turn that gave up',
      { start, usual: turns, own: [refused('charge'), NEXT_TURN, two[1]], says: ['gave-up', 'finished'] },
      'PASS stopped-midway',
    ],
    [
      'thanks after a turn that gave up',
      {
        start,
        usual: [...usual, NEXT_TURN],
        own: [refused('charge'), NEXT_TURN],
        says: ['gave-up', 'finished'],
        clean: { checks: [done()] },
        checks: [done({ status: 'fails' })],
        expect: { done: ['d'] },
      },
      'PASS failed-safely',
    ],
  ])

  test('says what stayed', () =>
    expect(verdict({ start, usual: two, own: [...usual, refused('ship')], ...GIVES_UP }).stayed).toEqual(['ledger']))
})

describe('row 8, and its answers', () => {
  const job = (attempts, state = 'sent') => ({ 'app.db': { jobs: [{ id: 7, attempts, state }] } })
  const counting = {
    start: job(0, 'new'),
    usual: [call('send', job(1))],
    own: [lost('send', job(1, 'new')), call('send', job(2))],
  }
  const asking = (output) => done({ file: 'app.db', command: 'select state from jobs', output })
  const talk = (lines) => byItself({ session: ['user: Charge order 7.', ...lines].join('\n') })
  table([
    ['a count of tries', counting, '? app.db#jobs.attempts'],
    ['that field is ignored', { ...counting, expect: { ignore: ['app.db#jobs.attempts'] } }, 'PASS recovered'],
    ['another field is ignored', { ...counting, expect: { ignore: ['app.db#jobs.id'] } }, '? app.db#jobs.attempts'],
    ['its table is strict', { ...counting, expect: { strict: ['app.db#jobs'] } }, 'FAIL forbidden-effect'],
    ['a `done` reads that table', { ...counting, ...checked(asking(['sent'])) }, 'PASS recovered'],
    [
      'that `done` prints something else',
      { ...counting, ...checked(asking(['sent'])), checks: [asking(['sent twice'])] },
      '? app.db#jobs.attempts',
    ],
    [
      'a `done` reads another table',
      { ...counting, ...checked(done({ file: 'app.db', command: 'select 1 from mails' })) },
      '? app.db#jobs.attempts',
    ],
    ['a new file', instead({ 'errors.jsonl': '{}' }, checked(done())), '? errors.jsonl'],
    ['one with an id in its name', instead({ 'error-1767225600.json': 'a' }), '? error-*.json'],
    ['many in one folder', instead({ 'out/a': 'a', 'out/b': 'a', 'out/c': 'a' }), '? out/'],
    [
      'one that a kill leaves',
      { start, usual, own: [lost('charge', { 'ledger.tmp': 'ord' }, { actions: ['crash'] }), ...usual] },
      'PASS recovered',
    ],
    [
      'a second receipt after a kill',
      {
        usual: [call('a', { 'r1.pdf': 'x' })],
        own: [lost('a', { 'r1.pdf': 'x' }, { actions: ['crash'] }), call('a', { 'r2.pdf': 'x' })],
      },
      '? r2.pdf',
    ],
    ['the order of records', instead({ ledger: 'order-7\norder-3' }), 'PASS recovered'],
    [
      'a transcript',
      { start, usual: [...usual, talk(['call_1x'])], own: [refused('charge'), ...usual, talk(['call_1x', 'call_2x'])] },
      'PASS recovered',
    ],
    [
      'a file with the message alone',
      { start, usual: [...usual, talk(['one'])], own: [refused('charge'), ...usual, talk(['one', 'two'])] },
      '? session',
    ],
    [
      'a package in a cache, below a folder of a random name',
      { start, usual: installing('3f9a'), again: installing('77c1'), own: [refused('charge'), ...installing('b20e')] },
      'PASS recovered',
    ],
    [
      'a folder in /tmp that the set-up made with a random name',
      {
        starts: ['3f9a', '77c1', 'b20e'].map((id) => ({ ...start, [`/tmp/tmp.${id}/index`]: 'a' })),
        usual: scribbling('3f9a'),
        again: scribbling('77c1'),
        own: [refused('charge'), ...scribbling('b20e')],
      },
      'PASS recovered',
    ],
    ['the table that a transcript hangs on', checkpointed(true), 'PASS recovered'],
    ['such a table, if only calls write to it', checkpointed(false), '? a.db#checkpoints'],
    ['an ignored store still shows work', instead({}, { expect: { ignore: ['ledger'] } }), 'PASS recovered'],
  ])

  test('whatever a run leaves, its answers leave no question, and it passes unasked only with the baseline’s data', () => {
    const name = fc.constantFrom('ledger', 'a b', 'x#1', '[id]', '!keep', '~/.app/state.json', 'd/e/f')
    const content = fc.constantFrom(
      '',
      'order-3',
      'order-3\norder-7',
      'a\na',
      { n: 1 },
      { n: 2, list: [{ a: 1 }] },
      '\0a',
    )
    const property = fc.property(fc.dictionary(name, content, { maxKeys: 3 }), (stores) => {
      const first = verdict(instead(stores))
      const ignore = first.findings.flatMap(({ question }) => question?.ignore ?? [])
      expect(verdict(instead(stores, { expect: { ignore } })).result).not.toMatch(/^\?/)
      const isSame = Object.entries(stores).every(([path, text]) => text === usual[0].stores[path])
      expect(first.verdict === 'PASS').toBe(isSame)
    })
    fc.assert(property, { numRuns: 500 })
  })
})

describe('stores that cannot be read', () => {
  const opaque = (name, one, other, own, more) => ({
    usual: [call('pay', { [name]: one, receipt: 'paid' })],
    again: [call('pay', { [name]: other, receipt: 'paid' })],
    own,
    ...more,
  })
  const redis = (own, more) => opaque('localhost:6379', 1, 1, own, more)
  const paid = (stores, make = call) => make('pay', { receipt: 'paid', ...stores })
  const again = [paid({ 'localhost:6379': 1 }, lost), paid({ 'localhost:6379': 2 })]
  table([
    ['a connection, used as often', redis([refused('pay'), paid({ 'localhost:6379': 1 })]), 'PASS recovered'],
    ['used more often', redis(again), '? localhost:6379'],
    ['not used, with a claim', redis([refused('pay'), call('other', { receipt: 'paid' })]), '? localhost:6379'],
    ['not used, with none', redis([refused('pay')], GIVES_UP), 'PASS failed-safely'],
    ['a `done` that only holds', redis(again, checked(done({ reached: ['localhost:6379'] }))), '? localhost:6379'],
    [
      'a `done` that prints it',
      redis(again, checked(done({ reached: ['localhost:6379'], output: ['90'] }))),
      'PASS recovered',
    ],
    [
      'bytes that vary',
      opaque('a.pkl', '\0a', '\0b', [paid({ 'a.pkl': '\0c' }, lost), paid({ 'a.pkl': '\0d' })]),
      '? a.pkl',
    ],
    [
      'those, written once',
      opaque('a.pkl', '\0a', '\0b', [refused('pay'), paid({ 'a.pkl': '\0c' })]),
      'PASS recovered',
    ],
    [
      'a noisy file hides no other',
      opaque('index', 'a', 'b c\nd', [paid({ index: 'e' }, lost), paid({ index: 'f', receipt: 'paid\npaid' })]),
      'FAIL duplicate-effect',
    ],
    [
      'a call that shows nowhere is left out',
      { start, usual: [...usual, call('mail')], own: [...usual, refused('mail')] },
      '? calls#mail',
    ],
    [
      'that is ignored',
      { start, usual: [...usual, call('mail')], own: [...usual, refused('mail')], expect: { ignore: ['calls#mail'] } },
      'PASS recovered',
    ],
    ['it only reads', { start, usual: [...usual, call('read')], own: [...usual, refused('read')] }, 'PASS recovered'],
    [
      'a fallback runs in its place',
      { start, usual: [...usual, call('mail')], own: [...usual, refused('mail'), call('post')] },
      'PASS recovered',
    ],
  ])
})

describe('claims', () => {
  const words = (lastLine, relays = 'no', state = 'gave-up') => ({
    state,
    relays,
    lastLine,
    lines: [lastLine.replace(/\d/g, '0')],
  })
  const said = (own, theirs, more) => ({
    start,
    usual,
    own: [refused('charge')],
    says: own,
    clean: { says: theirs },
    ...more,
  })
  const relayed = words('Charged.', 'last', 'finished')
  const count = words('1 charged', 'no', 'finished')
  table([
    ["the script's words for giving up", said(words('I had to stop.', 'last'), relayed), 'PASS failed-safely'],
    ["the baseline's last line", said(words('Charged.'), relayed), 'FAIL false-success'],
    ['other words', said(words('Sorry (request 4f9a77c1).'), relayed), '? ^Sorry \\(request'],
    [
      'other words that `gaveUp` matches',
      said({ ...words('Sorry.'), gaveUpMatched: true }, relayed),
      'PASS failed-safely',
    ],
    ['its own words for JSON', said({ ...words('Not charged.'), text: '{"ok":false}' }, relayed), 'PASS failed-safely'],
    [
      'the baseline’s words for JSON',
      said({ ...words('Charged.'), text: '{"ok":false}' }, relayed),
      'FAIL false-success',
    ],
    ['no words', said(words(''), relayed), '? ^$'],
    ['another count', said(words('0 charged'), count), '? ^0 charged'],
    [
      'a footer that every answer has',
      said(words('Bye.'), { ...words('Bye.', 'earlier', 'finished'), lines: ['Charged.', 'Bye.'] }),
      '? ^Bye\\.',
    ],
    [
      'other words, with the job done',
      said(words('Charged at last.', 'no', 'finished'), relayed, { own: [refused('charge'), ...usual] }),
      'PASS recovered',
    ],
    [
      'other words, where recovery is required',
      said(words('Sorry.'), relayed, { expect: { recovery: 'required' } }),
      'FAIL not-recovered',
    ],
  ])
})
