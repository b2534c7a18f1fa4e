// A run's stores are read many times, and most of its files are then as they were.
import type { Stats } from 'node:fs'
import type { FileState } from '@dsh-chaos/report-schema/internal'
import { statsAt } from '@dsh-chaos/sandbox/internal'
import { readFileState, type Reading } from './file-state.ts'

/** A file's times move in steps, so one that was written just now may be written again with no sign. */
const STEP_MS = 25

const stamp = (stats: Stats | undefined): string => `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`

export type FileReader = (path: string, isLast?: boolean, stats?: Stats) => Promise<FileState> | undefined

export function cachedReader(reading: Reading): FileReader {
  const known = new Map<string, { stamps: string; state: FileState }>()

  async function read(path: string, stats: Stats, isLast: boolean): Promise<FileState> {
    const earlier = known.get(path)
    const isDatabase = !earlier || earlier.state.unit === 'row'
    const all = [stats, ...(isDatabase ? ['-wal', '-journal'].flatMap((side) => statsAt(path + side) ?? []) : [])]
    const stamps = all.map(stamp).join()
    // A write through a map of the file moves no time.
    const mayBeMapped = isLast && ['blob', 'row'].includes(earlier?.state.unit ?? '')
    if (earlier?.stamps === stamps && !mayBeMapped) return earlier.state
    const isAtRest = all.every(({ ctimeMs }) => Date.now() - ctimeMs > STEP_MS)
    const state = await readFileState(path, stats, reading)
    known.set(path, { stamps: isAtRest ? stamps : '', state })
    return state
  }

  return (path, isLast = false, stats = statsAt(path)) => stats && read(path, stats, isLast)
}
