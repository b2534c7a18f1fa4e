import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** A hash of these files and folders under `root`, by name and content. */
export function hashTree(root: string, parts: string[]): string {
  const hash = createHash('sha256')
  function add(path: string): void {
    if (!existsSync(join(root, path))) return
    if (!statSync(join(root, path)).isDirectory())
      return void hash.update(`${path}\0`).update(readFileSync(join(root, path)))
    for (const name of readdirSync(join(root, path)).sort()) add(`${path}/${name}`)
  }
  for (const part of parts.toSorted()) add(part)
  return hash.digest('hex').slice(0, 16)
}
