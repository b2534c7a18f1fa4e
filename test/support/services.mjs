import { repo, script } from './cli.mjs'

export const psql = (...statements) =>
  `psql -qAt -v ON_ERROR_STOP=1 {{services.db}} ${statements.map((sql) => `-c "${sql}"`).join(' ')}`
export const redis = (words) => `redis-cli -e -u {{services.cache}} ${words}`
export const twice = (command) => `{ ${command}; } || { ${command}; }`

export const REFUNDS = 'create table refunds (id serial primary key, amount int, at timestamptz default now())'
export const REFUND = 'insert into refunds (amount) values (7)'
export const postgres = (...statements) => ({
  db: { url: 'postgresql://shop:made-up@db.internal/shop', init: psql(...statements) },
})
export const CACHE = { cache: 'redis://cache.internal' }
export const LINES = {
  lines: {
    url: 'tcp://lines.internal:7000',
    to: 'localhost:7001',
    start: `node "${repo('test/services/line-server.mjs')}"`,
  },
}

export const onCall = (request, action, more) => [{ id: 'fault', target: 'tcp', request, action, ...more }]

/** A scenario with no check, whose one tool uses these services. */
export const using = (services, command, changes) => ({
  task: 'Refund order 7.',
  agent: 'direct',
  services,
  tools: { refund: command },
  model: script({ call: 'refund' }),
  settle: 0,
  ...changes,
})
