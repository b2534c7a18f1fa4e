import { randomBytes } from 'node:crypto'
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'

/** Writes a file whole or not at all. */
export function writeAtomic(file: string, text: string): void {
  const draft = `${file}.${randomBytes(4).toString('hex')}.tmp`
  try {
    mkdirSync(dirname(file), { recursive: true })
    try {
      writeFileSync(draft, text)
      renameSync(draft, file)
    } finally {
      rmSync(draft, { force: true })
    }
  } catch (error) {
    throw new InputError(
      file,
      `it cannot be written: ${(error as Error).message}`,
      'check the path, its permissions and the free space',
    )
  }
}
