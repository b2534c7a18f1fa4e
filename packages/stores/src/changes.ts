import { isSameState, type Change, type FileState } from '@dsh-chaos/report-schema/internal'
import { ServiceError, yieldToEventLoop } from '@dsh-chaos/sandbox/internal'
import { SIDE_FILE } from './sqlite/sqlite.ts'

/** Changed files are held in memory as records. Much more than this would end the process. */
const MAX_MIB = 512
const MAX_RECORDS = 20_000_000

export class TooManyChanges extends ServiceError {
  constructor() {
    super(
      `The files that the run changed hold more than the limit of ${MAX_MIB} MiB of text and rows, or ${MAX_RECORDS / 1e6} million lines.`,
      'give the task less data',
    )
  }
}

type Read = (path: string) => Promise<FileState | undefined> | undefined

/** Which of these paths differ. A write to a database's log is one to that database. */
export async function changesAt(
  paths: string[],
  read: { was: Read; is: Read },
  signal?: AbortSignal,
): Promise<Change[]> {
  const known = new Map<string, Change>()
  const held = { bytes: 0, records: 0 }
  function count({ is }: Change): void {
    if (!is?.records || is.unit === 'blob') return
    held.bytes += is.bytes ?? 0
    for (const records of Object.values(is.records)) held.records += records.length
    if (held.bytes > MAX_MIB * 2 ** 20 || held.records > MAX_RECORDS) throw new TooManyChanges()
  }
  async function at(path: string): Promise<Change> {
    await yieldToEventLoop(signal)
    return known.get(path) ?? { path, was: await read.was(path), is: await read.is(path) }
  }
  for (const path of paths) {
    const owner = SIDE_FILE.test(path) ? await at(path.replace(SIDE_FILE, '')) : undefined
    const change = owner && (owner.is ?? owner.was)?.unit === 'row' ? owner : await at(path)
    if (!known.has(change.path)) count(change)
    known.set(change.path, change)
  }
  return [...known.values()].filter(({ was, is }) => !isSameState(was, is))
}
