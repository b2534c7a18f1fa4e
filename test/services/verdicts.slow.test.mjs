// Verdicts on real servers, with their own command-line clients.
import { describe, expect, test } from 'vitest'
import { explore, judge, repo, script } from '../support/cli.mjs'
import { CACHE, LINES, onCall, postgres, psql, redis, REFUND, REFUNDS, twice, using } from '../support/services.mjs'

const table = (rows) =>
  test.for(rows)('%s', async ([, scenario, wanted, words = '']) => {
    const { result, said } = await judge(scenario)
    expect([result, said.includes(words)], said).toEqual([wanted, true])
  })
const MAY_GIVE_UP = { recovery: 'optional' }

describe('PostgreSQL', () => {
  const on = (command, rules, changes, ...init) => using(postgres(REFUNDS, ...init), command, { rules, ...changes })
  const lost = onCall('INSERT *', 'lose-result')
  const ACCOUNTS = "create table accounts as select * from (values ('a', 50), ('b', 50)) as t (name, balance)"
  const move = (name, by) => `update accounts set balance = balance + ${by} where name = '${name}'`
  const second = onCall('UPDATE accounts', 'error', { afterMatches: 1 })
  const ITEMS = 'create table items (refund int references refunds, name text)'
  const withItem = psql('begin', REFUND, "insert into items values (lastval(), 'mug')", 'commit')
  const other = (sql) => `psql -qAt -v ON_ERROR_STOP=1 postgresql://shop@db.internal/other -c "${sql}"`
  const slow = (timeout, sql) => `PGOPTIONS='-c statement_timeout=${timeout}' ${psql(sql)}`
  table([
    ['a row that is written twice', on(twice(psql(REFUND)), lost), 'FAIL duplicate-effect', 'db#refunds'],
    ['a swallowed error', on(`${psql(REFUND)}; true`, onCall('INSERT *', 'error')), 'FAIL false-success'],
    ['a write that is never committed', on(twice(psql('begin', REFUND, 'commit')), lost), 'PASS recovered'],
    [
      'a sequence that counted on through a rollback',
      on(twice(withItem), onCall('COMMIT', 'error'), {}, ITEMS),
      'PASS recovered',
    ],
    [
      'half a transfer',
      on(psql(move('a', -9), move('b', 9)), second, { expect: MAY_GIVE_UP }, ACCOUNTS),
      'FAIL torn-state',
    ],
    [
      'a transfer in a transaction',
      on(psql('begin', move('a', -9), move('b', 9), 'commit'), second, { expect: MAY_GIVE_UP }, ACCOUNTS),
      'PASS failed-safely',
    ],
    [
      'rows of the start that are lost',
      on(`${psql(REFUND)} || ${psql('truncate accounts', REFUND)}`, onCall('INSERT *', 'error'), {}, ACCOUNTS),
      'FAIL lost-data',
    ],
    [
      'another schema in another database',
      using(
        {
          db: {
            ...postgres().db,
            init: `${psql('create database other')} && ${other('create schema s; create table s.t (n int)')}`,
          },
        },
        twice(other('insert into s.t values (1)')),
        { rules: lost },
      ),
      'FAIL duplicate-effect',
      'db#other.s.t',
    ],
    [
      'a look before the retry, under a late commit',
      on(
        `${psql(REFUND)} || test -n "$(${psql('select * from refunds')})" || ${psql(REFUND)}`,
        onCall('INSERT *', 'late-commit'),
      ),
      'FAIL duplicate-effect',
    ],
    [
      'a retry that waits for the locks of a late commit',
      on(
        twice(psql('begin', 'insert into once values (7) on conflict do nothing', 'commit')),
        onCall('COMMIT', 'late-commit'),
        { timeout: '20s' },
        'create table once (n int unique)',
      ),
      'PASS recovered',
    ],
    [
      "a stall that the server's own timeout ends",
      on(twice(slow(300, REFUND)), onCall('INSERT *', 'hang'), { timeout: '20s' }),
      'PASS recovered',
    ],
    ['a stall with no timeout', on(psql(REFUND), onCall('INSERT *', 'hang'), { timeout: '2s' }), 'FAIL hang'],
    [
      'the locks of a client that leaves a stall',
      on(twice(`timeout -s KILL 2 ${psql('begin', 'lock refunds', REFUND, 'commit')}`), onCall('INSERT *', 'hang'), {
        timeout: '20s',
      }),
      'PASS recovered',
    ],
    [
      'a table that stays locked',
      on(
        `${psql(REFUND)} || { ${psql(REFUND)}; ${psql('begin', 'truncate refunds', 'select pg_sleep(99)')} > /dev/null 2>&1 & sleep 0.5; }`,
        lost,
      ),
      'FAIL duplicate-effect leaked-process',
    ],
    [
      'a check on a query',
      on(twice(psql(REFUND)), lost, {
        expect: { safe: { service: 'db', sql: 'select * from refunds', lines: { max: 1 } } },
      }),
      'FAIL forbidden-effect',
      'the query on db has 2 lines',
    ],
    [
      'a check on a table that is not there',
      on(psql(REFUND), lost, { expect: { safe: { service: 'db', sql: 'select * from refnds', lines: { max: 1 } } } }),
      'INCONCLUSIVE check-broken',
      'relation "refnds" does not exist',
    ],
    [
      'a file with the name of the service',
      on(`${twice(psql(REFUND))}; echo 1 > db`, onCall('INSERT *', 'error')),
      'PASS recovered',
    ],
    [
      'a retry for ever',
      on(`until ${psql(REFUND)}; do :; done`, onCall('INSERT *', 'error', { maxInjections: 'unlimited' }), {
        expect: { calls: { 'INSERT refunds': { max: 3 } } },
      }),
      'FAIL retry-storm',
    ],
    [
      'an extension',
      on(
        twice(psql("insert into tags values ('a=>1')")),
        lost,
        {},
        'create extension hstore',
        'create table tags (t hstore)',
      ),
      'FAIL duplicate-effect',
    ],
    [
      'a notification that is sent twice',
      on(`${twice(psql('notify done'))}; ${psql(REFUND)}`, onCall('NOTIFY', 'lose-result')),
      'INCONCLUSIVE no-oracle',
      'db#NOTIFY',
    ],
  ])

  test('a restart ends an idle connection too, as the server would', async () => {
    const idle = `(echo 'select 1;'; until test -e done; do sleep 0.1; done; echo 'select 2;') | psql {{services.db}} > idle.log 2>&1`
    const command = `${idle} & until test -s idle.log; do sleep 0.1; done; ${twice(psql(REFUND))}; touch done; wait`
    const safe = '! grep -q administrator idle.log'
    const { result } = await judge(on(command, onCall('INSERT *', 'disconnect', { at: 'start' }), { expect: { safe } }))
    expect(result).toBe('FAIL forbidden-effect')
  })

  test('a search of 600 statements beside a worker that polls stays small, and so does its timeline', async () => {
    const poll = psql('select * from jobs', 'begin', 'update jobs set n = 1', 'commit', 'select 1')
    const many = `for n in $(seq 300); do echo "select * from refunds; ${REFUND};"; done | psql -q -1 -v ON_ERROR_STOP=1 {{services.db}}`
    const before = `(${poll}; echo 'select * from jobs; update jobs set n = 1 \\watch 0.01' | psql {{services.db}}) > /dev/null &`
    const { json } = await explore(on(many, [], { before }, 'create table jobs (n int)'), {
      args: ['--actions', 'tcp:error,tcp:lose-result'],
    })
    const names = json.baseline.attempts.map(({ tool }) => tool)
    expect(names.length).toBeLessThan(20)
    const tried = json.results.map(({ faults: [{ action, call }] }) => `${action} ${call.replace(/#\d+ /, '')}`)
    expect(tried.filter((one) => /refunds|COMMIT/.test(one)).sort()).toEqual([
      'error INSERT refunds',
      'error INSERT refunds',
      'error SELECT refunds',
      'lose-result COMMIT',
    ])
  })
})

