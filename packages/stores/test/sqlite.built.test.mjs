import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { project } from '../../../test/support/cli.mjs'
import { query, readRows } from '../src/sqlite/sqlite.ts'

/** With so small a cache, the update reaches the files long before its commit. */
const KILLED = `
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute('pragma ' + sys.argv[2])
db.execute('create table charges (state, note)')
db.executemany('insert into charges values (?, ?)', [('open', 'x' * 1000)] * 300)
db.commit()
db.execute('pragma cache_size = 1')
db.execute("update charges set state = 'paid'")
db.execute('insert into charges select * from charges')
os._exit(0)`

test.for(['journal_mode = delete', 'journal_mode = persist', 'journal_mode = wal', 'synchronous = off'])(
  'a database whose writer was killed holds what was committed, and no more: %s',
  async (pragma) => {
    const file = join(project(), 'shop.db')
    spawnSync('python3', ['-c', KILLED, file, pragma])
    expect(await query(file, 'select state, count(*) from charges group by state')).toEqual({ text: 'open|300\n' })
  },
)

function shopDatabase() {
  const file = join(project(), 'shop.db')
  const rows = "('ann', -10.0, 'open'), ('b;--o', 0.5, null), ('cy', 9007199254740993, x'41')"
  execFileSync('sqlite3', [file, `create table a (name, balance, state); insert into a values ${rows}`])
  return file
}

test('a query gives the lines that the sqlite3 program prints', async () => {
  const file = shopDatabase()
  const column = fc.constantFrom(
    'a.name',
    'b.name',
    'a.balance',
    'b.state',
    'a.balance < 0',
    '1',
    '0 as name',
    "';'",
    'b.*',
  )
  const select = fc
    .array(column, { minLength: 1, maxLength: 5 })
    .map((columns) => `select ${columns.join()} from a, a as b order by a.name desc, b.name`)
  const statement = fc.oneof({ arbitrary: select, weight: 4 }, fc.constant('pragma integrity_check'))
  const joint = fc.constantFrom(';', '; -- next; one\n', ';; /* ; */ ')
  await fc.assert(
    fc.asyncProperty(fc.array(statement, { minLength: 1, maxLength: 3 }), joint, async (statements, between) => {
      const sql = statements.join(between) + between
      expect((await query(file, sql)).text).toBe(execFileSync('sqlite3', [file, sql], { encoding: 'utf8' }))
    }),
    { numRuns: 60 },
  )
})

test('a table that is not there hides no rows of the other statements', async () => {
  const rows = await query(shopDatabase(), 'select * from later; select count(*) from a')
  expect(rows).toEqual({ text: '3\n', missingTable: 'no such table: later' })
})

test('a query can write no file', async () => {
  const other = join(project(), 'other.db')
  for (const sql of [`select 1; /* */ vacuum into '${other}'`, `ATTACH '${other}' as other`])
    await expect(query(shopDatabase(), sql)).rejects.toThrow('is not a query')
  expect(existsSync(other)).toBe(false)
})

test('an endless query can be ended, one with endless rows ends by itself, and the next one works', async () => {
  const [file, endless] = [shopDatabase(), 'with recursive n(i) as (select 1 union all select i from n)']
  await expect(query(file, `${endless} select count(*) from n`, AbortSignal.timeout(300))).rejects.toThrow('aborted')
  await expect(query(file, `${endless} select hex(zeroblob(50000)) from n`)).rejects.toThrow('limit of 64 MiB')
  expect((await query(file, 'select count(*) from a')).text).toBe('3\n')
})

test('virtual tables are read as their users see them', async () => {
  const file = join(project(), 'notes.db')
  const script = `create table notes (id integer primary key, body); create table words_of_mine (a);
    create virtual table words using fts5(body); create virtual table copy using fts5(body, content=notes);
    insert into notes (body) values ('fox'); insert into words values ('fox'); insert into copy (body) values ('fox');`
  const after = async (sql) => (execFileSync('sqlite3', [file, sql]), readRows(file))
  const once = await after(script)
  expect(once).toMatchObject({ notes: ["#id\u001e1\u001fbody\u001e'fox'"], words: ["body\u001e'fox'"] })
  expect(Object.keys(once).sort()).toEqual(['notes', 'sqlite_master', 'words', 'words_of_mine'])
  expect(await after("update words set body = 'fox'; insert into copy (copy) values ('rebuild')")).toEqual(once)
})
