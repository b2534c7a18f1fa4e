import { closeSync, existsSync, openSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { HostError } from '@dsh-chaos/core/internal'
import { capture } from '@dsh-chaos/sandbox/internal'
import { cached, installOnce } from './cache.ts'
import { findNode } from './node.ts'
import type { HostOptions } from './options.ts'
import { pinnedDsh } from './pinned.ts'
import { NEWEST_VERSION, PINNED_VERSION } from './versions.ts'
import { releaseIn, wheelDsh } from './wheel.ts'
import { pathWith, which } from './which.ts'

export interface Host {
  path: string
  origin: 'given' | 'project' | 'PATH' | 'pinned'
  /** Known for a release in our cache. See `versionOf`. */
  version?: string
  /** What starts it: a program and its first arguments. */
  command: [string, ...string[]]
  env: NodeJS.ProcessEnv
}

function firstLine(file: string): string {
  const handle = openSync(file, 'r')
  const bytes = Buffer.alloc(200)
  readSync(handle, bytes)
  closeSync(handle)
  return bytes.toString().split('\n')[0]!
}

/** The program in a folder that is DSH's package, or a project that depends on it. */
function programIn(folder: string): string | undefined {
  for (const root of [join(folder, 'node_modules/@deepseek-ai/dsh'), folder]) {
    try {
      const { name, bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
      if (name === '@deepseek-ai/dsh') return join(root, bin.dsh ?? bin)
    } catch {}
  }
  return which(join(folder, 'node_modules/.bin/dsh'))
}

function inProject(folder: string): string | undefined {
  return programIn(folder) ?? (dirname(folder) === folder ? undefined : inProject(dirname(folder)))
}

function given(name: string): string {
  const path = existsSync(name) ? resolve(name) : name.includes('/') ? undefined : which(name)
  const program = path && statSync(path).isDirectory() ? programIn(path) : path
  if (program) return program
  throw new HostError(
    `There is no DSH at ${name}.`,
    `give --dsh or DSH_CHAOS_DSH the path of the \`dsh\` program or a release such as ${NEWEST_VERSION}, or leave both out`,
  )
}

async function release(version: string, options: HostOptions): Promise<string> {
  const item = version === PINNED_VERSION ? pinnedDsh(options) : wheelDsh(version, options)
  if (options.install === false && !cached(item)) {
    throw new HostError(
      `No DSH was found: ${version} is not in the cache, and this command may install nothing.`,
      `name yours with --dsh, or install that one with \`dsh-chaos demo --dsh ${version}\``,
    )
  }
  // First, so that nothing large is installed on a machine that cannot run it.
  if (version === PINNED_VERSION) await findNode(options)
  return installOnce(item, options)
}

async function locate(options: HostOptions): Promise<Pick<Host, 'path' | 'origin' | 'version'>> {
  const named = options.dsh || process.env.DSH_CHAOS_DSH
  const version = named && !existsSync(named) ? releaseIn(named) : undefined
  if (version) return { path: await release(version, options), origin: 'given', version }
  if (named) return { path: given(named), origin: 'given' }
  const project = inProject(process.cwd())
  if (project) return { path: project, origin: 'project' }
  const onPath = which('dsh')
  // Debian's distributed shell has the same name, and is not a script.
  if (onPath && firstLine(onPath).startsWith('#!')) return { path: resolve(onPath), origin: 'PATH' }
  const path = await release(PINNED_VERSION, options)
  options.onNotice?.(`Using DSH ${PINNED_VERSION}. For a newer release, add --dsh ${NEWEST_VERSION}.`)
  return { path, origin: 'pinned', version: PINNED_VERSION }
}

export async function findHost(options: HostOptions): Promise<Host> {
  const found = await locate(options)
  const real = realpathSync(found.path)
  if (/\.[cm]?js$/.test(real) || /^#!.*\bnode$/.test(firstLine(real))) {
    return { ...found, command: [await findNode(options), real], env: {} }
  }
  if (!which(real))
    throw new HostError(`${found.path} cannot be run.`, 'make it executable, or name another with --dsh')
  if (!firstLine(real).startsWith('#!')) return { ...found, command: [found.path], env: {} }
  // A wrapper script takes `node` from PATH, unless it brings its own.
  const node = await findNode(options).catch(() => undefined)
  return { ...found, command: [found.path], env: node ? { PATH: pathWith(dirname(node)) } : {} }
}

export async function versionOf({ version, command, env }: Host, signal?: AbortSignal): Promise<string | undefined> {
  if (version) return version
  const [program, ...first] = command
  // The wheel's own `dsh` command does nothing unless a home is named. This writes nothing there.
  const options = { env: { ...env, DSH_HOME: tmpdir() }, signal, timeoutMs: 30_000, sweep: true }
  const { stdout } = await capture(program, [...first, '--version'], options)
  return /^v?(\d[\w.+-]{0,40})$/m.exec(stdout)?.[1]
}
