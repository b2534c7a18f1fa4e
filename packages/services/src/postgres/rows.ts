// The committed rows of every database, as records. A sequence counts on through a rollback, so its numbers are left out.
import { field, FIELD, showRecord } from '@dsh-chaos/core/internal'
import type { Records } from '@dsh-chaos/report-schema/internal'
import type { Contents } from '@dsh-chaos/stores/internal'
import type { Client } from 'pg'

/** The section that has the names of the tables, views and indexes. */
const RELATIONS = 'pg_class'
const BYTEA = 17
/** `bool`, the integers, the floats and `numeric`. */
const UNQUOTED = new Set([16, 20, 21, 23, 700, 701, 1700])

const CATALOG = `
select coalesce(json_agg(json_build_object(
  'id', c.oid, 'schema', n.nspname, 'name', c.relname,
  'source', case when c.relispartition then null when c.relkind = 'r' then 'only ' || c.oid::regclass when c.relkind = 'p' then c.oid::regclass::text end,
  'serials', array(
    select a.attname from pg_attribute a left join pg_attrdef d on (d.adrelid, d.adnum) = (a.attrelid, a.attnum)
    where a.attrelid = c.oid and (a.attidentity <> '' or pg_get_expr(d.adbin, d.adrelid) like 'nextval(%')),
  'references', (
    select json_object_agg(a.attname, k.confrelid || ' ' || f.attname) from pg_constraint k
    join pg_attribute a on (a.attrelid, a.attnum) = (k.conrelid, k.conkey[1])
    join pg_attribute f on (f.attrelid, f.attnum) = (k.confrelid, k.confkey[1])
    where k.conrelid = c.oid and k.contype = 'f')
) order by n.nspname, c.relname), '[]') as relations
from pg_class c join pg_namespace n on n.oid = c.relnamespace
where n.nspname !~ '^(pg_|information_schema$)' and c.relkind <> 'S'`

interface Relation {
  id: string
  schema: string
  name: string
  /** What to select its rows from, if it is a table. */
  source: string | null
  serials: string[]
  /** By column, the id of the table and the name of the column that it refers to. */
  references: Record<string, string> | null
}

export interface Table extends Pick<Relation, 'id' | 'serials' | 'references'> {
  section: string
  columns: { name: string; dataTypeID: number }[]
  rows: (string | null)[][]
}

const LARGE_OBJECTS: Relation = {
  id: '',
  schema: 'public',
  name: 'pg_largeobject',
  source: '(select md5(lo_get(oid)) from pg_largeobject_metadata) as objects',
  serials: [],
  references: null,
}

function literal(value: string | null, type: number): string {
  if (value === null) return 'NULL'
  if (type === BYTEA) return `X'${value.slice(2).toUpperCase()}'`
  return UNQUOTED.has(type) ? value : `'${value.replaceAll("'", "''")}'`
}

/**
 * Returns a function that gives the records of one database's tables. Its first call has the rows of the start. A row that
 * came later has no serial column, and a foreign key to it says which of the new rows it is.
 */
export function createRecordMaker(): (tables: Table[]) => Records {
  let lastAtStart: Map<string, number> | undefined
  return (tables) => {
    const numbers = new Map(
      tables.flatMap(({ id, serials, columns, rows }) =>
        serials.map((name) => {
          const at = columns.findIndex((column) => column.name === name)
          return [`${id} ${name}`, Float64Array.from(rows, (row) => Number(row[at])).sort()] as [string, Float64Array]
        }),
      ),
    )
    lastAtStart ??= new Map([...numbers].map(([key, all]) => [key, all.at(-1) ?? 0]))
    const ranks = new Map(
      [...numbers].map(([key, all]) => {
        const added = all.filter((number) => number > (lastAtStart!.get(key) ?? 0))
        return [key, new Map(Array.from(added, (number, at) => [String(number), at + 1]))]
      }),
    )
    function records({ id, references, columns, rows }: Table): string[] {
      const fields = columns.map(({ name, dataTypeID }) => {
        const own = ranks.get(`${id} ${name}`)
        const theirs = ranks.get(references?.[name] ?? '')
        return (value: string | null): string | undefined =>
          own?.has(value!)
            ? undefined
            : field(name, theirs?.has(value!) ? `new-${theirs.get(value!)}` : literal(value, dataTypeID))
      })
      return rows.map((row) => row.flatMap((value, at) => fields[at]!(value) ?? []).join(FIELD) || 'a row')
    }
    return Object.fromEntries(tables.map((table) => [table.section, records(table)]))
  }
}

type InDatabase = <T>(database: string, work: (client: Client) => Promise<T>) => Promise<T>

/** A table is named as a query in the `usual` database would name it, and in another, with that in front. */
export function createRowReader(usual: string, inDatabase: InDatabase): (databases: string[]) => Promise<Contents> {
  const toRecords = createRecordMaker()

  async function readTables(database: string, client: Client): Promise<{ names: string[]; tables: Table[] }> {
    const catalog = await client.query<{ relations: string }>(CATALOG)
    const relations = JSON.parse(catalog.rows[0]!.relations) as Relation[]
    const section = ({ schema, name }: Relation): string =>
      [...(database === usual ? (schema === 'public' ? [] : [schema]) : [database, schema]), name].join('.')
    const tables: Table[] = []
    for (const relation of [...relations.filter(({ source }) => source), LARGE_OBJECTS]) {
      const text = `select * from ${relation.source}`
      const { fields, rows } = await client.query<(string | null)[]>({ text, rowMode: 'array' })
      // A database that is copied from another has the same ids.
      const references = Object.entries(relation.references ?? {}).map(([name, key]) => [name, `${database} ${key}`])
      tables.push({
        id: `${database} ${relation.id}`,
        serials: relation.serials,
        references: Object.fromEntries(references) as Table['references'],
        section: section(relation),
        columns: fields,
        rows,
      })
    }
    return { names: [database, ...relations.map(section)], tables }
  }

  return async (databases) => {
    const all = await Promise.all(databases.map((name) => inDatabase(name, (client) => readTables(name, client))))
    const records = toRecords(all.flatMap(({ tables }) => tables))
    return { unit: 'row', records: { ...records, [RELATIONS]: all.flatMap(({ names }) => names) } }
  }
}

export const recordLines = (records: Records): string[] =>
  Object.entries(records).flatMap(([table, rows]) =>
    table === RELATIONS ? [] : rows.map((row) => `${table} ${showRecord(row)}`),
  )
