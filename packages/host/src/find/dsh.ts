import { closeSync, existsSync, openSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { HostError } from '../host-error.ts'
import { cached, installOnce } from './cache.ts'
import { findNode } from './node.ts'
import type { HostOptions } from './options.ts'
import { pinnedDsh } from './pinned.ts'
import { isExecutable, pathWith, which } from './which.ts'

export interface Host {
  path: string
  origin: 'given' | 'project' | 'PATH' | 'pinned'
  /** What starts it: a program and its first arguments. */
  command: [string, ...string[]]
  env: NodeJS.ProcessEnv
}

function firstLine(file: string): string {
  const [handle, bytes] = [openSync(file, 'r'), Buffer.alloc(200)]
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
  return [join(folder, 'node_modules/.bin/dsh')].find(isExecutable)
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
    'point --dsh or DSH_CHAOS_DSH at the `dsh` program, or leave both out',
  )
}

async function locate(options: HostOptions): Promise<Pick<Host, 'path' | 'origin'>> {
  const named = options.dsh || process.env.DSH_CHAOS_DSH
  if (named) return { path: given(named), origin: 'given' }
  const project = inProject(process.cwd())
  if (project) return { path: project, origin: 'project' }
  const onPath = which('dsh')
  // Debian's distributed shell has the same name, and is not a script.
  if (onPath && firstLine(onPath).startsWith('#!')) return { path: onPath, origin: 'PATH' }
  const pinned = pinnedDsh(options)
  if (options.install === false && !cached(pinned)) {
    throw new HostError(
      'No DSH was found, and none may be installed.',
      'name yours with --dsh, or leave out --no-install',
    )
  }
  // First, so that nothing large is installed on a machine that cannot run it.
  await findNode(options)
  return { path: await installOnce(pinned, options), origin: 'pinned' }
}

export async function findHost(options: HostOptions): Promise<Host> {
  const found = await locate(options)
  const real = realpathSync(found.path)
  if (/\.[cm]?js$/.test(real) || /^#!.*\bnode$/.test(firstLine(real))) {
    return { ...found, command: [await findNode(options), real], env: {} }
  }
  if (!isExecutable(real))
    throw new HostError(`${found.path} cannot be run.`, 'make it executable, or name another with --dsh')
  // A wrapper script takes `node` from PATH, unless it brings its own.
  const node = await findNode(options).catch(() => undefined)
  return { ...found, command: [found.path], env: node ? { PATH: pathWith(dirname(node)) } : {} }
}
