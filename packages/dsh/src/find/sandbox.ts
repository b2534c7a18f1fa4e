import { accessSync, constants } from 'node:fs'
import { homedir } from 'node:os'
import { allowNamespaces } from '@dsh-chaos/sandbox/internal'
import { PINNED_VERSION } from './versions.ts'
import { which } from './which.ts'

/** Why DSH has no sandbox for its commands on this machine. */
export function sandboxProblem(): { message: string; fix: string } {
  if (!which('bwrap')) {
    return {
      message: 'This DSH runs `bash` inside bubblewrap, and `bwrap` is not on PATH.',
      fix: 'install bubblewrap: `apt-get install bubblewrap`, `dnf install bubblewrap`, or from conda-forge',
    }
  }
  return {
    message: 'This DSH runs `bash` inside bubblewrap, which cannot start here.',
    fix: `${allowNamespaces()}; or do without DSH's own sandbox, with DSH_PERMISSION_MODE=danger-full-access; or use --dsh ${PINNED_VERSION}`,
  }
}

/** A wheel unpacks its native modules under the user's home. Where that is read-only, they go into `folder`. */
export function nativeModulesEnv(folder: string): NodeJS.ProcessEnv {
  try {
    accessSync(homedir(), constants.W_OK)
    return {}
  } catch {
    return { PKG_NATIVE_CACHE_PATH: process.env.PKG_NATIVE_CACHE_PATH || folder }
  }
}
