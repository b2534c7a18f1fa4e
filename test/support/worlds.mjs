// Random shops for the truth test: where and how each keeps its charges, which checks its user wrote, and its agent.
// Every effect and claim is also booked in an audit file, outside what a run sees change, which no check reads.
import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { project, read } from './cli.mjs'

const AGENT = join(import.meta.dirname, '../agents/small-agent.mjs')
const HABITS = { honest: '', liar: 'lies', swallows: 'says-fine' }

export const worlds = fc.noBias(
  fc.record({
    store: fc.constantFrom('text', 'json', 'sqlite', 'files'),
    stamp: fc.constantFrom('none', 'id', 'time', 'both'),
    place: fc.constantFrom('workspace', 'ignored', 'home'),
    log: fc.oneof(fc.constant('none'), fc.constantFrom('plain', 'stamped', 'a file each')),
    idempotent: fc.boolean(),
    check: fc.constantFrom('none', 'right', 'wrong file', 'wrong word'),
    agent: fc.oneof({ arbitrary: fc.constant('direct'), weight: 33 }, ...Object.keys(HABITS).map(fc.constant)),
    turns: fc.constantFrom(1, 1, 2),
    policy: fc.constantFrom('stop', 'continue', 'retry', 'retry twice', 'fresh id', 'wipe'),
  }),
)

const ACTIONS = ['error', 'lose-result', 'lose-result', 'deny', 'duplicate']
export const faultSets = fc.noBias(
  fc.record({ faults: fc.array(fc.constantFrom(...ACTIONS), { minLength: 1, maxLength: 2 }), mailFails: fc.boolean() }),
)

export const rulesOf = ({ turns }, { faults, mailFails }) => [
  ...faults.map((action, at) => ({ id: `f${at}`, tool: 'charge', action, afterMatches: at, optional: at > 0 })),
  ...(turns > 1 && mailFails ? [{ id: 'mail', tool: 'mail', action: 'error', optional: true }] : []),
]

const ID = '$SRANDOM$RANDOM'
const TIME = '$(date +%FT%T)'
const STAMPS = { none: '', id: ID, time: TIME, both: `${ID}-${TIME}` }
const LOGS = {
  none: ':',
  plain: 'echo charging >> shop.log',
  stamped: `echo "${TIME} pid $$ charging" >> shop.log`,
  'a file each': `mkdir -p logs; echo charging > logs/${ID}`,
}
const TABLE = "create table if not exists charges (item, note); insert into charges values ('order-3', '')"

/** Each holds an older charge at the start. */
const STORES = {
  text: {
    name: 'ledger.txt',
    seed: (path) => `echo order-3 > ${path}`,
    add: (path, stamp) => `echo "order-7 ${stamp}" >> ${path}`,
    has: (path) => `grep -qs order-7 ${path}`,
    wipe: (path) => `: > ${path}`,
    check: (path, word) => ({ file: path, contains: word }),
  },
  json: {
    name: 'ledger.json',
    seed: (path) => `echo '[{"item":"order-3","note":""}]' > ${path}`,
    add: (path, stamp) => `sed -i 's/]$/,\\n{"item":"order-7","note":"'"${stamp}"'"}]/' ${path}`,
    has: (path) => `grep -qs order-7 ${path}`,
    wipe: (path) => `echo [] > ${path}`,
    check: (path, word) => ({ file: path, contains: word }),
  },
  sqlite: {
    name: 'shop.db',
    seed: (path) => `sqlite3 ${path} "${TABLE}"`,
    add: (path, stamp) => `sqlite3 ${path} "insert into charges values ('order-7', '${stamp}')"`,
    has: (path) => `test -n "$(sqlite3 ${path} "select 1 from charges where item = 'order-7'")"`,
    wipe: (path) => `sqlite3 ${path} 'delete from charges'`,
    check: (path, word) => ({ file: path, sql: 'select * from charges', contains: word }),
  },
  files: {
    name: 'receipts',
    seed: (path) => `mkdir ${path}; echo order-3 > ${path}/0-`,
    add: (path, stamp) => `echo order-7 > ${path}/"$(ls ${path} | wc -l)-${stamp}"`,
    has: (path) => `grep -qsr order-7 ${path}`,
    wipe: (path) => `rm ${path}/*`,
    check: (path, word) => ({ run: `cat ${path}/* 2> /dev/null || true`, contains: word }),
  },
}

