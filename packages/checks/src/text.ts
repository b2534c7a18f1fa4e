import { count, rangeWords } from '@dsh-chaos/core/internal'
import type { CheckRun, CheckSpec } from '@dsh-chaos/report-schema/internal'

type Wanted = Pick<CheckSpec, 'contains' | 'lines'>

export interface Scanned {
  found: boolean
  /** Those that hold what is wanted. A last line needs no line ending. */
  lines: number
  isBinary: boolean
}

export async function scan(
  chunks: AsyncIterable<string> | string[],
  { contains: wanted = '' }: Wanted,
): Promise<Scanned> {
  let found = false
  let lines = 0
  let tail = ''
  let isCounted = false
  let isBinary = false
  for await (const chunk of chunks) {
    const text = tail + chunk
    found ||= text.includes(wanted)
    isBinary ||= chunk.includes('\0')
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
  return { found, lines, isBinary }
}

const MAX_OUTPUT_LINES = 10_000

/** What a check saw in this text. */
export const outputOf = (text: string, { lines }: Scanned): Pick<CheckRun, 'count' | 'output'> => ({
  count: lines,
  output: text.split('\n', MAX_OUTPUT_LINES).filter(Boolean),
})

/** How a text is not as wanted. What is not there has no lines and contains nothing. */
export function mismatch(subject: string, { contains, lines: range }: Wanted, text?: Scanned): string | undefined {
  const quoted = JSON.stringify(contains)
  if (!range) return text?.found ? undefined : `${subject} ${text ? `does not contain ${quoted}` : 'does not exist'}`
  const lines = text?.lines ?? 0
  if (lines >= (range.min ?? 0) && lines <= (range.max ?? Infinity)) return undefined
  const seen = text ? `has ${count(lines, 'line')}${contains ? ` with ${quoted}` : ''}` : 'does not exist'
  return `${subject} ${seen}, ${rangeWords(range)}${text ? '' : ' lines'} expected`
}

export const verdict = (detail: string | undefined, absent = false): CheckRun => ({
  status: detail ? 'fails' : 'holds',
  detail,
  absent,
})
