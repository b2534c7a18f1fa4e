// The keys of every database, as records: one for each value or item, and one for an expiry.
import { field, FIELD, groupBy, showRecord } from '@dsh-chaos/core/internal'
import type { Records } from '@dsh-chaos/report-schema/internal'
import { decodeText } from '@dsh-chaos/stores/internal'
import type { Redis } from 'ioredis'

export interface Key {
  /** In another database than the URL's, it has that one's number in front, as in `1/jobs`. */
  name: string
  /** The fields of each. */
  items: string[][]
  /** In milliseconds since 1970. */
  expires?: number
}

const pairs = (flat: Buffer[]): [string, string][] =>
  flat.flatMap((name, at): [string, string][] => (at % 2 ? [] : [[decodeText(name), decodeText(flat[at + 1]!)]]))

type Ask = <T>(command: string, ...args: (string | Buffer)[]) => Promise<T>

/** An entry's id is a sequence, and is left out. */
async function streamItems(ask: Ask, key: Buffer): Promise<string[][]> {
  const entries = await ask<[Buffer, Buffer[]][]>('XRANGE', key, '-', '+')
  const groups = await ask<(Buffer | number)[][]>('XINFO', 'GROUPS', key)
  return [
    ...entries.map(([, flat]) => pairs(flat).map(([name, value]) => field(name, value))),
    ...groups.map(([, name, , , , pending]) => [field('group', String(name)), field('pending', String(pending))]),
  ]
}

async function readItems(ask: Ask, key: Buffer): Promise<string[][]> {
  const each = async (name: string, values: Promise<Buffer[]>): Promise<string[][]> =>
    (await values).map((value) => [field(name, decodeText(value))])
  const type = String(await ask<Buffer>('TYPE', key))
  if (type === 'list') return each('item', ask('LRANGE', key, '0', '-1'))
  if (type === 'set') return each('member', ask('SMEMBERS', key))
  if (type === 'hash') return pairs(await ask('HGETALL', key)).map(([name, value]) => [field(name, value)])
  if (type === 'zset')
    return pairs(await ask('ZRANGE', key, '0', '-1', 'WITHSCORES')).map(([member, score]) => [
      field('member', member),
      field('score', score),
    ])
  if (type === 'stream') return streamItems(ask, key)
  const value = await ask<Buffer | null>(type === 'string' ? 'GET' : 'DUMP', key)
  return value ? [[field('value', type === 'string' ? decodeText(value) : value.toString('hex'))]] : []
}

export async function readKeys(redis: Redis, usual: number): Promise<Key[]> {
  const ask = ((command, ...args) => redis.callBuffer(command, ...args)) as Ask
  const all: Key[][] = []
  for (const [, number] of (await redis.info('keyspace')).matchAll(/^db(\d+):/gm)) {
    await redis.select(number!)
    const prefix = Number(number) === usual ? '' : `${number}/`
    const keys = (await ask<Buffer[]>('KEYS', '*')).sort((a, b) => a.compare(b))
    const read = async (key: Buffer): Promise<Key> => {
      const [items, expires] = await Promise.all([readItems(ask, key), ask<number>('PEXPIRETIME', key)])
      return { name: prefix + decodeText(key), items, expires: expires > 0 ? expires : undefined }
    }
    all.push(await Promise.all(keys.map(read)))
  }
  return all.flat()
}

/** The word before a number, as in `queue7`. It is in small letters, and is not hex. */
const NUMBERED = /^(?![a-f]*\d)[a-z]{3,}(?=\d+$)/

/** Keys that differ only in an id are one section, such as `job:*`. */
const keyPattern = ({ name }: Key): string =>
  name.replace(/^\d+\/|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[a-z\d]+/gi, (word) =>
    !word.endsWith('/') && (/\d/.test(word) || word.length >= 16) ? `${NUMBERED.exec(word)?.[0] ?? ''}*` : word,
  )

const record = ({ name }: Key, fields: string[]): string => [field('key', name), ...fields].join(FIELD)
const expiry = ({ expires }: Key): string[] => (expires ? [field('expires', String(expires))] : [])

export function keyRecords(keys: Key[]): Records {
  const records = (key: Key): string[] =>
    [...key.items, ...(key.expires ? [expiry(key)] : [])].map((fields) => record(key, fields))
  return Object.fromEntries([...groupBy(keys, keyPattern)].map(([pattern, own]) => [pattern, own.flatMap(records)]))
}

/** For a check, which would otherwise count an expiry as an item. */
export const keyLines = (keys: Key[]): string[] =>
  keys.flatMap((key) => key.items.map((fields) => showRecord(record(key, [...fields, ...expiry(key)]))))