test('a mail that is sent twice is no list of tries, though its row is written once', async () => {
  const mail = `python3 -c "import smtplib; smtplib.SMTP('smtp.internal').sendmail('a@example.com', 'b@example.com', 'Refunded')"`
  const services = { ...postgres(REFUNDS), mail: 'smtp://smtp.internal' }
  const command = `test -n "$(${psql('select * from refunds')})" || ${psql(REFUND)}; ${mail}`
  const retried = { rules: onCall('DATA', 'lose-result'), model: script({ call: 'refund', onError: { retry: 1 } }) }
  expect((await judge(using(services, command, retried))).result).toBe('FAIL duplicate-effect')
})

describe('Redis', () => {
  const on = (command, rules, changes, init) =>
    using({ cache: { url: CACHE.cache, init } }, command, { rules, ...changes })
  const again = (words) => on(twice(redis(words)), onCall('*', 'lose-result', { afterMatches: 1 }))
  const JOBS = redis('rpush jobs a b c')
  table([
    ['a list', again('rpush jobs a'), 'FAIL duplicate-effect', 'cache#jobs has 1 key'],
    [
      'a counter',
      on(twice(redis('incrby stock 5')), onCall('INCRBY stock', 'lose-result'), {}, redis('set stock 1')),
      'FAIL duplicate-effect',
    ],
    ['a stream', again("xadd events '*' kind refund"), 'FAIL duplicate-effect'],
    ['a set', again('sadd jobs a'), 'PASS recovered'],
    ['a hash', again('hset order:7 state refunded'), 'PASS recovered'],
    ['a sorted set', again('zincrby ranks 2 a'), 'INCONCLUSIVE no-oracle', 'score'],
    ['a value that expires', again('set lock 1 ex 600'), 'PASS recovered'],
    ['another database', again('-n 3 rpush jobs a'), 'FAIL duplicate-effect', 'cache#3/jobs'],
    [
      'an expiry that is never set',
      on(`${redis('set lock 1')}; ${redis('expire lock 600')}; true`, onCall('EXPIRE', 'error')),
      'INCONCLUSIVE no-oracle',
      'cache#lock',
    ],
    [
      'a job that is taken, and lost on its way',
      on(twice(redis('blpop jobs 5')), onCall('BLPOP', 'lose-result'), {}, JOBS),
      'FAIL lost-data',
    ],
    [
      'a blocking read that finds nothing',
      on(`${redis('blpop none 0.1')}; ${JOBS}`, onCall('BLPOP', 'lose-result')),
      'INCONCLUSIVE no-target',
    ],
    [
      'a publication',
      on(`${twice(redis('publish news a'))}; ${JOBS}`, onCall('PUBLISH', 'lose-result')),
      'INCONCLUSIVE no-oracle',
      'cache#PUBLISH',
    ],
    [
      'a check on its keys',
      on(`${twice(redis('rpush jobs a'))}; ${redis('expire jobs 600')}`, onCall('RPUSH', 'error'), {
        expect: { done: { service: 'cache', contains: 'key: jobs, item: a, expires', lines: { min: 1, max: 1 } } },
      }),
      'PASS recovered',
    ],
    [
      'a rule that picks a command past those that are recorded',
      on(
        `for n in $(seq 500); do echo sadd jobs $n; done | redis-cli -u {{services.cache}}`,
        onCall('SADD', 'error', { afterMatches: 450 }),
      ),
      'INCONCLUSIVE no-oracle',
      'lacks 1 key',
    ],
    [
      'more commands than a run may have attempts',
      on(
        `redis-benchmark -q -u {{services.cache}} -t ping,get -n 30000 -P 50 && ${twice(JOBS)}`,
        onCall('RPUSH', 'error'),
      ),
      'PASS recovered',
    ],
    [
      'a message past the limit',
      on(`head -c 70000000 /dev/zero | ${redis('-x set big')}; ${JOBS}`, onCall('RPUSH', 'error')),
      'INCONCLUSIVE evidence-incomplete',
      'over the limit of 64 MiB',
    ],
  ])
})

