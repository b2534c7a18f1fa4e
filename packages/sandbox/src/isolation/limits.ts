// A runaway must not take the machine's memory or its process table. Only root could use cgroups, so we watch.
import { statfsSync } from 'node:fs'
import { attempt, type Problem } from '@dsh-chaos/core/internal'
import { namesIn, statsAt } from '../files/names.ts'
import { listPids } from '../process/table.ts'
import type { Mount } from './mounts.ts'

const MAX_GIB = 2
const MAX_BYTES = MAX_GIB * 2 ** 30
const MAX_FILES = 500_000
const MAX_PROCESSES = 1000
const POLL_MS = 100
/** Caught writes are in the first, and `/dev/shm` is in the second. */
const IN_MEMORY = ['/run', '/dev']

export const WRITE_LIMIT: Required<Problem> = {
  message: `A run may keep ${MAX_GIB} GiB, in ${MAX_FILES} files, outside its workspace, /dev/shm included.`,
  fix: 'have it write large data to its workspace, as with `env: { TMPDIR: "{{cwd}}" }`, or name that folder under `allow.write`',
}

const TOO_MANY_PROCESSES: Problem = {
  message: `The run was ended, since it had more than ${MAX_PROCESSES} processes at once, which is the sandbox's limit.`,
  fix: 'look for a program that starts itself, or that starts others in a loop',
}

/** The kernel's own stop, for when we are too busy to look. It lies past the limit, so that the watch comes first. */
export const HARD_LIMITS = IN_MEMORY.map((path): Mount => [
  'limited',
  path,
  'tmpfs',
  `remount,nosuid,nodev,size=${MAX_BYTES * 1.25},nr_inodes=${MAX_FILES * 1.25}`,
])

interface Usage {
  bytes: number
  files: number
}

const sum = (all: Usage[]): Usage =>
  all.reduce((a, b) => ({ bytes: a.bytes + b.bytes, files: a.files + b.files }), { bytes: 0, files: 0 })

const isTooMuch = ({ bytes, files }: Usage): boolean => bytes > MAX_BYTES || files > MAX_FILES

function fileSystemUsage(path: string): Usage {
  const stats = attempt(() => statfsSync(path))
  return stats ? { bytes: (stats.blocks - stats.bfree) * stats.bsize, files: stats.files - stats.ffree } : sum([])
}

function treeUsage(path: string): Usage {
  const stats = statsAt(path)
  const below = stats?.isDirectory() ? namesIn(path).map((name) => treeUsage(`${path}/${name}`)) : []
  return sum([{ bytes: (stats?.blocks ?? 0) * 512, files: 1 }, ...below])
}

/** Others write to a disk too, so its growth is only a bound. The folder is walked once that bound is too much. */
function diskMeter(folder: string): (others: Usage) => Usage {
  let known = sum([])
  let diskThen = fileSystemUsage(folder)
  return (others) => {
    const disk = fileSystemUsage(folder)
    const growth = { bytes: disk.bytes - diskThen.bytes, files: disk.files - diskThen.files }
    if (isTooMuch(sum([others, known, growth]))) [known, diskThen] = [treeUsage(folder), disk]
    return known
  }
}

export interface LimitWatch {
  /** The first limit that the sandbox has passed. */
  exceeded(this: void): Problem | undefined
  /** Lets new processes live, though a limit has been passed. */
  stop(this: void): void
  close(): void
}

/** Keeps calling `killAll` once the sandbox at `root` has passed a limit. `onDisk` holds its caught writes, if memory does not. */
export function watchLimits(root: string, onDisk: string | undefined, killAll: () => void): LimitWatch {
  const onDiskUsage = onDisk ? diskMeter(onDisk) : undefined
  let first: Problem | undefined

  function hasTooManyWrites(): boolean {
    const inMemory = sum(IN_MEMORY.map((path) => fileSystemUsage(root + path)))
    return isTooMuch(sum([inMemory, onDiskUsage?.(inMemory) ?? sum([])]))
  }

  function exceeded(): Problem | undefined {
    if (first) return first
    if (listPids(`${root}/proc`).length > MAX_PROCESSES) first = TOO_MANY_PROCESSES
    else if (hasTooManyWrites())
      first = { ...WRITE_LIMIT, message: `The run was ended, since it wrote too much. ${WRITE_LIMIT.message}` }
    return first
  }

  const timer = setInterval(() => exceeded() && killAll(), POLL_MS).unref()
  const close = (): void => clearInterval(timer)
  return { exceeded, stop: () => void (first && close()), close }
}
