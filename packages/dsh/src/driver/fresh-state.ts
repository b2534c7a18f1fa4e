import { lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from 'cordis'
import { trackModules } from './fresh-modules.ts'
import { rememberProperties, sharedObjects } from './globals.ts'
import { loaderOf } from './loader.ts'
import { countListeners } from './order.ts'

/** What these do would be part of a cold run. */
const atExit = (): number => process.listenerCount('exit') + process.listenerCount('beforeExit')

/** Changes whenever a file in the folder does. */
function stampOf(folder: string): string {
  const stamps = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name)
    if (entry.name === 'node_modules') return ''
    return entry.isDirectory() ? stampOf(path) : `${path} ${lstatSync(path).ctimeMs}\n`
  })
  return stamps.join('')
}

/**
 * Call it before any code of the user's has run. The function that it returns takes the host back to that state, once
 * their rows are unmounted. It is false if a trial left something that cannot be taken back.
 */
export function rememberState(ctx: Context): () => boolean {
  const imported = loaderOf(ctx).internal?.loadCache
  if (!imported) throw new Error('its loader cannot import a plugin afresh')
  const modules = trackModules(imported)
  const restoreGlobals = rememberProperties(sharedObjects())
  // DSH's own services keep in memory what a plugin stores in the home, so putting the files back would not do.
  const lasting = (): string =>
    JSON.stringify([process.cwd(), countListeners(ctx), atExit(), stampOf(process.env.DSH_HOME!)])
  const before = lasting()
  return () => [modules.forget(), restoreGlobals(), lasting() === before].every(Boolean)
}
