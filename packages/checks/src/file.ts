import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { seconds } from '@dsh-chaos/core/internal'
import type { CheckRun } from '@dsh-chaos/report-schema/internal'
import type { CommandContext } from '@dsh-chaos/sandbox/internal'
import type { Check } from '@dsh-chaos/scenario/internal'
import { isDatabase, pathIn, query, readRows } from '@dsh-chaos/stores/internal'
import { mismatch, outputOf, scan } from './text.ts'

type FileCheck = NonNullable<Check['file']>

const verdict = (detail: string | undefined, absent = false): CheckRun => ({
  status: detail ? 'fails' : 'holds',
  detail,
  absent,
})

async function runQueryCheck(check: FileCheck, file: string, { signal, timeoutMs }: CommandContext): Promise<CheckRun> {
  const subject = `the query on ${check.path}`
  const late = AbortSignal.timeout(timeoutMs)
  try {
    const { text, missingTable } = await query(file, check.sql!, AbortSignal.any([signal, late]))
    const scanned = await scan([text], check)
    const detail = mismatch(subject, check, scanned)
    // Such a table has no rows yet. If it is not there after the baseline either, its name is mistyped.
    return missingTable
      ? { ...verdict(detail, text === ''), missingTable }
      : { ...verdict(detail), ...outputOf(text, scanned) }
  } catch (error) {
    signal.throwIfAborted()
    const why = late.aborted ? `did not end within ${seconds(timeoutMs)}` : `fails: ${(error as Error).message}`
    return { status: 'broken', detail: `${subject} ${why}` }
  }
}

async function withNoLines({ path }: FileCheck, file: string, signal: AbortSignal): Promise<CheckRun> {
  const [table = 'TABLE'] = isDatabase(file) ? Object.keys(await readRows(file, signal)) : []
  const fix = isDatabase(file)
    ? `count its rows, as in {file: ${path}, sql: select * from ${table}, lines: {max: 1}}`
    : 'count the lines of a command that prints it, as in {run: …, lines: {max: 1}}'
  return { status: 'broken', detail: `${path} is binary, so it has no lines`, fix }
}

/** A missing file has no lines and contains nothing. */
export async function runFileCheck(check: FileCheck, place: CommandContext): Promise<CheckRun> {
  const { path, exists, contains, lines } = check
  const file = place.sandbox.locate(pathIn(path, place))
  try {
    const stats = await stat(file).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error
    })
    const absent = !stats
    if (exists === absent) return { status: 'fails', detail: `${path} ${absent ? 'does not exist' : 'exists'}`, absent }
    if (contains === undefined && !lines) return { status: 'holds', absent }
    if (stats && !stats.isFile()) return { status: 'broken', detail: `${path} is not a plain file, so it has no text` }
    if (absent) return verdict(mismatch(path, check), true)
    if (check.sql) return await runQueryCheck(check, file, place)
    const text = await scan(createReadStream(file, { encoding: 'utf8', signal: place.signal }), check)
    if (text.isBinary && lines) return await withNoLines(check, file, place.signal)
    return { ...verdict(mismatch(path, check, text)), count: text.lines }
  } catch (error) {
    place.signal.throwIfAborted()
    return { status: 'broken', detail: `${path} cannot be read (${(error as NodeJS.ErrnoException).code})` }
  }
}
