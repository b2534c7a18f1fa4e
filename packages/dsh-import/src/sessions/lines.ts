import { createReadStream } from 'node:fs'
import { Readable } from 'node:stream'
import { InputError } from '@dsh-chaos/core/internal'
import { unreadable } from '@dsh-chaos/scenario/internal'
import { Decompress } from 'fzstd'

const MAX_LINE = 32 * 1024 * 1024
/** Small, since a few compressed bytes can stand for megabytes. */
const ZSTD_STEP = 256

/** The file's bytes. A zstd file is many frames in a row; `onCut` is called if the last is not whole. */
async function* bytesOf(file: string, onCut: () => void): AsyncGenerator<Uint8Array> {
  const out: Uint8Array[] = []
  let zstd: Decompress | false | undefined
  try {
    for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
      if (zstd === undefined && chunk[0] === 0x1f && chunk[1] === 0x8b) {
        throw new InputError(file, 'this file is compressed with gzip', 'unpack it first')
      }
      zstd ??= chunk.length >= 4 && chunk.readUInt32LE() === 0xfd2fb528 && new Decompress((data) => out.push(data))
      if (!zstd) yield chunk
      for (let at = 0; zstd && at < chunk.length; at += ZSTD_STEP) {
        zstd.push(chunk.subarray(at, at + ZSTD_STEP))
        yield* out.splice(0)
      }
    }
    if (zstd) zstd.push(new Uint8Array(), true)
  } catch (error) {
    if (error instanceof InputError) throw error
    if (!zstd) throw unreadable(file, error)
    onCut()
  }
  yield* out
}

/** Streams a log's lines. One that is too long to hold is given as its start, which then fails to parse. */
export async function* linesOf(file: string, onCut: () => void): AsyncGenerator<string> {
  // Loaded late, since its tables are large and only `import` needs them.
  const { DecodeStream } = await import('encoding-sniffer')
  const decoder = new DecodeStream({ transportLayerEncodingLabel: 'utf-8' })
  let pending = ''
  for await (const text of Readable.from(bytesOf(file, onCut)).compose<Readable>(decoder)) {
    const [first = '', ...rest] = String(text).split(/\r\n?|\n/)
    if (pending.length < MAX_LINE) pending += first
    for (const next of rest) {
      if (pending) yield pending
      pending = next
    }
  }
  if (pending) yield pending
}
