// A run has no network. So the packages that its commands start with npx or uvx are fetched once, before the first.
// Their install scripts run in a sandbox that has the network and our cache, an empty home, and no secret.
import { existsSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, relative } from 'node:path'
import { attempt, HostError } from '@dsh-chaos/core/internal'
import { isInside, plainCommands } from '@dsh-chaos/scenario/internal'
import { packagesFolder } from './cache.ts'
import { captureApart } from './isolation/apart.ts'

const TIMEOUT_MS = 300_000
/** As npm's shell, it runs the scripts that install a package, and not the package itself. */
const INSTALL_ONLY = '#!/bin/sh\n[ "$npm_lifecycle_event" = npx ] || exec sh "$@"\n'
/** These say which registry to ask, and which version of a program to start. */
const SETTINGS = ['.npmrc', '.config/uv', '.tool-versions', '.config/mise']
const UV_VALUES = /^(-[pwifc]|--(from|with.*|python|.*index.*|find-links|constraints?|overrides?|env-file|directory))$/

export interface Prefetch {
  /** Where a program of the project's own would be found. */
  cwd: string
  scratch: string
  /** A run's. */
  env: NodeJS.ProcessEnv
  signal: AbortSignal
  onNotice?(message: string): void
}

/** The same environment as `uvx` would make, with a program that does nothing. */
function uvFetch(args: string[]): string[] | undefined {
  const at = args.findIndex((arg, i) => !arg.startsWith('-') && !UV_VALUES.test(args[i - 1] ?? ''))
  if (at < 0) return undefined
  const flags = args.slice(0, at)
  const from = flags.some((flag) => flag.startsWith('--from')) ? [] : ['--from', args[at]!]
  return ['uvx', ...flags, ...from, 'python', '-c', '']
}

/** Each `npx` and `uvx` in these commands, as a command that only fetches. */
function fetchesIn(commands: string[]): { name: string; words: string[] }[] {
  return commands.map(plainCommands).flatMap((script) => {
    // After a `cd`, the program may be one of that other folder's own, and a stranger's package may have its name.
    const end = script.findIndex(([program]) => program === 'cd')
    return script.slice(0, end < 0 ? undefined : end).flatMap(([program, ...args]) => {
      const words = program === 'npx' ? [program, ...args] : program === 'uvx' ? uvFetch(args) : undefined
      return words && args.length > 0 ? { name: `${program} ${args.find((arg) => !arg.startsWith('-'))}`, words } : []
    })
  })
}

/** It links to the user's `SETTINGS`, and to their folders on PATH, where a version manager finds its programs by HOME. */
function bareHome(scratch: string): string {
  const real = homedir()
  const home = mkdtempSync(`${scratch}/`)
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((path) => path.startsWith('/') && isInside(real, path))
  for (const name of [...SETTINGS, ...onPath.map((path) => relative(real, path).split('/')[0]!)]) {
    if (existsSync(join(home, name)) || !existsSync(join(real, name))) continue
    mkdirSync(dirname(join(home, name)), { recursive: true })
    symlinkSync(join(real, name), join(home, name))
  }
  return home
}

/** The variables that lead this program to our cache, and those that keep it from asking its registry. */
function variablesFor(program: string, cache: string): Record<'cached' | 'offline', Record<string, string>> {
  if (program === 'npx') {
    const folder = join(cache, '.npm')
    return { cached: { npm_config_cache: folder, NPM_CONFIG_CACHE: folder }, offline: { npm_config_offline: 'true' } }
  }
  const cached = { UV_CACHE_DIR: join(cache, '.cache/uv'), UV_PYTHON_INSTALL_DIR: join(cache, '.cache/python') }
  return { cached, offline: { UV_OFFLINE: '1' } }
}

/** Returns the variables with which runs find what was fetched. A failure shows when the run starts that command. */
export async function prefetch(commands: string[], options: Prefetch): Promise<Record<string, string>> {
  const { cwd, scratch, signal, onNotice } = options
  const cache = packagesFolder()
  const shell = join(scratch, 'install-only')
  const found: Record<string, string> = {}
  for (const { name, words } of fetchesIn(commands)) {
    const [program, ...args] = words as [string, ...string[]]
    if (!attempt(() => mkdirSync(cache, { recursive: true }) ?? cache))
      throw new HostError(
        `The cache cannot be used: ${cache} cannot be made.`,
        'set DSH_CHAOS_CACHE to a folder that you can write',
      )
    writeFileSync(shell, INSTALL_ONLY, { mode: 0o755 })
    const { cached, offline } = variablesFor(program, cache)
    const own = { HOME: bareHome(scratch), npm_config_script_shell: shell, npm_config_update_notifier: 'false' }
    const slow = setTimeout(() => onNotice?.(`Fetching what \`${name}\` needs…`), 3000)
    const { exitCode, stderr } = await captureApart(program, args, {
      isolated: true,
      network: 'all',
      writable: [cache],
      scratch,
      cwd,
      env: { ...options.env, ...cached, ...own },
      signal,
      timeoutMs: TIMEOUT_MS,
    }).finally(() => clearTimeout(slow))
    // In a run, it would only say that it is offline.
    const why = stderr.trim().split('\n').slice(0, 2).join(' | ')
    if (exitCode !== 0) onNotice?.(`What \`${name}\` needs could not be fetched: ${why}`)
    Object.assign(found, cached, offline)
  }
  return found
}
