import { join } from 'node:path'
import { shellCommand } from '@dsh-chaos/core/internal'
import { startListening } from '@dsh-chaos/sandbox/internal'
import { asLines } from '@dsh-chaos/stores/internal'
import { Redis } from 'ioredis'
import { changesIn, connectTo, type Database, type DatabaseOptions } from '../database.ts'
import { keyLines, keyRecords, readKeys, type Key } from './keys.ts'

export async function startRedis({ service, program, folder, template, place }: DatabaseOptions): Promise<Database> {
  const path = join(folder, 'socket')
  const usual = Number(new URL(service.url).pathname.slice(1)) || 0
  const makeData = template ? ['cp', '-R', template, 'data'] : ['mkdir', 'data']
  const serve = [program, '--port', '0', '--unixsocket', path, '--dir', 'data', '--save', '']
  const redis = new Redis({ path, protocol: 2, lazyConnect: true, retryStrategy: () => null }).on('error', () => {})
  const server = await startListening(`${shellCommand(makeData)} && exec ${shellCommand(serve)}`, {
    ...place,
    name: `The service "${service.name}"`,
    workspace: folder,
    env: { ...place.env, PWD: folder, LC_ALL: 'C' },
    ready: 'its socket',
    isReady: () =>
      redis.connect().then(
        () => true,
        () => false,
      ),
  })
  let atStart: Key[] | undefined
  let keys: Key[] = []

  /** A key of the start whose time has come was not lost. */
  function withExpired(now: Key[]): Key[] {
    const names = new Set(now.map(({ name }) => name))
    atStart ??= now.filter(({ expires }) => expires)
    return [...now, ...atStart.filter(({ name, expires }) => expires! <= Date.now() && !names.has(name))]
  }

  const changes = changesIn(service.name, server, {
    version: async () =>
      String((await redis.info()).match(/^(rdb_changes_since_last_save|rdb_saves|db\d+):.*?(?=,avg|$)/gm)),
    read: async () => ({ unit: 'key', records: keyRecords(withExpired((keys = await readKeys(redis, usual)))) }),
  })
  return {
    name: service.name,
    changes,
    async lines() {
      await changes()
      return { text: asLines(keyLines(keys)) }
    },
    connect: () => connectTo(path),
    async close(isKept) {
      if (isKept) await redis.save()
      redis.disconnect()
      await server.kill()
    },
  }
}
