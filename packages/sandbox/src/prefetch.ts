// A run has no network. So the packages that its commands start with npx or uvx are fetched once, before the first.
import { writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { plainCommands } from '@dsh-chaos/scenario/internal'
import { capture } from './process/capture.ts'

const TIMEOUT_MS = 300_000
/** As npm's shell, it runs the scripts that install a package, and not the package itself. */
const INSTALL_ONLY = '#!/bin/sh\n[ "$npm_lifecycle_event" = npx ] || exec sh "$@"\n'
const UV_VALUES = /^(-[pwifc]|--(from|with.*|python|.*index.*|find-links|constraints?|overrides?|env-file|directory))$/

export interface Prefetch {
  /** Where a program of the project's own would be found. */
  cwd: string
  scratch: string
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

/** Returns the variables with which runs find what was fetched. A failure shows when the run starts that command. */
export async function prefetch(commands: string[], options: Prefetch): Promise<Record<string, string>> {
  const { cwd, scratch, signal } = options
  const found: Record<string, string> = {}
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
  for (const words of commands.map(plainCommands)) {
    for (const [program, ...args] of words) {
      // The program may be one of that other folder's own, and a stranger's package may have its name.
      if (program === 'cd') break
      const fetch = program === 'npx' ? [program, ...args] : program === 'uvx' ? uvFetch(args) : undefined
      if (!fetch || args.length === 0) continue
      const shell = join(scratch, 'install-only')
      writeFileSync(shell, INSTALL_ONLY, { mode: 0o755 })
      const name = `\`${program} ${args.find((arg) => !arg.startsWith('-'))}\``
      const slow = setTimeout(() => options.onNotice?.(`Fetching what ${name} needs…`), 3000)
      const env = { ...options.env, npm_config_script_shell: shell, npm_config_update_notifier: 'false' }
      const { exitCode, stderr } = await capture(fetch[0]!, fetch.slice(1), {
        cwd,
        env,
        signal,
        timeoutMs: TIMEOUT_MS,
      }).finally(() => clearTimeout(slow))
      // In a run, it would only say that it is offline.
      const why = stderr
        .replace(/\/\/[^/\s]+@/g, '//')
        .trim()
        .split('\n')
        .slice(0, 2)
        .join(' | ')
      if (exitCode !== 0) options.onNotice?.(`What ${name} needs could not be fetched: ${why}`)
      if (program === 'uvx')
        Object.assign(found, { UV_OFFLINE: '1', UV_CACHE_DIR: process.env.UV_CACHE_DIR || join(cache, 'uv') })
      else {
        const { stdout } = await capture('npm', ['config', 'get', 'cache'], { cwd, signal })
        Object.assign(found, { npm_config_offline: 'true', npm_config_cache: stdout.trim() })
      }
    }
  }
  return found
}
