import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, join, relative, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { HostError } from '@dsh-chaos/core/internal'
import { cacheFolder, capture, type CaptureOptions } from '@dsh-chaos/sandbox/internal'
import { isInside } from '@dsh-chaos/scenario/internal'
import { knownSecrets, masker } from '@dsh-chaos/secrets/internal'
import writeAtomic from 'write-file-atomic'
import type { HostOptions } from './options.ts'

const INSTALL_TIMEOUT_MS = 20 * 60_000
const PROGRESS_MS = 15_000

export interface Installable {
  /** Its folder's name, which changes whenever its contents would. */
  name: string
  label: string
  /** The file that is wanted, relative to the folder. */
  file: string
  install(folder: string): Promise<void>
}

/** The wanted file, if an install ran to its end. The marker is written last, and names the folder. */
export function cached({ name, file }: Installable): string | undefined {
  const marker = join(cacheFolder(), `${name}.ready`)
  const path = existsSync(marker) ? join(cacheFolder(), readFileSync(marker, 'utf8'), file) : ''
  return existsSync(path) ? path : undefined
}

/** The folder of the install that this file belongs to, if it is one of ours. */
export function installOf(file: string): string | undefined {
  const cache = cacheFolder()
  return isInside(cache, file) ? join(cache, relative(cache, file).split(sep)[0]!) : undefined
}

async function lock(path: string, label: string, { signal, onNotice }: HostOptions): Promise<() => Promise<void>> {
  const { default: lockfile } = await import('proper-lockfile')
  for (let tries = 0; ; tries++) {
    try {
      mkdirSync(cacheFolder(), { recursive: true })
      return await lockfile.lock(path, { realpath: false, stale: 10_000, update: 1000, onCompromised: () => {} })
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      if (code !== 'ELOCKED')
        throw new HostError(
          `The cache cannot be used: ${message}`,
          'set DSH_CHAOS_CACHE to a folder that you can write',
        )
      if (tries === 0) onNotice?.(`Waiting for another install of ${label}…`)
      await sleep(250, undefined, { signal })
    }
  }
}

async function fill(folder: string, item: Installable, { onNotice }: HostOptions): Promise<void> {
  let waitedMs = 0
  const tell = (): void => onNotice?.(`Still installing ${item.label}, after ${(waitedMs += PROGRESS_MS) / 1000} s…`)
  const progress = setInterval(tell, PROGRESS_MS)
  try {
    await item.install(folder)
  } catch (error) {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
    throw error
  } finally {
    clearInterval(progress)
  }
}

/** Installs at most once, however many processes ask. Each try has a new folder, so a cut one is never used. */
export async function installOnce(item: Installable, options: HostOptions): Promise<string> {
  const ready = cached(item)
  if (ready) return ready
  const base = join(cacheFolder(), item.name)
  const release = await lock(base, item.label, options)
  try {
    if (cached(item)) return cached(item)!
    options.onNotice?.(`Installing ${item.label} into ${cacheFolder()}, once…`)
    for (const old of readdirSync(cacheFolder()).filter((entry) => entry.startsWith(`${item.name}_`))) {
      rmSync(join(cacheFolder(), old), { recursive: true, force: true, maxRetries: 5 })
    }
    const folder = mkdtempSync(`${base}_`)
    await fill(folder, item, options)
    await writeAtomic(`${base}.ready`, basename(folder))
    return join(folder, item.file)
  } finally {
    await release().catch(() => {})
  }
}

/** Runs an installer, without the options that an enclosing npm or pnpm command would pass down to it. */
export async function runInstaller(
  label: string,
  [command, ...args]: string[],
  {
    fix = 'check your network and registry settings, then run it again',
    cwd,
    signal,
    env: own,
  }: Pick<CaptureOptions, 'cwd' | 'signal' | 'env'> & { fix?: string },
): Promise<void> {
  const inherited =
    /^npm_(config_(global|prefix|local_prefix|omit|location|package|call|workspaces?|dry_run)$|package_|lifecycle_)/i
  const dropped = Object.keys(process.env).flatMap((name) => (inherited.test(name) ? [[name, undefined]] : []))
  const env = { ...Object.fromEntries(dropped), ...own }
  const { exitCode, stdout, stderr } = await capture(command!, args, {
    cwd,
    signal,
    env,
    timeoutMs: INSTALL_TIMEOUT_MS,
  })
  if (exitCode === 0) return
  const said = masker(knownSecrets({}, []))(`${stdout}\n${stderr}`).trim().split('\n').slice(-8).join('\n')
  throw new HostError(`Installing ${label} failed:\n${said}`, fix)
}
