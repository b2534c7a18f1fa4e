// A database is read from a copy, since opening one may write to it and to its write-ahead log.
import { closeSync, copyFileSync, mkdtempSync, openSync, readFileSync, readSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Records } from '@dsh-chaos/report-schema/internal'
import type { Database } from 'node-sqlite3-wasm'
import { attempt } from '../attempt.ts'
import { rollBack } from './hot-journal.ts'

const HEADER = 'SQLite format 3\0'
/** The files that SQLite keeps beside a database. */
export const SIDE_FILE = /-(wal|shm|journal)$/
const TABLES =
  "select name, sql from sqlite_master where type = 'table' and name not like 'sqlite_%' and sql not like 'create virtual%' order by name"

export const isDatabase = (file: string): boolean =>
  attempt(() => {
    const [descriptor, start] = [openSync(file, 'r'), Buffer.alloc(HEADER.length)]
    attempt(() => readSync(descriptor, start))
    closeSync(descriptor)
    return start.toString('latin1') === HEADER
  }) ?? false

async function withCopy<T>(file: string, read: (database: Database) => T): Promise<T> {
  const { default: sqlite } = await import('node-sqlite3-wasm')
  const folder = mkdtempSync(join(tmpdir(), 'dsh-chaos-'))
  let database: Database | undefined
  try {
    copyFileSync(file, `${folder}/db`)
    attempt(() => copyFileSync(`${file}-wal`, `${folder}/db-wal`))
    attempt(() => rollBack(`${folder}/db`, readFileSync(`${file}-journal`)))
    database = new sqlite.Database(`${folder}/db`)
    // Only so does it read a write-ahead log with no shared memory.
    database.exec('pragma locking_mode = exclusive')
    return read(database)
  } finally {
    database?.close()
    rmSync(folder, { recursive: true, force: true })
  }
}

const quoted = (name: unknown): string => `"${String(name).replaceAll('"', '""')}"`

/** Each row as one line, with `|` between its values, as the `sqlite3` program prints it. */
export const query = (file: string, sql: string): Promise<string[]> =>
  withCopy(file, (database) =>
    database
      .all(sql, [], { expand: true })
      .map((row) => Object.values(row).flatMap((table) => Object.values(table as Record<string, unknown>)))
      .map((values) => values.map((value) => (value instanceof Uint8Array ? Buffer.from(value).toString() : value)))
      .map((values) => values.join('|').replaceAll('\n', ' ')),
  )

export const tablesIn = (file: string): Promise<string[]> =>
  withCopy(file, (database) => database.all(TABLES).map(({ name }) => name as string))

/** Each table's rows, in SQL's notation. A key that SQLite counts up by itself is left out. */
export const rowsOf = (file: string): Promise<Records> =>
  withCopy(file, (database) =>
    Object.fromEntries(
      database.all(TABLES).map(({ name, sql }) => {
        const all = database.all(`pragma table_info(${quoted(name)})`)
        const columns = all.filter(({ pk }) => !(pk && /autoincrement/i.test(sql as string)))
        const row = columns.map((column) => `quote(${quoted(column.name)})`).join(" || ', ' || ") || "''"
        const { rows } = database.get(`select json_group_array(${row}) as rows from ${quoted(name)}`)!
        return [name as string, JSON.parse(rows as string) as string[]]
      }),
    ),
  )
