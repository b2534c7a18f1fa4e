import fc from 'fast-check'
import { serialize } from 'pg-protocol'
import { describe, expect, test } from 'vitest'
import { createInbox } from '../src/inbox.ts'
import { postgresProtocol } from '../src/protocols/postgres.ts'
import { redisProtocol } from '../src/protocols/redis.ts'
import { encodeCommand } from '../src/protocols/resp.ts'
import { createSession, readStatements } from '../src/protocols/sql.ts'
import { createReplies } from '../src/replies.ts'

function cutAt(bytes, places) {
  const edges = [...new Set([0, ...places.map((place) => place % bytes.length), bytes.length])].sort((a, b) => a - b)
  return edges.slice(1).map((end, at) => bytes.subarray(edges[at], end))
}

/** Plays a conversation, each side in pieces. It gives what each side got, and each call with its reply. */
function play(protocol, asked, answered, places = []) {
  const inbox = createInbox()
  const [sent, heard, calls] = [[], [], []]
  const replies = createReplies(protocol, { writable: true, write: (bytes) => heard.push(bytes) })
  for (const chunk of cutAt(asked, places)) {
    inbox.push(chunk)
    for (let message; inbox.bytes.length > 0 && (message = protocol.next(inbox.bytes));) {
      const { call, bytes, length, ending } = message
      inbox.take(length)
      sent.push(bytes)
      const done = ({ error, isEmpty }) =>
        call && calls.push(`${call.name}: ${error?.code ?? (isEmpty ? 'nothing' : 'ok')}`)
      if (ending) replies.expect({ message, done })
    }
  }
  for (const chunk of cutAt(answered, places)) replies.receive(chunk)
  return { sent: Buffer.concat(sent), heard: Buffer.concat(heard), calls }
}

const CUTS = fc.sample(fc.array(fc.nat(), { maxLength: 40, size: 'max' }), { seed: 38, numRuns: 200 })

describe('PostgreSQL', () => {
  /** A server's messages, each as its type and its body. */
  const said = (...messages) =>
    Buffer.concat(
      messages.flat().map((text) => {
        const bytes = Buffer.from(`${text[0]}....${text.slice(1)}`)
        bytes.writeUInt32BE(bytes.length - 1, 1)
        return bytes
      }),
    )
  const extended = (text, values) => [serialize.parse({ text }), serialize.bind({ values }), serialize.execute()]
  const asking = (...messages) => Buffer.concat([serialize.startup({ user: 'a' }), ...messages.flat()])

  test('bytes pass unchanged, and each statement gets its own reply, wherever the stream is cut', () => {
    const asked = asking(
      serialize.query("update jobs set note = 'Z;'"),
      extended('insert into a values ($1)', ['1']),
      extended('insert into b values (1)'),
      extended('insert into c values (1)'),
      serialize.sync(),
      extended('copy d from stdin'),
      [serialize.sync(), serialize.copyData(Buffer.from('Z\n')), serialize.copyDone(), serialize.sync()],
      serialize.query('select * from e'),
    )
    const answered = said(
      ['R\0\0\0\0', 'K12345678', 'ZI', 'CUPDATE 0\0', 'ZI'],
      ['1', '2', 'Aa notification', 'CINSERT 0 1\0', '1', '2', 'EC23505\0Mtwice\0\0', 'ZI'],
      ['1', '2', 'G\0\0\0', 'CCOPY 1\0', 'ZI', 'Tcolumns', 'DZ row', 'CSELECT 1\0', 'ZI'],
    )
    const calls = [
      'UPDATE jobs: nothing',
      'INSERT a: ok',
      'INSERT b: 23505',
      'INSERT c: 25P02',
      'COPY d: ok',
      'SELECT e: ok',
    ]
    for (const places of CUTS)
      expect(play(postgresProtocol(), asked, answered, places)).toEqual({ sent: asked, heard: answered, calls })
  })

  test("a call's arguments have its values, and no password", () => {
    const protocol = postgresProtocol()
    const messages = [asking(), ...extended("alter role a password 'it''s' valid until $1", ['soon', null])]
    const args = messages
      .map((bytes) => protocol.next(bytes))
      .at(-1)
      .call.args()
    expect(args).toEqual({ sql: "alter role a password '[masked]' valid until $1", values: ['soon', null] })
  })

  test('a message past the limit is refused by its header', () => {
    const protocol = postgresProtocol()
    protocol.next(asking())
    expect(() => protocol.next(Buffer.from([0x51, 0x10, 0, 0, 0]))).toThrow('over the limit of 64 MiB')
  })

  test.each([
    ['INSERT INTO "public"."Refunds" (a) VALUES ($1)', 'write INSERT Refunds'],
    [
      "/* update x */ -- delete from y\n with gone as (delete from only jobs returning *) select 'a'",
      'write DELETE jobs',
    ],
    ['select * from jobs for update skip locked', 'read SELECT jobs'],
    ['with a as (select 1 from jobs for update) select * from a', 'read SELECT a'],
    ['select (select * from each(b)), extract(day from c) from d', 'read SELECT d'],
    ['select exists(select 1 from a)', 'read SELECT a'],
    ['select refund(7)', 'write SELECT refund'],
    ['select * from refund(7)', 'write SELECT refund'],
    ['do $x$ begin; commit; end $x$', 'write DO'],
    ["select ';insert into a' from b", 'read SELECT b'],
    ['copy a to stdout', 'read COPY a'],
    ['select 1', undefined],
    ['select pg_catalog.version()', undefined],
    ['select oid from pg_type', undefined],
    ['set statement_timeout = 5', undefined],
    [';', undefined],
  ])('%s is %s', (sql, wanted) => {
    const call = createSession().call(readStatements(sql), () => ({ sql }))
    expect(call && `${call.effect.kind} ${call.name}`).toBe(wanted)
  })

  test.each([
    [
      ['begin', 'insert into a values (1)', 'commit'],
      ['INSERT a, pending', 'COMMIT, no error'],
    ],
    [
      ['begin isolation level serializable', 'delete from a', 'end'],
      ['DELETE a, pending', 'COMMIT'],
    ],
    [['begin', 'select * from a', 'commit'], ['SELECT a']],
    [
      ['begin', 'delete from a', 'rollback', 'delete from b', 'commit'],
      ['DELETE a, pending', 'DELETE b'],
    ],
    [
      ['begin', 'delete from a', 'rollback to s', 'delete from b'],
      ['DELETE a, pending', 'DELETE b, pending'],
    ],
    [['begin; delete from a; commit'], ['DELETE a']],
  ])('a session of %j has the calls %j', (statements, wanted) => {
    const session = createSession()
    const calls = statements.flatMap((sql) => session.call(readStatements(sql), () => ({ sql })) ?? [])
    const words = ({ name, effect, unreal }) =>
      name + (effect.isPending ? ', pending' : '') + (unreal ? `, no ${unreal}` : '')
    expect(calls.map(words)).toEqual(wanted)
  })
})

