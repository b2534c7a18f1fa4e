import type { IncomingMessage } from 'node:http'
import { lineBatches, TooLarge } from './lines.ts'
import { MAX_MESSAGE_BYTES } from './messages.ts'

export async function readBody(message: IncomingMessage): Promise<Buffer> {
  if (Number(message.headers['content-length']) > MAX_MESSAGE_BYTES) throw new TooLarge()
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of message.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_MESSAGE_BYTES) throw new TooLarge()
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

export const isEventStream = ({ headers }: IncomingMessage): boolean =>
  headers['content-type']?.startsWith('text/event-stream') ?? false

/** Yields each server-sent event with the bytes that it came as, which a parser would not keep. */
export async function* readEvents(stream: IncomingMessage): AsyncGenerator<{ bytes: Buffer; data: string }> {
  let held: Buffer[] = []
  let size = 0
  for await (const lines of lineBatches(stream)) {
    for (const line of lines) {
      held.push(line)
      if ((size += line.length) > MAX_MESSAGE_BYTES) throw new TooLarge()
      if (line.length > 2 || line.toString().trim() !== '') continue
      const fields = held.map(String).filter((field) => field.startsWith('data:'))
      const data = fields.map((field) => field.slice('data:'.length)).join('')
      yield { bytes: Buffer.concat(held), data: data.trim() }
      held = []
      size = 0
    }
  }
}
