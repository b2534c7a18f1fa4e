import type { Stats } from 'node:fs'
import { namesIn, statsAt, yieldToEventLoop } from '@dsh-chaos/sandbox/internal'
import type { TemplateEntry } from './template.ts'

/** What we put at a path, and how the file system described it then. */
export interface Placed {
  path: string
  entry: TemplateEntry
  /** No write, rename, link or change of mode leaves all of these as they were. */
  ino: number
  mode: number
  size: number
  ctimeMs: number
  children?: Placed[]
}

/** A path that is not as we left it. It has no `stats` if it is gone, and no `placed` if it is new. */
interface Touched {
  path: string
  placed?: Placed
  stats?: Stats
}

export interface Scan {
  /** Parents first. */
  touched: Touched[]
  /** Our own folders that are still folders, and whose names or attributes have changed. */
  folders: { placed: Placed; stats: Stats }[]
}

const isAsPlaced = ({ ino, mode, size, ctimeMs }: Placed, stats: Stats): boolean =>
  stats.ctimeMs === ctimeMs && stats.ino === ino && stats.mode === mode && stats.size === size

const childPath = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name)

/** Finds what has been touched below `root`, with one `lstat` for each path. Only a touched folder is listed. */
export async function scan(root: string, tree: Placed, signal: AbortSignal): Promise<Scan> {
  const found: Scan = { touched: [], folders: [] }
  const queue: { path: string; placed?: Placed; isGone?: boolean }[] = [{ path: '', placed: tree }]
  for (const [at, { path, placed, isGone }] of queue.entries()) {
    if (at % 256 === 0) await yieldToEventLoop(signal)
    const stats = isGone ? undefined : statsAt(path ? `${root}/${path}` : root)
    const isSame = placed && stats && isAsPlaced(placed, stats)
    const isFolder = stats?.isDirectory() ?? false
    for (const child of placed?.children ?? []) queue.push({ path: child.path, placed: child, isGone: !isFolder })
    if (isSame || !(placed || stats)) continue
    if (placed?.children && stats && isFolder) found.folders.push({ placed, stats })
    else found.touched.push({ path, placed, stats })
    if (!isFolder) continue
    const known = new Set(placed?.children?.map((child) => child.path))
    for (const name of namesIn(`${root}/${path}`))
      if (!known.has(childPath(path, name))) queue.push({ path: childPath(path, name) })
  }
  return found
}
