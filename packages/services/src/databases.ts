// The servers that we provide are the machine's own programs.
import { realpathSync } from 'node:fs'
import type { Problem } from '@dsh-chaos/core/internal'
import type { TcpService } from '@dsh-chaos/scenario/internal'
import { globSync } from 'tinyglobby'
import which from 'which'
import type { Database, DatabaseOptions } from './database.ts'

const KINDS = {
  postgres: {
    title: 'PostgreSQL',
    names: ['postgres'],
    // Debian's and Red Hat's packages put it on no PATH.
    places: ['/usr/lib/postgresql/*/bin/postgres', '/usr/pgsql-*/bin/postgres'],
    install: 'postgresql',
    start: async (options: DatabaseOptions) => (await import('./postgres/server.ts')).startPostgres(options),
  },
  redis: {
    title: 'Redis',
    names: ['redis-server', 'valkey-server'],
    places: [],
    install: 'redis-server',
    start: async (options: DatabaseOptions) => (await import('./redis/server.ts')).startRedis(options),
  },
}

const kindOf = ({ kind }: TcpService): (typeof KINDS)['postgres'] => KINDS[kind as keyof typeof KINDS]

export function findProgram(service: TcpService): string | undefined {
  const { names, places } = kindOf(service)
  const onPath = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean)
  const newest = (): string | undefined =>
    globSync(places, { absolute: true, cwd: '/' })
      .sort(new Intl.Collator('en', { numeric: true }).compare)
      .at(-1)
  // Debian's redis-server is a link, and the program goes by the name that it is called by.
  return onPath && service.kind === 'postgres' ? realpathSync(onPath) : (onPath ?? newest())
}

export function missingProgram(service: TcpService): Problem | undefined {
  const { title, install } = kindOf(service)
  if (findProgram(service)) return undefined
  return {
    message: `The service "${service.name}" needs ${title}, whose server is not installed.`,
    fix: `install it, as with \`sudo apt-get install ${install}\` or \`conda install -c conda-forge ${install}\`. It need not be running`,
  }
}

/** Throws a `ServiceError`. */
export const startDatabase = (options: Omit<DatabaseOptions, 'program'>): Promise<Database> =>
  kindOf(options.service).start({ ...options, program: findProgram(options.service)! })
