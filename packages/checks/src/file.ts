import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import type { CheckRun } from '@dsh-chaos/report-schema/internal'
import type { CommandContext } from '@dsh-chaos/sandbox/internal'
import type { Check } from '@dsh-chaos/scenario/internal'
import { isDatabase, pathIn, query, readRows } from '@dsh-chaos/stores/internal'
import { runQueryCheck } from './query.ts'
import { mismatch, scan, verdict } from './text.ts'

type FileCheck = NonNullable<Check['file']>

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
    if (check.sql)
      return await runQueryCheck(`the query on ${path}`, check, (signal) => query(file, check.sql!, signal), place)
    const text = await scan(createReadStream(file, { encoding: 'utf8', signal: place.signal }), check)
    if (text.isBinary && lines) return await withNoLines(check, file, place.signal)
    return { ...verdict(mismatch(path, check, text)), count: text.lines }
  } catch (error) {
    place.signal.throwIfAborted()
    return { status: 'broken', detail: `${path} cannot be read (${(error as NodeJS.ErrnoException).code})` }
  }
}
