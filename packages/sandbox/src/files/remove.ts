import { chmod, lstat, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'

async function unlock(path: string): Promise<void> {
  if (!(await lstat(path)).isDirectory()) return
  await chmod(path, 0o700)
  for (const name of await readdir(path)) await unlock(join(path, name))
}

/** Removes a tree even if it holds read-only folders. What still cannot be removed is left: no verdict rests on it. */
export async function removeTree(path: string): Promise<void> {
  const remove = (): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 3 })
  await remove().catch(() =>
    unlock(path)
      .then(remove)
      .catch(() => {}),
  )
}
