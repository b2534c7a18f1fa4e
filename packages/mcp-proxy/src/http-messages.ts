import type { IncomingMessage } from 'node:http'
import { readWholeBody } from '@dsh-chaos/http-body/internal'
import { createParser } from 'eventsource-parser'
import { lineBatches, TooLarge } from './lines.ts'
import { MAX_MESSAGE_BYTES } from './messages.ts'

export async function readMessage(message: IncomingMessage): Promise<Buffer> {
  const bytes = await readWholeBody(message, MAX_MESSAGE_BYTES)
  if (!bytes) throw new TooLarge()
  return bytes
}

export const isEventStream = ({ headers }: IncomingMessage): boolean =>
  headers['content-type']?.startsWith('text/event-stream') ?? false

/** Yields each server-sent event with the bytes that it came as, which a parser would not keep. */
export async function* readEvents(stream: IncomingMessage): AsyncGenerator<{ bytes: Buffer; data: string }> {
  let held: Buffer[] = []
  let size = 0
  let data = ''
  const parser = createParser({ onEvent: (event) => (data = event.data) })
  for await (const lines of lineBatches(stream)) {
    for (const line of lines) {
      held.push(line)
      if ((size += line.length) > MAX_MESSAGE_BYTES) throw new TooLarge()
      if (line.length > 2 || line.toString().trim() !== '') continue
      const bytes = Buffer.concat(held)
      parser.feed(bytes.toString())
      yield { bytes, data }
      ;[held, size, data] = [[], 0, '']
    }
  }
}
