import { EventEmitter, once } from 'node:events'
import { resolve, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isInside } from '@dsh-chaos/scenario/internal'
import { watch } from 'chokidar'

/** An editor's save, or a checkout, is many events. */
const SETTLE_MS = 60
const NEVER_WATCHED = new Set(['node_modules', '.git', '.dsh-chaos'])

export interface Watcher {
  /** Resolves once these files and folders are watched too. */
  add(paths: string[]): Promise<void>
  /** The files that have changed since the last call. */
  take(): Promise<string[]>
  /** The same, but it waits until there is one. */
  next(): Promise<string[]>
  close(): Promise<void>
}

export function createWatcher(output: string, signal: AbortSignal | undefined, warn: (text: string) => void): Watcher {
  const changed = new Set<string>()
  const events = new EventEmitter()
  const watchers = new Map<string, ReturnType<typeof watch>>()

  const isIgnored = (root: string, path: string): boolean =>
    (isInside(resolve(output), path) && !isInside(resolve(output), root)) ||
    path
      .slice(root.length)
      .split(sep)
      .some((part) => NEVER_WATCHED.has(part))

  async function addOne(root: string): Promise<void> {
    const watcher = watch(root, {
      ignored: (path) => isIgnored(root, path),
      ignoreInitial: true,
      followSymlinks: false,
    })
    watchers.set(root, watcher)
    watcher.on('error', (error) => warn(`Not every change will be seen: ${(error as Error).message}`))
    watcher.on('all', (_event, path) => {
      changed.add(path)
      events.emit('change')
    })
    await new Promise<void>((ready) => watcher.once('ready', ready))
  }

  async function take(): Promise<string[]> {
    await sleep(SETTLE_MS, undefined, { signal })
    const files = [...changed]
    changed.clear()
    return files
  }

  return {
    take,
    async add(paths) {
      for (const path of paths)
        if (![...watchers.keys()].some((root) => isInside(root, path) && !isIgnored(root, path))) await addOne(path)
    },
    async next() {
      if (changed.size === 0) await once(events, 'change', { signal })
      return take()
    },
    close: async () => void (await Promise.all([...watchers.values()].map((watcher) => watcher.close()))),
  }
}
