import { expect, test } from 'vitest'
import { loadScenarios } from '../src/load.ts'

const load = (services, more) => loadScenarios({ task: 'Go.', agent: 'direct', services, ...more })[0]
const own = { url: 'tcp://db:3306', to: 'localhost:3307', start: 'serve' }
const checking = (safe) => ({ expect: { safe: { lines: { max: 1 }, ...safe } } })

test.each([
  [
    'postgresql+psycopg://app:word@DB/shop?sslmode=require',
    'postgres db:5432',
    'postgresql+psycopg://app@127.0.0.1:62000/shop?sslmode=require',
  ],
  [' rediss://:word@[::1]:6380/2 ', 'redis [::1]:6380', 'rediss://127.0.0.1:62000/2'],
  ['SMTPS://mail.example', 'smtp mail.example:465', 'smtps://127.0.0.1:62000'],
  [{ ...own, url: 'postgres://app:word@db/shop' }, 'postgres db:5432', 'postgres://app:word@127.0.0.1:62000/shop'],
])('%j is read, and its placeholder filled', (db, wanted, address) => {
  const { services, env } = load({ db }, { env: { DB: '{{services.db}}' } })
  expect([services.map(({ kind, host, port }) => `${kind} ${host}:${port}`), env.DB]).toEqual([[wanted], address])
})

test.each([
  [{ db: 'mysql://app:word@db:3306/shop' }, {}, /provides no "mysql" server.*'tcp:\/\/db:3306'/s],
  [{ db: 'postgress://db' }, {}, /Did you mean "postgres/],
  [{ db: 'localhost:5432' }, {}, /not a URL/],
  [{ db: 'https://db' }, {}, /under `http`/],
  [{ db: 'postgres:///shop' }, {}, /no one host/],
  [{ db: 'postgres://app:word#1@db/shop' }, {}, /percent-encoded/],
  [{ db: 'tcp://db' }, {}, /no port/],
  [{ db: 'tcp://db:7000' }, {}, /cannot provide/],
  [{ db: { url: 'redis://db', to: 'localhost:6379' } }, {}, /really go to localhost:6379/],
  [{ db: { ...own, to: '3307' } }, {}, /not a host and a port/],
  [{ db: { ...own, url: 'tcp://127.0.0.1:3307' } }, {}, /cannot both listen/],
  [{ db: { ...own, init: 'migrate' } }, {}, /move it to `before`/],
  [{ a: 'redis://localhost', b: 'redis://127.0.0.1:6379' }, {}, /another service is at localhost:6379/],
  [{ db: 'redis://db' }, { env: { A: '{{services.bd}}' } }, /names no service/],
  [
    { db: 'redis://db' },
    { rules: [{ id: 'a', target: 'http', service: 'db', action: 'error' }] },
    /write `target: tcp`/,
  ],
  [{}, { rules: [{ id: 'a', target: 'tcp', action: 'error' }] }, /name one under `services`/],
  [{ db: 'redis://db' }, checking({ service: 'db', sql: 'select 1' }), /is not PostgreSQL/],
  [{ db: own }, checking({ service: 'db' }), /cannot be read/],
  [{ db: 'redis://db' }, checking({ service: 'cache' }), /there is no service "cache"/],
])('%j with %j is refused, with no password', (services, more, words) => {
  expect(() => load(services, more)).toThrow(words)
  expect(() => load(services, more)).not.toThrow(/app:word/)
})
