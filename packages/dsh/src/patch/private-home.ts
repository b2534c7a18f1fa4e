// DSH and its plugins write into their home, so each run gets its own, which starts as a copy of the user's.
import { createHash } from 'node:crypto'
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'

/** What DSH has stored of earlier work, and our own copies of the bundle. */
const STORES = ['sessions', 'storages', 'attachments', 'cache', 'logs', 'dsh-chaos']
/** DSH makes these afresh in a profile at each start. */
const GENERATED = ['cordis.yml', '.dsh-module-fallback']
const MAX_ENTRIES = 2000
const MAX_MIB = 32

type Entry = { path: string; content: Buffer; mode: number } | { path: string; linkTo: string }

export interface HomeCopy {
  entries: Entry[]
  /** What was left out, and why. */
  notes: string[]
  /** The same for two copies only if they hold the same. */
  stamp: string
}

/** Installed packages are linked one by one, so that DSH can add links of its own beside them. */
function* packagesIn(home: string, folder: string): Generator<Entry> {
  for (const name of readdirSync(join(home, folder)).filter((entry) => !entry.startsWith('.'))) {
    const path = join(folder, name)
    if (!existsSync(join(home, path))) continue
    if (name.startsWith('@')) yield* packagesIn(home, path)
    else yield { path, linkTo: realpathSync(join(home, path)) }
  }
}

/** Links are followed: a run must not write through one. */
function readPart(home: string, part: string): Entry[] {
  const entries: Entry[] = []
  const paths = [part]
  let bytes = 0
  for (const path of paths) {
    const source = join(home, path)
    const stats = statSync(source, { throwIfNoEntry: false })
    if (stats?.isFile()) bytes += stats.size
    if (paths.length > MAX_ENTRIES || bytes > MAX_MIB * 1024 * 1024)
      throw new Error(`it holds more than ${MAX_ENTRIES} files or ${MAX_MIB} MiB`)
    if (stats?.isFile()) entries.push({ path, content: readFileSync(source), mode: stats.mode | 0o200 })
    if (!stats?.isDirectory()) continue
    if (basename(path) === 'node_modules') entries.push(...packagesIn(home, path))
    else for (const name of readdirSync(source)) paths.push(join(path, name))
  }
  return entries
}

/** Reads the settings, credentials and skills in the user's home, and one of its profiles. */
export function readHome(home: string, profile: string): HomeCopy {
  const partsOf = (folder: string, skipped: string[]): string[] =>
    (existsSync(join(home, folder)) ? readdirSync(join(home, folder)) : [])
      .filter((name) => !skipped.includes(name))
      .map((name) => join(folder, name))
  // DSH itself refuses a name that is a path.
  const ownParts = /^[^./][^/]*$/.test(profile) ? partsOf(join('profiles', profile), GENERATED) : []
  const copy: HomeCopy = { entries: [], notes: [], stamp: '' }
  for (const part of [...partsOf('', [...STORES, 'profiles']), ...ownParts]) {
    try {
      copy.entries.push(...readPart(home, part))
    } catch (error) {
      copy.notes.push(`${join(home, part)} is left out of each run's own DSH home: ${(error as Error).message}.`)
    }
  }
  const hash = createHash('sha256')
  for (const entry of copy.entries)
    hash.update(`${entry.path}\0`).update('linkTo' in entry ? entry.linkTo : entry.content)
  return { ...copy, stamp: hash.digest('hex') }
}

export function writeHome({ entries }: HomeCopy, home: string): void {
  mkdirSync(home, { recursive: true, mode: 0o700 })
  for (const entry of entries) {
    const path = join(home, entry.path)
    mkdirSync(dirname(path), { recursive: true })
    if ('linkTo' in entry) symlinkSync(entry.linkTo, path)
    else writeFileSync(path, entry.content, { mode: entry.mode })
  }
}
