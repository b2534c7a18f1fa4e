import { closeSync, openSync, readSync } from 'node:fs'
import { InputError } from '@dsh-chaos/core/internal'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

const MIB = 1024 * 1024

/** Words the failure to open a path that the user gave. `where` says where they gave it. */
export function unreadable(file: string, error: unknown, where = ''): InputError {
  const { code, message } = error as NodeJS.ErrnoException
  if (code === 'ENOENT' || code === 'ENOTDIR') return new InputError(where, `${file} does not exist`, 'check the path')
  if (code === 'EISDIR') return new InputError(where, `${file} is a folder`, 'name a file in it')
  return new InputError(where, `${file} cannot be read: ${message}`, 'check its permissions')
}

/** In pieces, since a pipe or a device has no size to ask for. */
function readUpTo(file: string, limit: number): Buffer | undefined {
  const handle = openSync(file, 'r')
  try {
    const pieces: Buffer[] = []
    for (let total = 0; total < limit;) {
      const piece = Buffer.allocUnsafe(MIB)
      const size = readSync(handle, piece)
      if (size === 0) return Buffer.concat(pieces)
      pieces.push(piece.subarray(0, size))
      total += size
    }
    return undefined
  } finally {
    closeSync(handle)
  }
}

/** Reads UTF-8, or UTF-16 with its byte-order mark, with any line ending. */
export function readText(file: string, { where = '', maxMiB = 16 } = {}): string {
  let bytes: Buffer | undefined
  try {
    bytes = readUpTo(file, maxMiB * MIB)
  } catch (error) {
    throw unreadable(file, error, where)
  }
  if (!bytes)
    throw new InputError(file, `the file is too large: the limit is ${maxMiB} MiB`, 'move large data out of it')
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n')
  // The decoder puts U+FFFD for what is not text. A file may hold that character itself too.
  const at = text.search(bytes.includes('\uFFFD') ? /\0/ : /[\0\uFFFD]/)
  if (at < 0) return text
  const line = text.slice(0, at).split('\n').length
  throw new InputError(`${file}:${line}`, 'the encoding is not UTF-8 or UTF-16 text', 'save the file as UTF-8')
}
