import type { Readable, Writable } from 'node:stream'
import { brotliDecompressSync, unzipSync } from 'node:zlib'

/** The most of one body that is ever held in memory. */
export const MAX_BODY_MIB = 16
export const MAX_BODY_BYTES = MAX_BODY_MIB * 2 ** 20

/** What has been read of a body, and unless that is all of it, the paused stream that has the rest. */
export interface Body {
  bytes: Buffer
  rest?: Readable
}

export const EMPTY = Buffer.alloc(0)

/** Reads until the stream ends, has given more than `most` bytes, or `withinMs` have passed. It rejects if that breaks off. */
export function readBody(stream: Readable, most: number, withinMs?: number): Promise<Body> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    let size = 0
    const timer = withinMs === undefined ? undefined : setTimeout(stop, withinMs, stream)
    function stop(rest?: Readable): void {
      clearTimeout(timer)
      stream.off('data', keep).off('end', stop).off('close', broken)
      resolve({ bytes: chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks), rest: rest?.pause() })
    }
    function keep(chunk: Buffer): void {
      chunks.push(chunk)
      if ((size += chunk.length) > most) stop(stream)
    }
    function broken(): void {
      clearTimeout(timer)
      reject(new Error('the body broke off'))
    }
    stream.on('data', keep).on('end', stop).on('close', broken)
  })
}

/** Sends a body on as it comes. If it breaks off, so does the copy. */
export function sendBody({ bytes, rest }: Body, to: Writable & { flushHeaders(): void }): void {
  if (!rest) return void to.end(bytes)
  if (rest.destroyed && !rest.readableEnded) return void to.destroy()
  if (bytes.length > 0) to.write(bytes)
  else if (rest.readableLength === 0) to.flushHeaders()
  rest.on('close', () => rest.readableEnded || to.destroy()).pipe(to)
}

function inflate(bytes: Buffer, encoding: string): Buffer | undefined {
  if (encoding === 'identity') return bytes
  try {
    return (encoding === 'br' ? brotliDecompressSync : unzipSync)(bytes, { maxOutputLength: MAX_BODY_BYTES })
  } catch {
    return undefined
  }
}

const utf8 = new TextDecoder('utf-8', { fatal: true })

/** Undefined unless the body is whole, and is text. */
export function textOf({ bytes, rest }: Body, encoding = 'identity'): string | undefined {
  const plain = rest ? undefined : inflate(bytes, encoding)
  try {
    return plain && utf8.decode(plain)
  } catch {
    return undefined
  }
}

/** The object or list that the text spells as JSON, or else the text. */
export function valueOf(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text
  } catch {
    return text
  }
}
