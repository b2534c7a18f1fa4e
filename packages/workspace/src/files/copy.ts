import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
  type Stats,
} from 'node:fs'
import { join } from 'node:path'
import type { Change } from '@dsh-chaos/report-schema/internal'
import { stateAtStart, stateOf, type Reading } from './fingerprints.ts'
import { removeTree } from './remove.ts'
import { uncopyable, type Template, type TemplateEntry } from './template.ts'
import { yieldToEventLoop } from './yield.ts'

export interface Workspace {
  path: string
  /** Makes it what the template says, touching only what differs. */
  reset(): Promise<void>
  /** How it differs from the template, in the order of the paths. */
  changes(): Promise<Change[]>
}

/** Changes whenever the thing does, so that only those need hashing. */
const stamp = (stats: Stats): string =>
  stats.isDirectory() ? 'folder' : `${stats.ino} ${stats.size} ${stats.mode} ${stats.mtimeMs} ${stats.ctimeMs}`

function create(path: string, entry: TemplateEntry): void {
  if (entry.kind === 'folder') mkdirSync(path)
  if (entry.kind === 'link') symlinkSync(entry.target, path)
  if (entry.kind === 'text') writeFileSync(path, entry.text, { mode: entry.executable ? 0o777 : 0o666 })
  if (entry.kind === 'file') copyFileSync(entry.from, path, constants.COPYFILE_FICLONE)
}

function setAttributes(path: string, entry: TemplateEntry): void {
  if (!('stats' in entry) || !entry.stats) return
  chmodSync(path, entry.stats.mode)
  utimesSync(path, entry.stats.atimeMs / 1000, entry.stats.mtimeMs / 1000)
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

export function createWorkspace(
  template: Template,
  root: string,
  signal: AbortSignal,
  { keepsText = false } = {},
): Workspace {
  const stamps = new Map<string, string>()

  /** Every path that is not as we left it, parents first. No stats means that it is gone. */
  async function touched(): Promise<Map<string, Stats | undefined>> {
    const found = new Map<string, Stats | undefined>()
    const missing = new Set(stamps.keys())
    const folders = ['']
    for (const folder of folders) {
      await yieldToEventLoop(signal)
      for (const path of namesIn(join(root, folder)).map((name) => folder + name)) {
        const stats = lstatSync(join(root, path), { throwIfNoEntry: false })
        if (!stats) continue
        missing.delete(path)
        if (stamp(stats) !== stamps.get(path)) found.set(path, stats)
        if (stats.isDirectory()) folders.push(`${path}/`)
      }
    }
    for (const path of missing) found.set(path, undefined)
    return found
  }

  async function reset(): Promise<void> {
    mkdirSync(root, { recursive: true })
    for (const [path, stats] of await touched()) {
      stamps.delete(path)
      try {
        if (stats) rmSync(join(root, path), { recursive: true, force: true })
      } catch {
        await removeTree(join(root, path))
      }
    }
    for (const [path, entry] of template.entries) {
      if (stamps.has(path)) continue
      await yieldToEventLoop(signal)
      create(join(root, path), entry)
      if (entry.kind === 'file') setAttributes(join(root, path), entry)
      stamps.set(path, stamp(lstatSync(join(root, path))))
    }
    // Last: filling a folder changes its time, and it may be read-only.
    for (const [path, entry] of template.entries) if (entry.kind === 'folder') setAttributes(join(root, path), entry)
  }

  return {
    path: root,
    reset: () => reset().catch((error: unknown) => Promise.reject(uncopyable(template.from ?? root, error))),
    async changes() {
      const [changes, reading]: [Change[], Reading] = [[], { workspace: root, keepsText }]
      for (const [path, stats] of await touched()) {
        await yieldToEventLoop(signal)
        const entry = template.entries.get(path)
        const was = entry && (await stateAtStart(entry, reading))
        const is = stats && (await stateOf(join(root, path), stats, reading))
        if (was?.hash !== is?.hash) changes.push({ path, was, is })
      }
      return changes.sort((a, b) => (a.path < b.path ? -1 : 1))
    },
  }
}
