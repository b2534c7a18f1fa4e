// bwrap makes the whole machine read-only. The overlays are mounted afterwards: Debian's and Ubuntu's bwrap has none.
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { delimiter, dirname } from 'node:path'
import { attempt } from '@dsh-chaos/core/internal'
import type { Layer } from './layers.ts'

/** Our own folder inside a sandbox. It is in memory. */
export const OWN = '/run/dsh-chaos'
const HOST = `${OWN}/host`
const EMPTY = `${OWN}/empty`
/** A file that cannot be opened. */
const NOTHING = `${OWN}/nothing`
/** The overlays' own folders. */
const LAYERS = `${OWN}/layers`
/** In a copy of a folder's top level, a larger file is read-only. */
const MAX_COPIED_BYTES = 1024 * 1024

export type Mount = [source: string, target: string, type: string, options: string]

export const upperFolder = (at: number): string => `${LAYERS}/${at}/upper`

export const bind = (source: string, target: string): Mount => [source, target, 'none', 'rbind']

/** In the format of fstab. */
export const mountTable = (mounts: Mount[]): string =>
  mounts
    .map((fields) =>
      fields.map((field) =>
        field.replace(/[\\ \t\n\r\v\f#]/g, (c) => `\\${c.charCodeAt(0).toString(8).padStart(3, '0')}`),
      ),
    )
    .map((fields) => `${fields.join(' ')} 0 0\n`)
    .join('')

/** `/run` holds the user's sockets, so it starts empty but for what programs and names are found by. */
function keptInRun(): string[] {
  const paths = ['/etc/resolv.conf', '/run/current-system'].flatMap((path) => attempt(() => realpathSync(path)) ?? [])
  return [...paths, ...(process.env.PATH ?? '').split(delimiter)].filter((path) => path.startsWith('/run/'))
}

/** The options of bwrap. `writable` paths are the real ones. With a folder `onDisk`, caught writes go there. */
export function baseMounts(layers: Layer[], writable: string[], onDisk?: string): string[] {
  return [
    ['--ro-bind', '/', '/'],
    ['--dev', '/dev'],
    ['--proc', '/proc'],
    ['--ro-bind', '/proc/sys', '/proc/sys'],
    ['--tmpfs', '/run'],
    ['--ro-bind', '/', HOST],
    ['--dir', EMPTY],
    onDisk ? ['--bind', onDisk, LAYERS] : ['--dir', LAYERS],
    // The kernel lets another sandbox inside this one mount a /proc only if one is mounted with nothing covering it.
    ['--proc', `${OWN}/proc`],
    ...layers.filter(({ path }) => /^\/(run|dev)\//.test(path)).map(({ path }) => ['--dir', path]),
    ...keptInRun().map((path) => ['--ro-bind-try', path, path]),
    ['--ro-bind', '/dev/null', NOTHING],
    ...writable.map((path, at) => ['--dev-bind', path, `${OWN}/real/${at}`]),
    ...writable.filter((path) => /^\/(run|dev)\//.test(path)).map((path) => ['--dev-bind', path, path]),
  ].flat()
}

/** Copies a folder's top level, and returns the files that are too large for it. */
function copyTopLevel(folder: string, to: string): string[] {
  mkdirSync(to)
  return (attempt(() => readdirSync(folder)) ?? []).filter((name) =>
    attempt(() => {
      const from = `${folder}/${name}`
      const copy = `${to}/${name}`
      const stats = lstatSync(from)
      const isLarge = stats.isFile() && stats.size > MAX_COPIED_BYTES
      if (stats.isDirectory()) mkdirSync(copy)
      else if (stats.isSymbolicLink()) symlinkSync(readlinkSync(from), copy)
      else if (stats.isFile() && !isLarge) copyFileSync(from, copy)
      // The place for a mount: of a large file, or of a socket that the scenario allows.
      else writeFileSync(copy, '')
      return isLarge
    }),
  )
}

/** Makes the folders of one overlay, and returns what to mount. Its files are found below `below`. */
export function layerMounts(root: string, { path, hasMounts, readOnly }: Layer, at: number, below = HOST): Mount[] {
  const lower = `${LAYERS}/${readOnly ? 'cover' : 'lower'}-${at}`
  const work = `${LAYERS}/${at}/work`
  if (!readOnly) {
    for (const folder of [upperFolder(at), work]) mkdirSync(root + folder, { recursive: true })
    chmodSync(root + upperFolder(at), (statSync(path, { throwIfNoEntry: false })?.mode ?? 0) | 0o700)
  }
  // Through a link, since an option cannot hold every path.
  if (!hasMounts) symlinkSync(below + path, root + lower)
  const large = hasMounts ? copyTopLevel(path, root + lower) : []
  // With no upper folder it needs two lower ones. `volatile` spares a disk the syncs.
  const folders = readOnly
    ? `ro,lowerdir=${EMPTY}:${lower}`
    : `volatile,lowerdir=${lower},upperdir=${upperFolder(at)},workdir=${work}`
  return [
    [`${readOnly ? 'cover' : 'layer'}-${at}`, path, 'overlay', `userxattr,${folders}`],
    ...large.map((name) => bind(`${below}${path}/${name}`, `${path}/${name}`)),
  ]
}

/** What to mount for all the layers. `root` is where we see the sandbox's files. */
export function overlayMounts(root: string, layers: Layer[], writable: string[], installed: string[] = []): Mount[] {
  const parentsFirst = [...layers.entries()].sort(([, a], [, b]) => (a.path < b.path ? -1 : 1))
  const overlays = parentsFirst.flatMap(([at, layer]): Mount[] => [
    // Some file systems cannot lie under an overlay. They stay readable.
    ...(isInCopy(layers, layer.path) ? [bind(`${HOST}${layer.path}/.`, layer.path)] : []),
    ...(layer.specialFiles?.map((file) => bind(NOTHING, file)) ?? layerMounts(root, layer, at)),
  ])
  // With `/.`, `mount` does not take a covered mount of the same folder for this one.
  const real = writable.map((path, at) => bind(`${OWN}/real/${at}${statSync(path).isDirectory() ? '/.' : ''}`, path))
  const plain = installed.map((path) => realpathSync(path)).map((path) => bind(`${HOST}${path}/.`, path))
  return [...overlays, ...plain, ...real, ['hidden', HOST, 'tmpfs', 'ro']]
}

const isInCopy = (layers: Layer[], path: string): boolean =>
  layers.some((layer) => layer.hasMounts && !layer.specialFiles && layer.path === dirname(path))
