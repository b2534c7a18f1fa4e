import { existsSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { isAbsolute, relative, resolve } from 'node:path'
import { fill, InputError, mapStrings, type Path, type Source } from '@dsh-chaos/core/internal'

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way)
}

/** A path as short as it can be from the working directory, and never one that looks like a flag. */
export function shortPath(path: string): string {
  const short = isInside(process.cwd(), resolve(path)) ? relative(process.cwd(), path) || '.' : resolve(path)
  return short.startsWith('-') ? `./${short}` : short
}

export function fillIn<T>(value: T, name: 'cwd' | 'dir', path: string): T {
  return mapStrings(value, (text) => fill(text, (key) => (key === name ? path : undefined)))
}

/** The file or folder that a scenario names at `path`. */
export function existingPath(
  { dir, source }: { dir: string; source: Source },
  given: string,
  path: Path,
  kind?: 'folder' | 'file',
): string {
  const found = resolve(dir, fillIn(given, 'dir', dir).replace(/^~(?=\/|$)/, homedir))
  if (!existsSync(found))
    throw new InputError(source.locate(path), `${given} does not exist`, `check the path: it is relative to ${dir}`)
  if (!kind || statSync(found).isDirectory() === (kind === 'folder')) return found
  throw new InputError(source.locate(path), `${given} is not a ${kind}`, `name a ${kind}`)
}
