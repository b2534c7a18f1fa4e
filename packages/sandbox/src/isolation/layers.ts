// Which folders get an overlay. Some catch writes, and the rest are read-only.
import { accessSync, constants, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { attempt } from '@dsh-chaos/core/internal'
import { packagesFolder } from '../cache.ts'

export interface Layer {
  path: string
  /** No overlay can lie on a folder with a mount below it. It then lies on a copy of that folder's top level. */
  hasMounts: boolean
  readOnly?: boolean
  /** With these sockets and pipes it gets no overlay. It stays as it is, and each of them is covered. */
  specialFiles?: string[]
}

const SYSTEM = /^\/(proc|sys|dev|run|etc|boot|nix|snap|lost\+found)(\/|$)/

/** The sandbox has its own of these, or they cannot hold a socket. */
const REPLACED = /^\/(proc|sys|dev|run)$/
/** A read-only folder with more plain files than this, such as `/usr/bin`, is not worth a copy for each run. */
const MAX_COPIED_FILES = 100

const mountPoints = (): string[] =>
  readFileSync('/proc/self/mountinfo', 'utf8')
    .split('\n')
    .flatMap((line) => line.split(' ')[4] ?? [])
    .map((path) => path.replace(/\\([0-7]{3})/g, (_all, code: string) => String.fromCharCode(parseInt(code, 8))))

/** An overlay cannot copy a folder up whose owner is unknown inside the sandbox. */
function isOurs(folder: string): boolean {
  const { uid, gid } = lstatSync(folder)
  return process.getuid!() === 0 || (uid === process.getuid!() && gid === process.getgid!())
}

const permits = (mode: number, folder: string): boolean => attempt(() => accessSync(folder, mode) ?? true) ?? false
const isWritable = (folder: string): boolean => permits(constants.W_OK, folder)

const foldersIn = (parent: string): string[] =>
  (attempt(() => readdirSync(parent, { withFileTypes: true })) ?? [])
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(parent, name))

/** The layers that catch writes to `folders`, to HOME, to temporary files and to installed programs. Parents first. */
export function layersFor(folders: string[]): Layer[] {
  const mounts = mountPoints()
  const hasMounts = (folder: string): boolean => mounts.some((path) => path.startsWith(`${folder}/`))
  const real = (paths: string[]): string[] =>
    paths.flatMap((path) => attempt(() => realpathSync(path)) ?? []).filter((path) => path !== '/' && isWritable(path))
  const prefixes = (process.env.PATH ?? '').split(delimiter).filter((path) => path.startsWith('/'))
  const needed = real([homedir(), tmpdir(), '/tmp', '/var/tmp', packagesFolder(), ...folders])
  const wanted = real([...foldersIn('/'), ...prefixes.map(dirname)]).filter((path) => !SYSTEM.test(path))

  function widest(folder: string): string {
    const parent = dirname(folder)
    const canWiden = parent !== '/' && !SYSTEM.test(parent) && isOurs(folder) && isWritable(parent)
    return canWiden && !hasMounts(parent) ? widest(parent) : folder
  }

  const paths = new Set([...needed, ...wanted.filter((path) => !hasMounts(path))].map(widest))
  for (const path of paths) if (hasMounts(path)) for (const child of foldersIn(path)) paths.add(child)
  return [...paths].sort().map((path) => ({ path, hasMounts: hasMounts(path) }))
}

/**
 * What hides the machine's sockets and named pipes wherever `layers` do not. A read-only mount would still let a run
 * open them, but through an overlay each is another file, with nobody at its other end. So every other folder gets a
 * read-only overlay, but for the few that can take none.
 */
export function coverRest(layers: Layer[]): Layer[] {
  const mounts = mountPoints()
  const covers: Layer[] = []
  const queue = ['/']
  for (const path of queue) {
    if (REPLACED.test(path) || !permits(constants.X_OK, path)) continue
    const isCovered = layers.some((layer) => layer.path === path)
    const prefix = join(path, '/')
    const towardsMounts = mounts.flatMap((mount) =>
      mount !== '/' && mount.startsWith(prefix) ? mount.slice(prefix.length).split('/', 1) : [],
    )
    if (towardsMounts.length === 0) {
      if (!isCovered) covers.push({ path, hasMounts: false, readOnly: true })
      continue
    }
    const listed = attempt(() => readdirSync(path))
    const entries = [...new Set([...(listed ?? []), ...towardsMounts])].flatMap(
      (name) => attempt(() => ({ path: prefix + name, stats: lstatSync(prefix + name) })) ?? [],
    )
    queue.push(...entries.filter(({ stats }) => stats.isDirectory()).map((entry) => entry.path))
    if (isCovered) continue
    const isCopied = path !== '/' && listed && entries.filter(({ stats }) => stats.isFile()).length <= MAX_COPIED_FILES
    const specialFiles = entries.filter(({ stats }) => stats.isSocket() || stats.isFIFO()).map((entry) => entry.path)
    covers.push({ path, hasMounts: true, readOnly: true, ...(!isCopied && { specialFiles }) })
  }
  return covers
}
