import type { ClientRequest, IncomingMessage, OutgoingMessage } from 'node:http'
import type { Readable } from 'node:stream'
import { brotliDecompressSync, unzipSync } from 'node:zlib'

/** What has been read of a body, and unless that is all of it, the paused stream that has the rest. */
export interface Body {
  bytes: Buffer
  rest?: Readable
  /** Names and values by turns. With a `rest`, they are still to come. */
  trailers?: string[]
}

export const EMPTY = Buffer.alloc(0)

const trailersOf = (stream: Readable): string[] | undefined => (stream as IncomingMessage).rawTrailers

export const streamed = (rest: Readable): Body => ({ bytes: EMPTY, rest })

/** Reads until the stream ends, has given more than `most` bytes, or `withinMs` have passed. It rejects if that breaks off. */
export function readBody(stream: Readable, most: number, withinMs?: number): Promise<Body> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    let size = 0
    const timer = withinMs === undefined ? undefined : setTimeout(stop, withinMs, stream)
    function stop(rest?: Readable): void {
      clearTimeout(timer)
      stream.off('data', keep).off('end', stop).off('close', broken)
      resolve({
        bytes: chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks),
        rest: rest?.pause(),
        trailers: trailersOf(stream),
      })
    }
    function keep(chunk: Buffer): void {
      chunks.push(chunk)
      if ((size += chunk.length) > most) stop(stream)
    }
    function broken(): void {
      clearTimeout(timer)
      reject(new Error('the body broke off'))
    }
    if (stream.destroyed) broken()
    else stream.on('data', keep).on('end', stop).on('close', broken)
  })
}

/** Sends a body on as it comes. If it breaks off, so does the copy. */
export function sendBody({ bytes, rest, trailers }: Body, to: OutgoingMessage): void {
  function addTrailers(all: string[] = []): void {
    if (all.length > 0)
      to.addTrailers(all.flatMap((name, at): [string, string][] => (at % 2 ? [] : [[name, all[at + 1]!]])))
  }
  if (!rest) return (addTrailers(trailers), void to.end(bytes))
  rest.on('end', () => addTrailers(trailersOf(rest)))
  if (rest.destroyed && !rest.readableEnded) return void to.destroy()
  if (bytes.length > 0) to.write(bytes)
  else if (rest.readableLength === 0) to.flushHeaders()
  rest.on('close', () => rest.readableEnded || to.destroy()).pipe(to)
}

/** Undefined past `most` bytes. The rest is then read and dropped, so that the sender gets to hear why. */
export async function readWholeBody(message: IncomingMessage, most: number): Promise<Buffer | undefined> {
  if (Number(message.headers['content-length']) > most) return void message.resume()
  const { bytes, rest } = await readBody(message, most)
  return rest ? void rest.resume() : bytes
}

/** Sends a request's body, and settles with the head of its reply. `cancelled` closes its connection. */
export function forward(outgoing: ClientRequest, body: Body, cancelled?: AbortSignal): Promise<IncomingMessage> {
  // A request's own option `signal` would also raise an error on a socket that has gone back to the pool.
  const cancel = (): void => void outgoing.destroy()
  cancelled?.addEventListener('abort', cancel)
  outgoing.on('close', () => cancelled?.removeEventListener('abort', cancel))
  return new Promise((resolve, reject) => {
    // By the next tick, a small reply has all been parsed.
    outgoing.on('error', reject).on('response', (incoming) => process.nextTick(resolve, incoming))
    sendBody(body, outgoing)
  })
}

/** Throws for an unknown encoding, for damaged bytes, and past `most` bytes. */
export function decompress(bytes: Buffer, encoding: string | undefined, most: number): Buffer {
  if (!encoding || encoding === 'identity') return bytes
  if (!/^((x-)?gzip|deflate|br)$/i.test(encoding)) throw new Error(`it is compressed with ${encoding.slice(0, 20)}`)
  return (/^br$/i.test(encoding) ? brotliDecompressSync : unzipSync)(bytes, { maxOutputLength: most })
}
