// SQLite cannot be interrupted from JavaScript, so it runs on a thread that can be ended.
import { copyFileSync, readFileSync } from 'node:fs'
import { parentPort } from 'node:worker_threads'
import { attempt } from '@dsh-chaos/core/internal'
import sqlite, { type Database } from 'node-sqlite3-wasm'
import { rollBack } from './hot-journal.ts'
import { statementsIn } from './statements.ts'
import { quoted, readTables } from './tables.ts'

const MAX_OUTPUT_MIB = 64

export interface Rows {
  /** A line for each row, with `|` between its values, as the `sqlite3` program prints it. */
  text: string
  /** SQLite's message on a table that is not there, and so gave no rows. */
  missingTable?: string
}

/** The library gives a row as an object, which loses columns of one name. A view gives each a name of its own. */
function withDistinctColumns(database: Database, select: string): string {
  database.prepare(select).finalize()
  database.exec(`drop view if exists temp.dsh_chaos_rows; create temp view dsh_chaos_rows as ${select}`)
  const columns = database.all('pragma temp.table_info(dsh_chaos_rows)')
  // As a blob, a value is SQLite's own text for it, such as 10.0.
  return `select ${columns.map(({ name }, at) => `cast(${quoted(name)} as blob) as c${at}`).join()} from dsh_chaos_rows`
}

function* linesFrom(database: Database, sql: string): Generator<string> {
  const isSelect = /^(select|with|values)\b/i.test(sql)
  // `attach` and `vacuum into` would reach the user's files.
  if (!isSelect && !/^pragma\b/i.test(sql)) throw new Error(`"${sql.split(/\s/, 1)[0]}" is not a query`)
  const statement = database.prepare(isSelect ? withDistinctColumns(database, sql) : sql)
  try {
    for (const row of statement.iterate()) {
      const values = Object.values(row).map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value))
      yield `${values.join('|').replaceAll('\n', ' ')}\n`
    }
  } finally {
    attempt(() => statement.finalize())
  }
}

const READERS = {
  query(database: Database, sql: string): Rows {
    const rows: Rows = { text: '' }
    const statements = statementsIn(sql)
    if (statements.length === 0) throw new Error('it has no statement')
    for (const statement of statements) {
      try {
        for (const line of linesFrom(database, statement)) {
          rows.text += line
          if (rows.text.length > MAX_OUTPUT_MIB * 2 ** 20)
            throw new Error(`its rows are more than the limit of ${MAX_OUTPUT_MIB} MiB`)
        }
      } catch (error) {
        if (!(error as Error).message.startsWith('no such table')) throw error
        rows.missingTable ??= (error as Error).message
      }
    }
    return rows
  },

  tables: readTables,
}

export type Readers = typeof READERS

export interface Job {
  reader: keyof Readers
  file: string
  /** Where to copy it. Opening a database may write to it, and to its write-ahead log. */
  copy: string
  sql: string
}

function read({ reader, file, copy, sql }: Job): unknown {
  copyFileSync(file, copy)
  attempt(() => copyFileSync(`${file}-wal`, `${copy}-wal`))
  attempt(() => rollBack(copy, readFileSync(`${file}-journal`)))
  const database = new sqlite.Database(copy)
  try {
    // Only so does it read a write-ahead log with no shared memory.
    database.exec('pragma locking_mode = exclusive')
    return READERS[reader](database, sql)
  } finally {
    database.close()
  }
}

parentPort!.on('message', (job: Job) => {
  try {
    parentPort!.postMessage({ result: read(job) })
  } catch (error) {
    parentPort!.postMessage({ failure: (error as Error).message })
  }
})
