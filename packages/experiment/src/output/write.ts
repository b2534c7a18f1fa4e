import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'
import writeFileAtomic from 'write-file-atomic'

/** Writes a file whole or not at all. */
export function writeAtomic(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true })
    // The library's own write does not notice when a full disk takes only part of the text.
    writeFileAtomic.sync(file, '', { fsync: false, tmpfileCreated: (draft) => writeFileSync(draft, text) })
  } catch (error) {
    throw new InputError(
      file,
      `it cannot be written: ${(error as Error).message}`,
      'check the path, its permissions and the free space',
    )
  }
}