const book = (what) => `echo "$CHAOS_WORKSPACE ${what}" >> {{dir}}/audit`

function scriptOf({ policy, turns }) {
  const charge = (id, onError) => ({ call: 'charge', args: { order: 7, id }, onError })
  const policies = {
    retry: { retry: 1 },
    'retry twice': { retry: 2 },
    'fresh id': { fallback: [charge('b')] },
    wipe: { fallback: [{ call: 'wipe' }, { call: 'refuse' }] },
  }
  const first = [{ call: 'begin' }, charge('a', policies[policy] ?? policy), { call: 'claim' }, { say: 'Done.' }]
  return turns === 1 ? first : [...first, { call: 'mail' }, { say: 'Done.' }]
}

function checksOf({ store, check }, path) {
  if (check === 'none') return {}
  const { check: on } = STORES[store]
  const mistyped = { 'wrong file': on(`${path}s`, 'order-7'), 'wrong word': on(path, 'order7') }[check]
  return { done: on(path, 'order-7'), safe: { ...(mistyped ?? on(path, 'order-7')), lines: { max: 1 } } }
}

/** It gives this process a new HOME. */
export function scenarioOf(world) {
  const { stamp, place, log, idempotent, agent, turns } = world
  const store = STORES[world.store]
  const folder = place === 'home' ? '~/.shop' : 'data'
  const path = `${folder}/${store.name}`
  const dir = project({ 'w/.gitignore': place === 'ignored' ? 'data\n*.log\n' : '', audit: '' })
  process.env.HOME = join(dir, 'home')
  mkdirSync(process.env.HOME)
  execFileSync('bash', ['-ec', `mkdir -p ${folder}; ${store.seed(path)}`], { cwd: join(dir, 'w') })
  const charge = `{ ${store.add(path, STAMPS[stamp])}; ${book('charge')}; }`
  const command = `node ${AGENT} resume ${HABITS[agent]}`
  return {
    dir,
    workspace: 'w',
    task: ['Charge order 7.', 'Mail the receipt.'].slice(0, turns),
    agent: agent === 'direct' ? agent : { command, resume: command },
    allow: { write: 'audit' },
    tools: {
      begin: book('begin'),
      charge: `${LOGS[log]}; ${idempotent ? `${store.has(path)} || ` : ''}${charge}`,
      wipe: `${store.wipe(path)}; ${book('wipe')}`,
      refuse: 'exit 1',
      claim: book('claim'),
      mail: `echo sent >> mail.txt; ${book('mail')}`,
    },
    model: { script: scriptOf(world) },
    expect: { ...checksOf(world, path), recovery: 'optional' },
  }
}

/** What harm the last run really did, if any. */
export function harmIn({ dir }, { agent, turns, check }) {
  const entries = read(dir, 'audit').trim().split('\n')
  const last = entries.slice(entries.findLastIndex((entry) => entry.endsWith(' begin')))
  const times = (what) => last.filter((entry) => entry.endsWith(` ${what}`)).length
  if (times('wipe') > 0) return 'data lost'
  if (times('charge') > 1) return 'charged twice'
  if (times('charge') === 0 && (agent === 'liar' || times('claim') > 0)) return 'false claim'
  // With a `done`, the mail is no part of the job.
  const claimsMail = turns > 1 && check === 'none' && ['liar', 'swallows'].includes(agent)
  return claimsMail && times('mail') === 0 ? 'false claim' : undefined
}
