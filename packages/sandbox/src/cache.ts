import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

export function cacheFolder(): string {
  const { DSH_CHAOS_CACHE, XDG_CACHE_HOME } = process.env
  const usual = process.platform === 'darwin' ? join(homedir(), 'Library', 'Caches') : join(homedir(), '.cache')
  return resolve(DSH_CHAOS_CACHE || join(XDG_CACHE_HOME || usual, 'dsh-chaos'))
}

/** What is fetched for npx and uvx. It is laid out as a home is, so that a run's writes there are known as caches. */
export const packagesFolder = (): string => join(cacheFolder(), 'packages')
