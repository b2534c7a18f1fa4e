import type { Readable, Writable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { MAX_MESSAGE_BYTES, TOO_LARGE } from './messages.ts'

const NEWLINE = 0x0a

export class TooLarge extends Error {
  constructor() {
    super(TOO_LARGE)
  }
}

/** Gives the lines that each chunk completes, as the bytes that they are, with their line ends. No chunk means the end. */
function lineSplitter(): (chunk?: Buffer) => Buffer[] {
  let held: Buffer[] = []
  let size = 0
  return (chunk) => {
    if (!chunk) return size > 0 ? [Buffer.concat(held)] : []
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
    return lines
  }
}

export async function* lineBatches(input: Readable): AsyncGenerator<Buffer[]> {
  const split = lineSplitter()
  // The other direction of a socket must stay open when this one ends.
  for await (const chunk of input.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) yield split(chunk)
  yield split()
}

/**
 * Hands each line to `take`, no faster than `to` has room. If `take` says that it has started other work, that work has
 * its turn before the next line. It listens to the stream, since to iterate over it slows each small message.
 * A stream that breaks has ended; only a line that is too large, or that `take` throws on, is an error.
 */
export async function pump(from: Readable, to: Writable, take: (line: Buffer) => boolean): Promise<void> {
  const split = lineSplitter()
  const failure = new AbortController()
  let isTurnOver = true
  let backlog: Promise<void> | undefined

  function fail(error: unknown): void {
    from.off('data', read).pause()
    failure.abort(error)
  }

  function pass(line: Buffer): void {
    if (!take(line)) return
    isTurnOver = false
    setImmediate(() => (isTurnOver = true))
  }

  async function passInTurns(lines: Buffer[]): Promise<void> {
    from.pause()
    for (const line of lines) {
      if (!isTurnOver) await yieldToEventLoop()
      pass(line)
    }
    await hasRoom(to)
    from.resume()
  }

  function read(chunk: Buffer): void {
    try {
      const lines = split(chunk)
      if (lines.length === 1 && isTurnOver && !to.writableNeedDrain) pass(lines[0]!)
      else if (lines.length > 0) backlog = passInTurns(lines).catch(fail)
    } catch (error) {
      fail(error)
    }
  }

  await finished(from.on('data', read), { writable: false, signal: failure.signal }).catch(() => {})
  await backlog
  failure.signal.throwIfAborted()
  await passInTurns(split())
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
