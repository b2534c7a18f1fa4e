// Where services run, and what is said when they cannot.
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { explore, filesIn, judge, processesWith, project, script } from '../support/cli.mjs'
import { post, refunding } from '../support/http.mjs'
import { onCall, postgres, psql, redis, REFUND, REFUNDS, twice, using } from '../support/services.mjs'

const rules = onCall('INSERT refunds', 'lose-result')
const buggy = (changes) => using(postgres(REFUNDS), twice(psql(REFUND)), { rules, ...changes })

async function usersServer() {
  const server = createServer((socket) => (server.calls++, socket.destroy()))
  await once(Object.assign(server, { calls: 0 }).listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  return Object.assign(server, { port: server.address().port })
}

test('`init` runs once, and each of the runs on several workers starts from what it left', async () => {
  const init = `echo ran >> {{dir}}/inits && ${psql(REFUNDS, REFUND)}`
  const safe = { service: 'db', contains: 'refunds id: 1, amount: 7', lines: { min: 1, max: 1 } }
  const scenario = buggy({
    services: { db: { url: postgres().db.url, init } },
    allow: { write: 'inits' },
    parallel: true,
    expect: { safe },
  })
  const cwd = project({ inits: '' })
  const { json } = await explore(scenario, { cwd, args: ['--workers', '3', '--actions', 'tcp:error,tcp:disconnect'] })
  expect([json.verdict, json.trials, filesIn(cwd).inits]).toEqual(['PASS', 4, 'ran\n'])
})

test('an `init` that fails is shown with what it said', async () => {
  const { result, said } = await judge(buggy({ services: postgres('create tabel refunds') }))
  expect(result).toBe('INCONCLUSIVE check-broken')
  expect(said).toMatch(
    /`services\.db\.init` command .* failed with exit code 1\. ERROR: +syntax error at or near "tabel"/,
  )
})

test('a server that is not installed is named, with the way to install it', async () => {
  const PATH = project()
  const { result, said } = await judge(using({ cache: 'redis://localhost' }, 'true'), {
    env: { PATH },
    args: ['--no-sandbox'],
  })
  expect([result, said]).toEqual(['INCONCLUSIVE unsupported', expect.stringContaining('apt-get install redis-server')])
})

test('a program that the server is made to start stays in the sandbox', async () => {
  const cwd = project()
  const command = `${psql(`copy (select 1) to program 'touch ${cwd}/escaped'`)} && ${twice(psql(REFUND))}`
  const { result } = await judge(buggy({ tools: { refund: command } }), { cwd })
  expect([result.split(' ')[0], existsSync(join(cwd, 'escaped'))]).toEqual([expect.not.stringMatching(/PASS/), false])
})

test("with no sandbox, the placeholder leads past the user's own server, and nothing is left running", async () => {
  const server = await usersServer()
  const services = { db: { ...postgres(REFUNDS).db, url: `postgresql://localhost:${server.port}/shop` } }
  const TMPDIR = project()
  const { result } = await judge(buggy({ services }), { args: ['--no-sandbox'], env: { TMPDIR } })
  expect([result, server.calls, processesWith(TMPDIR)]).toEqual(['FAIL duplicate-effect', 0, []])
})

test("with no sandbox and no placeholder, no run is made where it could reach the user's own", async () => {
  const server = await usersServer()
  const at = (url) =>
    judge(using({ cache: url }, `redis-cli -u ${url} set a 1`, { rules: onCall('SET', 'error') }), { sandbox: false })
  expect((await at(`redis://localhost:${server.port}`)).said).toContain(`localhost:${server.port}, which is in use`)
  expect((await at('redis://cache.invalid')).said).toContain('give it {{services.cache}} as its address')
  expect(server.calls).toBe(0)
})

test('a service that the baseline never connects to is named', async () => {
  const { result, said } = await judge(buggy({ tools: { refund: 'echo 1 > file' } }))
  expect([result, said]).toEqual([
    'INCONCLUSIVE evidence-incomplete',
    expect.stringContaining('connects to db.internal:5432'),
  ])
})

test.for([
  ['psql -h db -c "select 1"', {}, "db: 'postgresql://db:5432'"],
  ['redis-cli -e set a 1', {}, "cache: 'redis://localhost:6379'"],
  [
    '. ./.env; psql "$DB" -c "select 1"',
    { 'app/.env': 'DB=postgres://shop:made-up-word@pg.internal:6543/shop' },
    "db: 'postgres://shop@pg.internal:6543/shop'",
  ],
  [
    'echo > /dev/tcp/mysql.internal/3306',
    {},
    "db: { url: 'tcp://mysql.internal:3306', to: 'localhost:3307', start: COMMAND }",
  ],
])('a baseline that runs `%s` gets the line to paste', async ([command, files, entry]) => {
  const { said } = await judge(using({}, `(${command}) 2> /dev/null`, { workspace: 'app' }), {
    files: { 'app/a': '', ...files },
  })
  expect(said).toContain(`add: services: { ${entry} }`)
})

test('no password reaches a report', async () => {
  const login = (password) => `shop:${password}@`
  const services = {
    db: { ...postgres(REFUNDS).db, url: `postgresql://${login('pw1')}db/shop` },
    cache: `redis://${login('pw2')}cache`,
  }
  const command = `. ./.env; ${psql("alter role shop password '$THIRD'")}; redis-cli -u $CACHE set a 1; ${twice(psql(REFUND))}`
  const files = { 'app/.env': `THIRD=pw3\nCACHE=${services.cache}` }
  const { cwd, result } = await judge(using(services, command, { rules, workspace: 'app' }), {
    files,
    args: ['--include-output'],
  })
  const written = Object.values(filesIn(join(cwd, '.dsh-chaos'))).join()
  expect([result.split(' ')[0], written.includes('alter role'), written.match(/pw\d/g)]).toEqual([
    expect.any(String),
    true,
    null,
  ])
})

test('DSH takes the same faults', async () => {
  const model = script({ call: 'bash', args: { command: twice(redis('rpush jobs a')), description: 'Queue' } })
  const scenario = {
    task: 'Queue it.',
    services: { cache: 'redis://cache' },
    model,
    rules: onCall('RPUSH', 'lose-result'),
  }
  expect((await judge(scenario)).result).toBe('FAIL duplicate-effect')
})

test.for([
  ['', 'FAIL forbidden-effect'],
  ['-H "Idempotency-Key: 7"', 'PASS recovered'],
])('a check counts the writes that an HTTP service accepted: %s', async ([flags, wanted]) => {
  const expected = { done: { service: 'pay', contains: 'POST /refunds' }, safe: { service: 'pay', lines: { max: 1 } } }
  expect((await judge(refunding(post(flags), { expect: expected }))).result).toBe(wanted)
})
