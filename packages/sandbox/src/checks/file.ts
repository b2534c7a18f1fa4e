import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { count, rangeWords } from '@dsh-chaos/core/internal'
import type { Look } from '@dsh-chaos/report-schema/internal'
import { fillIn, type Check } from '@dsh-chaos/scenario/internal'
import type { CheckPlace } from './place.ts'

type FileCheck = NonNullable<Check['file']>

/** The full path of a file that a check or a change names. `~` and variables are read as a shell would. */
export function pathIn(path: string, { workspace, dir, env }: Pick<CheckPlace, 'workspace' | 'dir' | 'env'>): string {
  const variable = (name: string): string | undefined => (name in env ? env[name] : process.env[name])
  const expanded = path
    .replace(/^~(?=\/|$)/, () => variable('HOME') ?? homedir())
    .replace(/\$(?:(\w+)|\{(\w+)\})/g, (whole, bare?: string, braced?: string) => variable(bare ?? braced!) ?? whole)
  return resolve(workspace, fillIn(fillIn(expanded, 'cwd', workspace), 'dir', dir))
}

/** Streams the file. `lines` counts those that hold `wanted`, and a last line needs no line ending. */
async function scan(file: string, wanted: string, signal: AbortSignal): Promise<{ found: boolean; lines: number }> {
  let [found, lines, tail, isCounted] = [false, 0, '', false]
  for await (const chunk of createReadStream(file, { encoding: 'utf8', signal }) as AsyncIterable<string>) {
    const text = tail + chunk
    found ||= text.includes(wanted)
    const pieces = text.split('\n')
    for (const [at, piece] of pieces.entries()) {
      const isLine = piece !== '' || at < pieces.length - 1
      if (at > 0) isCounted = false
      if (isCounted || !isLine || !piece.includes(wanted)) continue
      lines++
      isCounted = true
    }
    tail = wanted.length > 1 ? text.slice(1 - wanted.length) : ''
    if (!wanted.includes('\n')) tail = tail.slice(tail.lastIndexOf('\n') + 1)
  }
  return { found, lines }
}

function mismatch(
  { path, contains, lines: range }: FileCheck,
  { found, lines }: { found: boolean; lines: number },
  absent: boolean,
): string | undefined {
  const text = JSON.stringify(contains)
  if (!range) return found ? undefined : `${path} ${absent ? 'does not exist' : `does not contain ${text}`}`
  if (lines >= (range.min ?? 0) && lines <= (range.max ?? Infinity)) return undefined
  const seen = absent ? 'does not exist' : `has ${count(lines, 'line')}${contains ? ` with ${text}` : ''}`
  return `${path} ${seen}, ${rangeWords(range)}${absent ? ' lines' : ''} expected`
}

/** A missing file has no lines and contains nothing. */
export async function lookAtFile(check: FileCheck, place: CheckPlace): Promise<Look> {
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
    const detail = mismatch(
      check,
      absent ? { found: false, lines: 0 } : await scan(file, contains ?? '', place.signal),
      absent,
    )
    return { status: detail ? 'fails' : 'holds', detail, absent }
  } catch (error) {
    place.signal.throwIfAborted()
    return { status: 'broken', detail: `${path} cannot be read (${(error as NodeJS.ErrnoException).code})` }
  }
}
