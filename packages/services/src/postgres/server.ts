import { userInfo } from 'node:os'
import { dirname, join } from 'node:path'
import { attempt, shellCommand } from '@dsh-chaos/core/internal'
import { startListening, type Sandbox } from '@dsh-chaos/sandbox/internal'
import { asLines, type Lines } from '@dsh-chaos/stores/internal'
import pg from 'pg'
import { changesIn, connectTo, type Database, type DatabaseOptions } from '../database.ts'
import { createRowReader, recordLines } from './rows.ts'

const ADMIN = 'dsh_chaos'
const NOBODY = 65_534
const UNDEFINED_TABLE = '42P01'
const LOCK_NOT_AVAILABLE = '55P03'
const DUPLICATE = /^(42710|23505)$/

/** It holds one run's data, so nothing need reach the disk. */
const SETTINGS = {
  listen_addresses: '',
  port: 1,
  fsync: 'off',
  full_page_writes: 'off',
  autovacuum: 'off',
  shared_buffers: '16MB',
  dynamic_shared_memory_type: 'mmap',
  max_connections: 200,
}
const SESSION =
  '-c search_path=public -c lock_timeout=500 -c statement_timeout=0 -c TimeZone=UTC -c DateStyle=ISO -c bytea_output=hex'
/** What keeps a table from being read is a transaction that has not committed, and so has no effect. */
const END_BLOCKERS = `select pg_terminate_backend(pid) from pg_locks where mode = 'AccessExclusiveLock' and pid <> pg_backend_pid()`

/** PostgreSQL refuses to run as root. Where there is no sandbox, there may be no user namespaces either. */
function asOtherUser({ init }: Sandbox): string[] {
  if (process.getuid!() !== 0) return []
  if (init) return ['unshare', `--map-user=${NOBODY}`, `--map-group=${NOBODY}`]
  const keeps = ['--inh-caps=+dac_override', '--ambient-caps=+dac_override', '--securebits=+no_setuid_fixup']
  return ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups', ...keeps]
}

function startCommand({ program, folder, template, place }: DatabaseOptions): string {
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'
  const flags = [`--username=${ADMIN}`, '--auth=trust', `--locale=${locale}`, '--wal-segsize=1', '--no-sync']
  const makeData = template ? ['cp', '-R', template, 'data'] : [join(dirname(program), 'initdb'), ...flags, 'data']
  const settings = Object.entries({ ...SETTINGS, unix_socket_directories: `"${folder}"` })
  const serve = [program, '-D', 'data', ...settings.flatMap(([name, value]) => ['-c', `${name}=${value}`])]
  const [first, then] = [makeData, serve].map((words) => shellCommand([...asOtherUser(place.sandbox), ...words]))
  return `${first} > /dev/null && exec ${then}`
}

/** As PostgreSQL's clients read a URL. */
function loginIn(url: string): { user: string; database: string } {
  const { username, pathname, searchParams } = new URL(url)
  const decoded = (text: string): string => attempt(() => decodeURIComponent(text)) ?? text
  const user = decoded(username) || searchParams.get('user') || userInfo().username
  return { user, database: decoded(pathname.slice(1)) || searchParams.get('dbname') || user }
}

export async function startPostgres(options: DatabaseOptions): Promise<Database> {
  const { service, folder, template, place } = options
  const login = loginIn(service.url)
  const roles = new Map<string, Promise<unknown>>()
  let admin: pg.Client

  async function open(database: string): Promise<pg.Client> {
    const types = { getTypeParser: () => (text: string) => text } as pg.CustomTypesConfig
    const client = new pg.Client({ host: folder, port: 1, user: ADMIN, database, ssl: false, options: SESSION, types })
    await client.on('error', () => {}).connect()
    return client
  }

  /** Each reading has connections of its own, since an open one would keep a database from being dropped or copied. */
  async function inDatabase<T>(database: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
    const client = await open(database)
    try {
      await client.query('begin isolation level repeatable read read only')
      return await work(client)
    } finally {
      await client.end()
    }
  }

  function admit(user: string): Promise<unknown> {
    const create = (): Promise<unknown> =>
      admin.query(`create role ${pg.escapeIdentifier(user)} superuser login`).catch((error: pg.DatabaseError) => {
        if (!DUPLICATE.test(error.code ?? '')) roles.delete(user)
      })
    return roles.get(user) ?? roles.set(user, create()).get(user)!
  }

  const server = await startListening(startCommand(options), {
    ...place,
    name: `The service "${service.name}"`,
    workspace: folder,
    env: { ...place.env, PWD: folder, TZ: 'UTC', LC_ALL: 'C' },
    timeoutMs: Infinity,
    ready: 'its socket',
    isReady: () =>
      open('postgres').then(
        (client) => !!(admin = client),
        () => false,
      ),
  })
  const readRows = createRowReader(login.database, inDatabase)
  const changes = changesIn(service.name, server, {
    version: async () => (await admin.query<{ now: string }>('select txid_current_snapshot() as now')).rows[0]!.now,
    async read(isLast) {
      if (isLast) await admin.query(END_BLOCKERS)
      const { rows } = await admin.query<{ name: string }>(
        'select datname as name from pg_database where datallowconn and not datistemplate order by 1',
      )
      return readRows(rows.map(({ name }) => name)).catch((error: pg.DatabaseError) => {
        if (isLast || error.code !== LOCK_NOT_AVAILABLE) throw error
        return undefined
      })
    },
  })

  async function query(client: pg.Client, sql: string, signal: AbortSignal): Promise<Lines> {
    signal.addEventListener('abort', () => void client.end())
    try {
      const results = [await client.query<(string | null)[]>({ text: sql, rowMode: 'array' })].flat()
      return { text: asLines(results.flatMap(({ rows }) => rows.map((row) => row.join('|')))) }
    } catch (error) {
      const { code, message } = error as pg.DatabaseError
      if (code !== UNDEFINED_TABLE) throw error
      return { text: '', missingTable: message }
    }
  }

  if (!template) {
    await admit(login.user)
    const owned = `${pg.escapeIdentifier(login.database)} owner ${pg.escapeIdentifier(login.user)}`
    if (!/^(postgres|template[01])$/.test(login.database)) await admin!.query(`create database ${owned}`)
  }
  return {
    name: service.name,
    changes,
    lines: async (sql, signal) =>
      sql
        ? inDatabase(login.database, (client) => query(client, sql, signal))
        : { text: asLines(recordLines((await changes())[0]!.is!.records!)) },
    async connect(user) {
      if (user && user !== login.user) await admit(user)
      return connectTo(join(folder, '.s.PGSQL.1'))
    },
    async close(isKept) {
      await admin.end()
      // With no chance to end, it would leave its shared memory behind.
      await server.kill(isKept ? 'SIGINT' : 'SIGQUIT')
    },
  }
}
