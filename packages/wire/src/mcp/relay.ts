import type { Readable, Writable } from 'node:stream'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { hasRoom, lineBatches, TooLarge } from './lines.ts'
import {
  asMessage,
  cancellation,
  cancelledBy,
  hidesToolCall,
  isResponse,
  isToolCall,
  parseJson,
  sessionNotFound,
  toLine,
  type Id,
  type Message,
  type ToolCall,
} from './messages.ts'
import { BATCHED, type Route } from './route.ts'
import type { Upstream } from './upstream.ts'
import { within } from './within.ts'

/** How long a client's open calls may take after it has closed its end. */
const HANG_UP_GRACE_MS = 1000

export interface Client {
  input: Readable
  output: Writable
}

/** Handles lines in order. A line that starts other work gives that work its turn before the next line. */
async function pump(from: Readable, to: Writable, take: (line: Buffer) => boolean): Promise<void> {
  for await (const lines of lineBatches(from)) {
    for (const line of lines) {
      if (take(line)) await yieldToEventLoop()
      else to.write(line)
    }
    if (to.writableNeedDrain) await hasRoom(to)
  }
}

/** Joins a client on stdio to a server, until the server's end closes. Only tool calls are touched. */
export async function relay(client: Client, upstream: Upstream, route: Route): Promise<void> {
  const open = new Map<unknown, { caller: AbortController; done: Promise<void> }>()
  const awaited = new Map<Id, (reply?: Message, line?: Buffer) => void>()
  const listings = new Set<unknown>()
  let [connected, expired, repeats] = [true, false, 0]

  async function stage(request: ToolCall, line: Buffer, caller: AbortSignal): Promise<void> {
    let real: { reply?: Message; line?: Buffer } = {}
    const send = (signal: AbortSignal, repeat: boolean): Promise<Message | undefined> =>
      new Promise((resolve) => {
        if (!connected) return resolve(undefined)
        const id = repeat ? `${request.id}/repeat-${++repeats}` : request.id
        const cancel = (): void => {
          // The client's own cancellation is passed on as it came.
          if (!caller.aborted) upstream.input.write(toLine(cancellation(id)))
          resolve(undefined)
        }
        signal.addEventListener('abort', cancel)
        awaited.set(id, (reply, replyLine) => {
          signal.removeEventListener('abort', cancel)
          if (caller.aborted && replyLine && !repeat) client.output.write(replyLine)
          real = repeat ? {} : { reply, line: replyLine }
          resolve(reply)
        })
        upstream.input.write(repeat ? toLine({ ...request, id }) : line)
      })
    const reply = await route.call(request, caller, {
      send,
      fillDisk: upstream.fillDisk,
      async disconnect() {
        connected = false
        await upstream.kill()
      },
      expire: upstream.hasSession?.() ? () => void (expired = true) : undefined,
    })
    if (!connected || caller.aborted) return
    if (reply && reply === real.reply) client.output.write(real.line)
    else if (reply || expired) client.output.write(toLine(reply ?? sessionNotFound(request.id)))
  }

  function fromClient(line: Buffer): boolean {
    const value = parseJson(line)
    const message = asMessage(value)
    if (message.method === 'initialize') expired = false
    if (expired) {
      if (message.method && message.id !== undefined) client.output.write(toLine(sessionNotFound(message.id)))
      return true
    }
    if (hidesToolCall(value)) route.problem(BATCHED)
    if (message.method === 'tools/list') listings.add(message.id)
    open.get(cancelledBy(message))?.caller.abort()
    if (!isToolCall(message)) return false
    const caller = new AbortController()
    const done = stage(message, line, caller.signal).finally(() => open.delete(message.id))
    open.set(message.id, { caller, done })
    return true
  }

  function fromServer(line: Buffer): boolean {
    const message = asMessage(parseJson(line))
    if (!isResponse(message)) return false
    if (message.result) route.answered()
    if (listings.delete(message.id)) route.listed(message)
    const deliver = awaited.get(message.id)
    awaited.delete(message.id)
    deliver?.(message, line)
    return deliver !== undefined
  }

  async function broke(error: unknown): Promise<void> {
    if (!(error instanceof TooLarge)) return
    route.problem(error.message)
    await upstream.kill()
  }

  const allCalls = (): Promise<unknown> => Promise.all([...open.values()].map(({ done }) => done))

  async function hangUp(): Promise<void> {
    await within(HANG_UP_GRACE_MS, allCalls())
    upstream.input.end()
  }

  void pump(client.input, upstream.input, fromClient).catch(broke).then(hangUp)
  await pump(upstream.output, client.output, fromServer).catch(broke)
  connected = false
  for (const deliver of awaited.values()) deliver()
  await yieldToEventLoop()
  for (const { caller } of open.values()) caller.abort()
  await allCalls()
}
