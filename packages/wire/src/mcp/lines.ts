import type { Readable, Writable } from 'node:stream'
import { MAX_MESSAGE_BYTES, TOO_LARGE } from './messages.ts'

const NEWLINE = 0x0a

export class TooLarge extends Error {
  constructor() {
    super(TOO_LARGE)
  }
}

/** Yields the lines that each chunk completes, as the bytes that they are, with their line ends. */
export async function* lineBatches(input: Readable): AsyncGenerator<Buffer[]> {
  let held: Buffer[] = []
  let size = 0
  // The other direction of a socket must stay open when this one ends.
  for await (const chunk of input.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    const lines: Buffer[] = []
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length
      held.push(chunk.subarray(start, end))
      size += end - start
      if (size > MAX_MESSAGE_BYTES) throw new TooLarge()
      if (chunk[end - 1] === NEWLINE) {
        lines.push(held.length === 1 ? held[0]! : Buffer.concat(held))
        held = []
        size = 0
      }
      start = end
    }
    if (lines.length > 0) yield lines
  }
  if (size > 0) yield [Buffer.concat(held)]
}

/** Waits until a stream takes more, or is closed. */
export function hasRoom(output: Writable): Promise<void> {
  return new Promise((resolve) => {
    if (!output.writableNeedDrain) return resolve()
    const done = (): void => {
      output.off('drain', done).off('close', done)
      resolve()
    }
    output.on('drain', done).on('close', done)
  })
}
