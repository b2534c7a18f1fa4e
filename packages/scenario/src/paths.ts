import { isAbsolute, relative, resolve } from 'node:path'

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way)
}

/** A path as short as it can be from the working directory, and never one that looks like a flag. */
export function shortPath(path: string): string {
  const short = isInside(process.cwd(), resolve(path)) ? relative(process.cwd(), path) || '.' : resolve(path)
  return short.startsWith('-') ? `./${short}` : short
}
