import { chmod, lstat, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { namesIn, onDisk } from './names.ts'

async function unlock(path: string): Promise<void> {
  if (!(await lstat(onDisk(path))).isDirectory()) return
  await chmod(onDisk(path), 0o700)
  for (const name of namesIn(path)) await unlock(join(path, name))
}

/** Removes a tree even if it holds read-only folders. What still cannot be removed is left: no verdict rests on it. */
export async function removeTree(path: string): Promise<void> {
  const remove = (): Promise<void> => rm(onDisk(path), { recursive: true, force: true, maxRetries: 3 })
  await remove().catch(() =>
    unlock(path)
      .then(remove)
      .catch(() => {}),
  )
}
