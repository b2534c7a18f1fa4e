import { createHash } from 'node:crypto'
import { createReadStream, readFileSync, readlinkSync, statSync, type Stats } from 'node:fs'
import type { FileState } from '@dsh-chaos/report-schema/internal'
import { onDisk } from '@dsh-chaos/sandbox/internal'
import type { TemplateEntry } from '@dsh-chaos/workspace/internal'
import { splitLines, parseText, parseZip, decodeText, type Contents } from './records.ts'
import { isDatabase, readRows } from './sqlite/sqlite.ts'

const MAX_IN_MEMORY = 128 * 2 ** 20
const MAX_KEPT_TEXT = 64 * 1024

export interface Reading {
  /** Its path is left out of what is read, since it differs in every run. */
  workspace: string
  keepsText: boolean
  signal?: AbortSignal
}

const sha256 = (data: Uint8Array | string): string => createHash('sha256').update(data).digest('hex')

/** A table's rows have no order. */
export function stateWith({ unit, records }: Contents): FileState {
  const hash = createHash('sha256').update(unit)
  for (const [section, all] of Object.entries(records))
    hash.update(`${section}\0${(unit === 'row' ? all.toSorted() : all).join('\0')}\0\0`)
  return { hash: hash.digest('hex'), unit, records }
}

const blobState = (hash: string): FileState => ({ hash, unit: 'blob', records: { '': [hash] } })

function placeless({ unit, records }: Contents, workspace: string): Contents {
  const less = (all: string[]): string[] =>
    all.map((record) => (record.includes(workspace) ? record.replaceAll(workspace, '{{cwd}}') : record))
  return { unit, records: Object.fromEntries(Object.entries(records).map(([name, all]) => [name, less(all)])) }
}

function bytesState(name: string, bytes: Buffer, { workspace, keepsText }: Reading): FileState {
  const zip = parseZip(bytes, sha256)
  if (zip) return stateWith(placeless(zip, workspace))
  if (bytes.includes(0)) {
    // As Latin-1, every byte stays itself.
    const replaced = (): string =>
      bytes.toString('latin1').replaceAll(Buffer.from(workspace).toString('latin1'), '{{cwd}}')
    return blobState(sha256(bytes.includes(workspace) ? Buffer.from(replaced(), 'latin1') : bytes))
  }
  const text = decodeText(bytes).replaceAll(workspace, '{{cwd}}')
  const contents = parseText(text, name)
  return {
    ...stateWith(contents),
    lines: (contents.unit === 'line' ? contents.records['']! : splitLines(text)).length,
    ...(keepsText && bytes.length <= MAX_KEPT_TEXT && { text }),
  }
}

async function readContent(file: string, bytes: number, reading: Reading): Promise<FileState> {
  const { signal } = reading
  if (bytes > MAX_IN_MEMORY) {
    const hash = createHash('sha256')
    for await (const chunk of createReadStream(onDisk(file), { signal, highWaterMark: 2 ** 20 }))
      hash.update(chunk as Buffer)
    return blobState(hash.digest('hex'))
  }
  // One that SQLite cannot read is compared by its bytes.
  const records = isDatabase(file) ? await readRows(file, signal).catch(() => undefined) : undefined
  signal?.throwIfAborted()
  return records
    ? stateWith(placeless({ unit: 'row', records }, reading.workspace))
    : bytesState(file, readFileSync(onDisk(file)), reading)
}

async function plainFileState(file: string, mode: number, reading: Reading): Promise<FileState> {
  const bytes = statSync(onDisk(file)).size
  return { ...(await readContent(file, bytes, reading)), bytes, mode: mode & 0o777 }
}

export async function readFileState(path: string, stats: Stats, reading: Reading): Promise<FileState> {
  try {
    if (stats.isSymbolicLink())
      return { hash: `link ${readlinkSync(onDisk(path)).replaceAll(reading.workspace, '{{cwd}}')}` }
    if (stats.isFile()) return await plainFileState(path, stats.mode, reading)
    return stats.isDirectory() ? { hash: 'folder', mode: stats.mode & 0o777 } : { hash: 'special' }
  } catch {
    reading.signal?.throwIfAborted()
    return { hash: `unreadable ${stats.size}` }
  }
}

const atStart = new WeakMap<TemplateEntry, Promise<FileState>>()

/** It is read once, for all the runs that change it. */
export const stateAtStart = (path: string, entry: TemplateEntry, reading: Reading): Promise<FileState> =>
  atStart.get(entry) ?? atStart.set(entry, readEntry(path, entry, reading)).get(entry)!

async function readEntry(path: string, entry: TemplateEntry, reading: Reading): Promise<FileState> {
  if (entry.kind === 'file')
    return plainFileState(entry.from, entry.stats.mode, reading).catch(() => ({ hash: 'unreadable' }))
  if (entry.kind === 'link') return { hash: `link ${entry.target}` }
  if (entry.kind === 'folder') return { hash: 'folder', mode: entry.stats && entry.stats.mode & 0o777 }
  const bytes = Buffer.from(entry.text)
  return { ...bytesState(path, bytes, reading), bytes: bytes.length }
}
