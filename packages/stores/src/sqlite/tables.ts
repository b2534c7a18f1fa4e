// A database's tables, as its users see them.
import { attempt, FIELD, NAME, SERIAL } from '@dsh-chaos/core/internal'
import type { Database } from 'node-sqlite3-wasm'

const TABLES =
  "select name, sql from sqlite_master where type = 'table' and name not like 'sqlite\\_%' escape '\\' order by name"
/** What FTS, R*Tree and sqlite-vec put behind a virtual table's name, for the tables that they keep for it. */
const SHADOW =
  /^(data|idx|content|docsize|config|segments|segdir|stat|node|parent|rowid|rowids|info|chunks|auxiliary|(vector_chunks|metadatachunks|metadatatext)\d+)$/
/** Those of them that hold a row for each of its own. */
const SHADOW_ROWS = /^(content|rowid|rowids|auxiliary|docsize)$/

export const quoted = (name: unknown): string => `"${String(name).replaceAll('"', '""')}"`
const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`

/** As a JSON array. Values are in SQL's notation. A key that is declared to count up by itself is left out. */
function rowsOf(database: Database, table: string, sql: string, wanted = /^/): string {
  const all = database.all(`pragma table_info(${quoted(table)})`) as { name: string; type: string; pk: number }[]
  const hasOneKey = all.filter(({ pk }) => pk).length === 1
  const fields = all
    .filter(({ name, pk }) => wanted.test(name) && !(pk && /autoincrement/i.test(sql)))
    .map(({ name, type, pk }) => {
      const isSerial = pk && hasOneKey && /^integer$/i.test(type)
      return `${literal((isSerial ? SERIAL : '') + name + NAME)} || quote(${quoted(name)})`
    })
  const row = fields.join(` || '${FIELD}' || `) || "''"
  return database.get(`select json_group_array(${row}) as rows from ${quoted(table)}`)!.rows as string
}

/** Each table's rows, and under `sqlite_master` the tables' names. */
export function readTables(database: Database): [name: string, rows: string][] {
  const tables = database.all(TABLES) as { name: string; sql: string }[]
  const virtual = tables.filter(({ sql }) => /^create virtual/i.test(sql))
  const shadowEnding = (table: string, owner: string): string =>
    table.startsWith(`${owner}_`) ? table.slice(owner.length + 1) : ''
  const plain = tables.filter(
    (table) => !virtual.some((owner) => owner === table || SHADOW.test(shadowEnding(table.name, owner.name))),
  )

  /** One that we cannot open, for lack of its module or its tokenizer, shows in the rows that are kept for it. */
  function readVirtual({ name, sql }: (typeof tables)[number]): [string, string][] {
    const isContentless = /content\s*=\s*(''|"")/i.test(sql)
    // An index of another table has no rows of its own.
    if (!isContentless && /content\s*=/i.test(sql)) return []
    const rows = attempt(() => rowsOf(database, name, sql))
    if (rows !== undefined) return [[name, rows]]
    return tables
      .filter((table) => SHADOW_ROWS.test(shadowEnding(table.name, name)))
      .map((table) => [table.name, rowsOf(database, table.name, table.sql, /^(?!chunk_|nodeno$|sz$)/)])
  }

  return [
    ...plain.map(({ name, sql }): [string, string] => [name, rowsOf(database, name, sql)]),
    ...virtual.flatMap(readVirtual),
    ['sqlite_master', JSON.stringify([...plain, ...virtual].map(({ name }) => name))],
  ]
}