describe('Redis', () => {
  const asking = (...commands) => Buffer.concat(commands.map((command) => encodeCommand(command.split(' '))))
  const lines = (text) => Buffer.from(`${text.replaceAll(' ', '\r\n')}\r\n`)
  const create = (takesAnyLogin = false) => redisProtocol({ takesAnyLogin })

  test('bytes pass unchanged, and each command gets its own reply, wherever the stream is cut', () => {
    const asked = Buffer.concat([
      asking(
        'HELLO 3',
        'subscribe news',
        'set a *1\r\n',
        'get a',
        'blpop jobs 1',
        'MULTI',
        'rpush b 1',
        'EXEC',
        'multi',
        'get a',
        'exec',
      ),
      Buffer.from('PING\r\nincr a\r\n'),
    ])
    const answered = lines(
      '%1 +proto :3 >2 +subscribe $4 news +OK |1 +ttl :1 $4 *1  _ +OK +QUEUED *1 :1 +OK +QUEUED *1 *2 $-1 $0  +PONG -ERR',
    )
    const calls = ['SET: ok', 'GET: ok', 'BLPOP: nothing', 'RPUSH: ok', 'EXEC: ok', 'GET: ok', 'INCR: ERR']
    for (const places of CUTS)
      expect(play(create(), asked, answered, places)).toEqual({ sent: asked, heard: answered, calls })
  })

  test('after a subscription in RESP2, nothing is taken for a reply', () => {
    expect(play(create(), asking('subscribe a', 'set b 1'), lines('*1 +subscribe *1 +message')).calls).toEqual([])
  })

  test.each([
    ['AUTH word', 'AUTH default any'],
    ['HELLO 3 AUTH shop word SETNAME a', 'HELLO 3 AUTH default word SETNAME a'],
  ])('our server gets %s as its own user', (given, wanted) => {
    expect([true, false].map((isOurs) => create(isOurs).next(asking(given)).bytes)).toEqual([
      asking(wanted),
      asking(given),
    ])
  })

  test.each([
    ['*1 $99999999', 'over the limit'],
    ['*1 :1', "not Redis's protocol"],
  ])('%s is refused', (text, words) => expect(() => create().next(lines(text))).toThrow(words))
})