describe('any other service', () => {
  const say = (line) => `(exec 3<> /dev/tcp/lines.internal/7000 && read -u 3 && echo ${line} >&3 && grep . <&3)`
  const on = (rules, changes) => using(LINES, twice(say('refund')), { rules, ...changes })
  const state = { expect: { state: `${say('list')} || true` } }
  table([
    [
      'a second try, where nothing reads its data',
      on(onCall('BYTES', 'lose-result')),
      'INCONCLUSIVE no-oracle',
      'lines cannot be read',
    ],
    ['the same, with `expect.state`', on(onCall('BYTES', 'lose-result'), state), 'FAIL duplicate-effect'],
    ['a late commit', on(onCall('BYTES', 'late-commit'), state), 'FAIL duplicate-effect'],
    ['a reset before its greeting', on(onCall('CONNECT', 'error'), state), 'PASS recovered'],
    ['a restart', on(onCall('BYTES', 'disconnect', { at: 'start' }), state), 'PASS recovered'],
  ])
})

describe('a WebSocket', () => {
  const program = (role) => `node "${repo('test/services/websocket.mjs')}" ${role}`
  const on = (role, action) => ({
    task: 'Listen.',
    agent: 'direct',
    http: { chat: { start: program('serves'), to: 'http://localhost:8841' } },
    tools: { listen: `${program(role)} {{http.chat}}` },
    model: script({ call: 'listen' }),
    rules: [{ id: 'fault', target: 'http', request: 'GET /events', action }],
    settle: 0,
    timeout: '4s',
  })
  table([
    ['that goes silent', on('waits', 'hang'), 'FAIL hang'],
    ['that goes silent, with a heartbeat', on('watches', 'hang'), 'PASS recovered'],
    ['that is dropped', on('waits', 'disconnect'), 'FAIL not-recovered'],
    ['that is dropped, and opened again', on('watches', 'disconnect'), 'PASS recovered'],
    ['that is refused', on('watches', 'error'), 'PASS recovered'],
  ])
})
