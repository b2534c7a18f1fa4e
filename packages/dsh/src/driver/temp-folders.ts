import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { basename, join } from 'node:path'

let redirected = false

/**
 * DSH makes folders for long output, has no setting for them, and leaves them behind. TMPDIR would move them,
 * but tools inherit that, and their sandbox hides the run's own folder.
 */
export function keepTempFoldersIn(folder: string): void {
  if (redirected) return
  redirected = true
  const make = fs.mkdtempSync
  const moved = (prefix: string): string =>
    /^dsh-(subprocess|spill)-$/.test(basename(prefix)) ? join(folder, basename(prefix)) : prefix
  fs.mkdtempSync = ((prefix: string, options?: fs.EncodingOption) =>
    make(typeof prefix === 'string' ? moved(prefix) : prefix, options)) as typeof make
  syncBuiltinESMExports()
}
