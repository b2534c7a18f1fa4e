import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
  type PathLike,
  type Stats,
} from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { onDisk, removeTree, yieldToEventLoop } from '@dsh-chaos/sandbox/internal'
import { scan, type Placed, type Scan } from './scan.ts'
import { uncopyable, type Template, type TemplateEntry } from './template.ts'

export interface Workspace {
  readonly path: string
  /** Makes it what the template says, touching only what differs. */
  reset(): Promise<void>
  /** The paths that may differ from the template. One that is gone has no stats. */
  touched(): Promise<Map<string, Stats | undefined>>
  /** Promises that nothing has written to it since `touched`, which saves the next `reset` a scan. */
  keepScan(): void
  moveTo(path: string): void
}

const parentPath = (path: string): string => path.slice(0, Math.max(path.lastIndexOf('/'), 0))

function create(path: PathLike, entry: TemplateEntry): void {
  if (entry.kind === 'folder') mkdirSync(path, { recursive: true })
  if (entry.kind === 'link') symlinkSync(entry.target, path)
  if (entry.kind === 'text') writeFileSync(path, entry.text, { mode: entry.executable ? 0o777 : 0o666 })
  if (entry.kind === 'file') copyFileSync(onDisk(entry.from), path, constants.COPYFILE_FICLONE)
}

/** Gives it the template's attributes, and notes how it then looks. */
function settle(path: PathLike, placed: Placed): void {
  const { entry } = placed
  if ('stats' in entry && entry.stats) {
    chmodSync(path, entry.stats.mode)
    utimesSync(path, entry.stats.atimeMs / 1000, entry.stats.mtimeMs / 1000)
  } else if (entry.kind === 'folder') chmodSync(path, 0o755)
  const { ino, mode, size, ctimeMs } = lstatSync(path)
  Object.assign(placed, { ino, mode, size, ctimeMs })
}

/** The file system's clock ticks coarsely. A write in the same tick as ours would leave no trace in a file's times. */
async function awaitNextTick(probe: string): Promise<void> {
  const now = (): number => {
    writeFileSync(probe, '.')
    return lstatSync(probe).ctimeMs
  }
  for (const first = now(); now() === first;) await sleep(1)
  rmSync(probe)
}

function buildTree({ entries }: Template): Map<string, Placed> {
  const tree = new Map<string, Placed>()
  for (const [path, entry] of [['', { kind: 'folder' }] as const, ...entries]) {
    const placed = {
      path,
      entry,
      ino: -1,
      mode: 0,
      size: 0,
      ctimeMs: 0,
      children: entry.kind === 'folder' ? [] : undefined,
    }
    tree.get(parentPath(path))?.children!.push(placed)
    tree.set(path, placed)
  }
  return tree
}

export function createWorkspace(template: Template, place: string, signal: AbortSignal): Workspace {
  const tree = buildTree(template)
  const scanAll = (): Promise<Scan> => scan(root, tree.get('')!, signal)
  const full = (path: string): string => (path ? `${root}/${path}` : root)
  const at = (path: string): PathLike => onDisk(full(path))
  let root = place
  let latest: Scan | undefined
  let kept: Scan | undefined

  /** A folder that has been locked hides what is in it. */
  async function scanUnlocked(): Promise<Scan> {
    for (let found = kept ?? (await scanAll()); ; found = await scanAll()) {
      const locked = found.folders.filter(({ stats }) => (stats.mode & 0o500) !== 0o500)
      if (locked.length === 0) return found
      for (const { placed } of locked) chmodSync(at(placed.path), 0o700)
    }
  }

  async function reset(): Promise<void> {
    const { touched, folders } = await scanUnlocked()
    latest = kept = undefined
    const changed = new Set(touched.map(({ path }) => path))
    // What lies below a path that is replaced goes with it.
    const tops = touched.filter(({ path }) => path === '' || !changed.has(parentPath(path)))
    const opened = new Set([
      ...folders.map(({ placed }) => placed),
      ...tops.flatMap(({ path }) => (path ? tree.get(parentPath(path))! : [])),
    ])
    for (const { path } of opened) chmodSync(at(path), 0o700)
    for (const { path, stats } of tops) {
      if (stats?.isDirectory()) await removeTree(full(path))
      else rmSync(at(path), { force: true })
    }
    for (const { placed } of touched) {
      if (!placed) continue
      await yieldToEventLoop(signal)
      create(at(placed.path), placed.entry)
      if (placed.children) opened.add(placed)
      else settle(at(placed.path), placed)
    }
    // Last: filling a folder changes its time, and it may be read-only.
    for (const placed of opened) settle(at(placed.path), placed)
    if (opened.size > 1 || touched.some(({ path, placed }) => path && placed)) await awaitNextTick(`${root}.clock`)
    // The top folder is always listed, so a reset that only removed files from it need not wait.
    tree.get('')!.ino = -1
  }

  return {
    get path() {
      return root
    },
    reset: () => reset().catch((error: unknown) => Promise.reject(uncopyable(template.from ?? root, error))),
    async touched() {
      latest = await scanAll()
      return new Map(latest.touched.flatMap(({ path, stats }) => (path ? [[path, stats]] : [])))
    },
    keepScan: () => void (kept = latest),
    moveTo(path) {
      renameSync(root, path)
      root = path
    },
  }
}
