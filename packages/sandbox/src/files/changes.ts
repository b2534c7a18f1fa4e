import { isSameState, type Change, type FileState } from '@dsh-chaos/report-schema/internal'
import { SIDE_FILE } from './sqlite.ts'
import { yieldToEventLoop } from './yield.ts'

type Read = (path: string) => Promise<FileState | undefined> | undefined

/** Which of these paths differ. A write to a database's log is one to that database. */
export async function changesAt(
  paths: string[],
  read: { was: Read; is: Read },
  signal?: AbortSignal,
): Promise<Change[]> {
  const known = new Map<string, Change>()
  async function at(path: string): Promise<Change> {
    await yieldToEventLoop(signal)
    return known.get(path) ?? { path, was: await read.was(path), is: await read.is(path) }
  }
  for (const path of paths) {
    const owner = SIDE_FILE.test(path) ? await at(path.replace(SIDE_FILE, '')) : undefined
    const change = owner && (owner.is ?? owner.was)?.unit === 'row' ? owner : await at(path)
    known.set(change.path, change)
  }
  return [...known.values()].filter(({ was, is }) => !isSameState(was, is))
}
