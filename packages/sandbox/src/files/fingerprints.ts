import { createHash } from 'node:crypto'
import { createReadStream, readFileSync, readlinkSync, statSync, type Stats } from 'node:fs'
import type { FileState } from '@dsh-chaos/report-schema/internal'
import { onDisk } from './names.ts'
import type { TemplateEntry } from './template.ts'

const MAX_IN_MEMORY = 8 * 1024 * 1024
const MAX_KEPT_TEXT = 64 * 1024

export interface Reading {
  /** Its path is left out of what is read, since it differs in every run. */
  workspace: string
  keepsText: boolean
}

function ofBytes(kind: string, bytes: Buffer, { workspace, keepsText }: Reading): FileState {
  const text = bytes.toString('latin1').replaceAll(Buffer.from(workspace).toString('latin1'), '{{cwd}}')
  const state = { hash: `${kind} ${createHash('sha256').update(text, 'latin1').digest('hex')}`, bytes: bytes.length }
  if (bytes.includes(0)) return state
  const lines = text === '' ? 0 : text.replace(/\n$/, '').split('\n').length
  return {
    ...state,
    lines,
    ...(keepsText && bytes.length <= MAX_KEPT_TEXT && { text: Buffer.from(text, 'latin1').toString() }),
  }
}

async function ofFile(file: string, mode: number, reading: Reading): Promise<FileState> {
  const kind = mode & 0o100 ? 'program' : 'file'
  const bytes = statSync(onDisk(file)).size
  if (bytes <= MAX_IN_MEMORY) return ofBytes(kind, readFileSync(onDisk(file)), reading)
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(onDisk(file))) hash.update(chunk as Buffer)
  return { hash: `${kind} ${hash.digest('hex')}`, bytes }
}

export async function stateOf(path: string, stats: Stats, reading: Reading): Promise<FileState> {
  try {
    if (stats.isSymbolicLink())
      return { hash: `link ${readlinkSync(onDisk(path)).replaceAll(reading.workspace, '{{cwd}}')}` }
    return stats.isFile()
      ? await ofFile(path, stats.mode, reading)
      : { hash: stats.isDirectory() ? 'folder' : 'special' }
  } catch {
    return { hash: `unreadable ${stats.size}` }
  }
}

export async function stateAtStart(entry: TemplateEntry, reading: Reading): Promise<FileState> {
  if (entry.kind === 'file') return ofFile(entry.from, entry.stats.mode, reading).catch(() => ({ hash: 'unreadable' }))
  if (entry.kind === 'text') return ofBytes(entry.executable ? 'program' : 'file', Buffer.from(entry.text), reading)
  return { hash: entry.kind === 'link' ? `link ${entry.target}` : 'folder' }
}
