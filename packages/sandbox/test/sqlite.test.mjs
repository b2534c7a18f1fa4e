import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { project } from '../../../test/support/cli.mjs'
import { query } from '../src/files/sqlite.ts'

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
    expect(await query(file, 'select state, count(*) from charges group by state')).toEqual(['open|300'])
  },
)
