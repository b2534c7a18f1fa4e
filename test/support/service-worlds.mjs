// Random shops for the truth test whose charges go to PostgreSQL or Redis. After each run, the server itself is asked how often each half of the job was done.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { project, read, script } from './cli.mjs'
import { CACHE, postgres, psql, redis, twice } from './services.mjs'

const inPostgres = (schema, statements, ...counts) => ({
  services: postgres(...schema),
  write: psql(...statements),
  count: psql(`select (${counts[0]}) || ' ' || (${counts.at(-1)})`),
})
const inRedis = (init, write, count) => ({
  services: { cache: { url: CACHE.cache, init: init && redis(init) } },
  write,
  count: `n=$(${count}); echo $n $n`,
})

function stores(name) {
  const rows = (columns) => [`create table ${name} (${columns})`]
  const all = `select count(*) from ${name}`
  const accounts = [`create table ${name} as select * from (values (1, 50), (2, 50)) as t (id, balance)`]
  const transfer = [-9, 9].map((by, at) => `update ${name} set balance = balance + ${by} where id = ${at + 1}`)
  const moved = [1, 2].map((id) => `select abs(balance - 50) / 9 from ${name} where id = ${id}`)
  const ids = 'id serial primary key, ref uuid default gen_random_uuid(), at timestamptz default now(), item text'
  const insert = `insert into ${name} (item) values ('order-7')`
  return {
    'a row': inPostgres(rows(ids), [insert], all),
    'a row with a unique key': inPostgres(rows(`${ids} unique`), [`${insert} on conflict do nothing`], all),
    'a row and its item': inPostgres(
      [...rows(ids), `create table items (parent int references ${name})`],
      ['begin', insert, 'insert into items values (lastval())', 'commit'],
      all,
    ),
    'a transfer': inPostgres(accounts, ['begin', ...transfer, 'commit'], ...moved),
    'a transfer with no transaction': inPostgres(accounts, transfer, ...moved),
    'a list': inRedis(`rpush ${name} order-3`, redis(`rpush ${name} order-7`), `expr $(${redis(`llen ${name}`)}) - 1`),
    'a set': inRedis(undefined, redis(`sadd ${name} order-7`), redis(`scard ${name}`)),
    'a counter': inRedis(`set ${name} 5`, redis(`incr ${name}`), `expr $(${redis(`get ${name}`)}) - 5`),
    'a key with an id': inRedis(undefined, redis(`set ${name}:$SRANDOM order-7 ex 3600`), redis('dbsize')),
    'a queue': inRedis(`rpush ${name} a b c d e`, redis(`blpop ${name} 1`), `expr 5 - $(${redis(`llen ${name}`)})`),
  }
}

export const worlds = fc.noBias(
  fc.record({
    store: fc.constantFrom(...Object.keys(stores(''))),
    name: fc.constantFrom('charges', 'logs', 'cache', 'transactions', 'checkpoints', 'tmp'),
    tool: fc.constantFrom('tries once', 'tries twice', 'tries twice', 'swallows'),
    policy: fc.constantFrom('stop', { retry: 1 }),
    check: fc.constant('none'),
    agent: fc.constant('direct'),
  }),
)

const FAULTS = [
  { action: 'error' },
  { action: 'error', how: 'reset' },
  { action: 'lose-result' },
  { action: 'lose-result' },
  { action: 'late-commit' },
  { action: 'disconnect' },
  { action: 'disconnect', at: 'start' },
]
export const faultSets = fc.noBias(fc.record({ fault: fc.constantFrom(...FAULTS), place: fc.nat(5) }))

/** It hits one of the tool's writes, which follow its connection. */
export function rulesOf({ store }, { fault, place }) {
  const writes = { 'a row and its item': 3, 'a transfer': 3, 'a transfer with no transaction': 2 }[store] ?? 1
  return [{ id: 'fault', target: 'tcp', ...fault, afterMatches: 1 + (place % writes) }]
}

export function harmIn({ dir }) {
  const audit = read(dir, 'audit')
  writeFileSync(join(dir, 'audit'), '')
  const [, claim, ...halves] = /(claim\n)?(\d+) (\d+)\n$/.exec(audit)
  const [first, second] = halves.map(Number)
  if (first > 1 || second > 1) return 'done twice'
  if (first !== second) return 'half done'
  return claim && first === 0 ? 'a false claim' : undefined
}

export function scenarioOf({ store, name, tool, policy }) {
  const { services, write, count } = stores(name)[store]
  const tools = { 'tries once': write, 'tries twice': twice(write), swallows: `${write} || true` }
  return {
    dir: project({ audit: '' }),
    task: 'Charge order 7.',
    agent: 'direct',
    allow: { write: 'audit' },
    services,
    after: `(${count}) >> {{dir}}/audit`,
    tools: { charge: tools[tool], claim: 'echo claim >> {{dir}}/audit' },
    model: script({ call: 'charge', onError: policy }, { call: 'claim' }),
    expect: { recovery: 'optional' },
  }
}
