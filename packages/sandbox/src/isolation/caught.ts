// The upper folder of an overlay holds just what a run has written. A removed file is a device there.
import { readFileSync, readlinkSync, type Stats } from 'node:fs'
import { basename, dirname, isAbsolute, join } from 'node:path'
import { attempt } from '@dsh-chaos/core/internal'
import { isInside } from '@dsh-chaos/scenario/internal'
import { namesIn, statsAt } from '../files/names.ts'
import { yieldToEventLoop } from '../files/yield.ts'
import type { Layer } from './layers.ts'
import { upperFolder } from './mounts.ts'

const MAX_LINKS = 40
/** What programs keep for their own speed. DSH also sweeps away the spill folders of its earlier runs. */
const CACHE_NAME =
  /^(\.cache|\.npm|__pycache__|\.(pytest|mypy|ruff)_cache|node-compile-cache|node-addon-native-custom-loader-\d+|v8-compile-cache.*|tsx-\d+|dsh-spill-\w+|hsperfdata_.*|uv-[0-9a-f]{16}\.lock)$/
/** A server may keep its data in its own package, even when that is in a cache. Those that `pkg` unpacks there are only copies. */
const HOLDS_PACKAGES = /\/\.(npm|cache(?!\/pkg(\/|$)))(\/|$)/
const PACKAGES = /^(node_modules|site-packages)$/

export interface Written {
  path: string
  /** Undefined where nothing is there. */
  was?: Stats
  is?: Stats
}

/** All that the run has written, caches and the folders in `aside` left out. Parents come first. */
export async function writtenIn(
  root: string,
  layers: Layer[],
  aside: string[],
  signal?: AbortSignal,
): Promise<Written[]> {
  const written: Written[] = []
  const skipped = new Set([...aside, process.env.NODE_COMPILE_CACHE])
  const caches = process.env.XDG_CACHE_HOME?.replace(/\/+$/, '')
  const asUsual = (path: string): string =>
    caches && isInside(caches, path) ? `/.cache${path.slice(caches.length)}` : path
  const queue = layers.map(({ path }, at) => ({ path, stored: root + upperFolder(at), inCache: false, isTop: true }))
  for (const folder of queue) {
    await yieldToEventLoop(signal)
    const names = namesIn(folder.stored)
    for (const name of names) {
      const path = `${folder.path}/${name}`
      const stored = `${folder.stored}/${name}`
      const inCache = path === caches || CACHE_NAME.test(name) || (folder.inCache && !PACKAGES.test(name))
      if (skipped.has(path) || (inCache && !HOLDS_PACKAGES.test(asUsual(path)))) continue
      const was = statsAt(path)
      const stats = statsAt(stored)
      const is = stats?.isCharacterDevice() ? undefined : stats
      if (!inCache && !(was?.isDirectory() && is?.isDirectory())) written.push({ path, was, is })
      if (is?.isDirectory()) queue.push({ path, stored, inCache, isTop: false })
    }
    if (folder.isTop || folder.inCache || !statsAt(folder.path)?.isDirectory()) continue
    // A folder that was removed and made again hides all that it held, with no mark that we can read.
    const own = new Set(names)
    const rest = namesIn(folder.path).filter((name) => !own.has(name))
    for (const path of rest.map((name) => `${folder.path}/${name}`)) {
      if (statsAt(root + path)) break
      written.push({ path, was: statsAt(path) })
    }
  }
  return written
}

/** All that a run can leave in a sandbox, outside its own folders, in one text: files, caches too, processes and ports. */
export function tracesIn(root: string, layers: Layer[]): string {
  const folders = [...layers.map((_layer, at) => upperFolder(at)), '/run', '/dev', '/dev/shm', '/dev/mqueue', '/proc']
  // A closed connection holds its port for a minute. These counters are much quicker to read than the list of sockets.
  const packets = attempt(() => readFileSync(join(root, '../net/snmp'), 'utf8'))
  return JSON.stringify([folders.map((folder) => namesIn(root + folder)), packets])
}

/** What lay in a folder that is gone. */
function within(folder: string): string[] {
  return namesIn(folder).flatMap((name) => {
    const path = `${folder}/${name}`
    return CACHE_NAME.test(name) ? [] : [path, ...(statsAt(path)?.isDirectory() ? within(path) : [])]
  })
}

export const touchedPaths = (written: Written[]): string[] =>
  written.flatMap(({ path, was, is }) => [path, ...(was?.isDirectory() && !is ? within(path) : [])])

/** Follows links as the run would. The system would follow an absolute one out of `root`. */
export function locateIn(root: string, path: string, links = { left: MAX_LINKS }): string {
  if (path === '/') return root
  const parent = locateIn(root, dirname(path), links)
  const found = `${parent}/${basename(path)}`
  const target = links.left > 0 ? attempt(() => readlinkSync(found)) : undefined
  if (target === undefined) return found
  links.left--
  return locateIn(root, isAbsolute(target) ? join(target) : join('/', parent.slice(root.length), target), links)
}
