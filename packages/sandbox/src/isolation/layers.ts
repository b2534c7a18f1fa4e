// Which folders get an overlay, which catches their writes. All others are read-only.
import { accessSync, constants, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { isInside } from '@dsh-chaos/scenario/internal'
import { attempt } from '../attempt.ts'

export interface Layer {
  path: string
  /** No overlay can lie on a folder with a mount below it. It then lies on a copy of that folder's top level. */
  hasMounts: boolean
}

const SYSTEM = /^\/(proc|sys|dev|run|etc|boot|nix|snap|lost\+found)(\/|$)/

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

const isWritable = (folder: string): boolean => attempt(() => accessSync(folder, constants.W_OK) ?? true) ?? false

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
  const needed = real([homedir(), tmpdir(), '/tmp', '/var/tmp', ...folders])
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

/** The user's sockets that no layer covers. A read-only mount would not keep a run from connecting to them. */
export function socketsOutside(layers: Layer[]): string[] {
  const named = (attempt(() => readFileSync('/proc/net/unix', 'utf8')) ?? '').matchAll(/ (\/.*)$/gm)
  return [...new Set([...named].map((match) => match[1]!))]
    .flatMap((path) => attempt(() => (lstatSync(path).isSocket() ? realpathSync(path) : undefined)) ?? [])
    .filter((path) => !/^\/(run|dev)\//.test(path) && !layers.some((layer) => isInside(layer.path, path)))
}
