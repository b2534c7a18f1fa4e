// Reads a file as records, so that two that hold the same data are equal whatever their bytes.
import { isUtf8 } from 'node:buffer'
import { attempt, jsonRecords } from '@dsh-chaos/core/internal'
import type { Records, Unit } from '@dsh-chaos/report-schema/internal'
import { unzipSync } from 'fflate'

const MAX_UNZIPPED = 128 * 2 ** 20

export interface Contents {
  unit: Unit
  records: Records
}

/** In a line that is not UTF-8, each byte past ASCII is written as `\xe9`, so that none is taken for another. */
export function decodeText(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString()
  return bytes.toString('latin1').replace(/.+/g, (line) => {
    const own = Buffer.from(line, 'latin1')
    return isUtf8(own)
      ? own.toString()
      : line.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`)
  })
}

export const splitLines = (text: string): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'))

/** A long number would lose its last digits, so it is read as text. */
const parseJson = (text: string): unknown =>
  JSON.parse(
    /\d{16}/.test(text)
      ? text.replace(/"(?:[^"\\]|\\.)*"|(-?\d[\d.]{15,}(?:e[+-]?\d+)?)/gi, (all, long?: string) =>
          long ? `"${long}"` : all,
        )
      : text,
  )

export function parseText(text: string, name: string): Contents {
  // One line of a file of JSON lines is JSON too.
  const values = /\.json$/i.test(name) ? attempt(() => jsonRecords(parseJson(text))) : undefined
  return values ? { unit: 'value', records: values } : { unit: 'line', records: { '': splitLines(text) } }
}

/** An entry in XML has a record for each element. */
export function parseZip(bytes: Buffer, hashOf: (bytes: Uint8Array) => string): Contents | undefined {
  if (bytes.toString('latin1', 0, 4) !== 'PK\x03\x04') return undefined
  let size = 0
  let listed = 0
  const entries = attempt(() =>
    unzipSync(bytes, { filter: ({ originalSize }) => (listed++, (size += originalSize) <= MAX_UNZIPPED) }),
  )
  if (!entries || size > MAX_UNZIPPED) return undefined
  const entryRecords = (entry: Buffer): string[] =>
    entry.includes(0) ? [hashOf(entry)] : splitLines(entry.toString().replaceAll('><', '>\n<'))
  const names = Object.keys(entries).sort()
  const records = Object.fromEntries(names.map((name) => [name, entryRecords(Buffer.from(entries[name]!))]))
  // Of entries with one name, only the last is read.
  const hidden = Array.from({ length: listed - names.length }, () => 'an entry whose name is taken')
  return { unit: 'entry', records: { ...records, ...(hidden.length > 0 && { '': hidden }) } }
}
