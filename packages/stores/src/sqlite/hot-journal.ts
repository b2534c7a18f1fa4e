// SQLite undoes a write that a kill cut short when it next opens the database. node-sqlite3-wasm never does: it takes
// its own lock for that of a writer. The format is section 3 of https://sqlite.org/fileformat2.html.
import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs'

const MAGIC = 'd9d505f920a163d7'

/** Puts back into `database` the pages that its rollback journal has saved, and its former size. */
export function rollBack(database: string, journal: Buffer): void {
  const hasHeader = (at: number): boolean => journal.length >= at + 28 && journal.toString('hex', at, at + 8) === MAGIC
  if (!hasHeader(0)) return
  const pages = journal.readUInt32BE(16)
  const sectorSize = journal.readUInt32BE(20)
  const pageSize = journal.readUInt32BE(24)
  const descriptor = openSync(database, 'r+')
  try {
    for (let at = 0; hasHeader(at); at = Math.ceil(at / sectorSize) * sectorSize) {
      let left = journal.readUInt32BE(at + 8)
      // Each record is a page's number, the page and a checksum.
      for (at += sectorSize; left > 0 && at + pageSize + 8 <= journal.length; at += pageSize + 8, left--)
        writeSync(descriptor, journal, at + 4, pageSize, (journal.readUInt32BE(at) - 1) * pageSize)
    }
    ftruncateSync(descriptor, pages * pageSize)
  } finally {
    closeSync(descriptor)
  }
}
