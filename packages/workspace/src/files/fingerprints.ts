import { createHash } from 'node:crypto'
import { createReadStream, readFileSync, readlinkSync, statSync, type Stats } from 'node:fs'
import type { Entry } from './template.ts'

const MAX_IN_MEMORY = 8 * 1024 * 1024

function ofBytes(bytes: Buffer, workspace: string): string {
  const text = bytes.toString('latin1').replaceAll(Buffer.from(workspace).toString('latin1'), '{{cwd}}')
  return createHash('sha256').update(text, 'latin1').digest('hex')
}

async function ofFile(file: string, mode: number, workspace: string): Promise<string> {
  const kind = mode & 0o100 ? 'program' : 'file'
  if (statSync(file).size <= MAX_IN_MEMORY) return `${kind} ${ofBytes(readFileSync(file), workspace)}`
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer)
  return `${kind} ${hash.digest('hex')}`
}

/** What is at a path, less the workspace's own path, which differs in every run. */
export async function stateOf(path: string, stats: Stats, workspace: string): Promise<string> {
  try {
    if (stats.isSymbolicLink()) return `link ${readlinkSync(path).replaceAll(workspace, '{{cwd}}')}`
    return stats.isFile() ? await ofFile(path, stats.mode, workspace) : stats.isDirectory() ? 'folder' : 'special'
  } catch {
    return `unreadable ${stats.size}`
  }
}

export async function stateAtStart(entry: Entry, workspace: string): Promise<string> {
  if (entry.kind === 'file') return ofFile(entry.from, entry.stats.mode, workspace).catch(() => 'unreadable')
  if (entry.kind === 'text') return `file ${ofBytes(Buffer.from(entry.text), workspace)}`
  return entry.kind === 'link' ? `link ${entry.target}` : 'folder'
}
