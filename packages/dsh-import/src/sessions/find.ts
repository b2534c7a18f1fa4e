import { readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'
import { unreadable } from '@dsh-chaos/scenario/internal'
import { readHeader } from './read.ts'
import type { Header } from './types.ts'

const MAIN_LOG = /^session(\.v\d+)?\.jsonl(\.zstd)?$/

function entries(folder: string): string[] {
  try {
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name))
  } catch {
    return []
  }
}

const newestFirst = (files: string[]): string[] =>
  files
    .map((file) => ({ file, time: statSync(file).mtimeMs }))
    .sort((a, b) => b.time - a.time)
    .map(({ file }) => file)

/** Old and new formats lie side by side, and only the newest is up to date. */
function mainLog(folder: string): string | undefined {
  const version = (file: string): number => Number(/\.v(\d+)\./.exec(basename(file))?.[1] ?? 0)
  return entries(folder)
    .filter((file) => MAIN_LOG.test(basename(file)))
    .sort((a, b) => version(b) - version(a))[0]
}

/** The log that a path stands for: itself, or the one in a session's folder. */
export function logAt(path: string): string {
  try {
    if (!statSync(path).isDirectory()) return path
  } catch (error) {
    throw unreadable(path, error)
  }
  const log = mainLog(path)
  if (log) return log
  throw new InputError(
    path,
    'this folder holds no session log, such as session.jsonl or session.v4.jsonl.zstd',
    "name one session's folder, or use --last",
  )
}

/** In the versioned formats, a parent alone can mean that a person forked the session. */
const isDelegated = (header: Header | undefined): boolean =>
  header?.origin === 'subagent' || (!header?.version && header?.parentSession !== undefined)

/** The newest session in a store that is not a subagent's. */
export async function lastLog(store: string): Promise<string | undefined> {
  for (const log of newestFirst(
    entries(store)
      .flatMap(entries)
      .flatMap((folder) => mainLog(folder) ?? []),
  )) {
    if (!isDelegated(await readHeader(log))) return log
  }
  return undefined
}

/** The logs of subagents that may belong to this log: beside it, or in the folders beside its own. */
export async function subagentLogs(log: string): Promise<{ file: string; header: Header }[]> {
  const beside = entries(dirname(log)).filter((file) => /^session\.\d+(\.v\d+)?\.jsonl(\.zstd)?$/.test(basename(file)))
  const found = []
  for (const file of [...beside, ...entries(dirname(dirname(log))).flatMap((folder) => mainLog(folder) ?? [])]) {
    const header = await readHeader(file)
    if (header?.parentSession) found.push({ file, header })
  }
  return found.sort((a, b) => (a.header.createdAt ?? 0) - (b.header.createdAt ?? 0))
}
