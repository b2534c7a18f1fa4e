import type { Readable, Writable } from 'node:stream'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { parseJson } from '@dsh-chaos/core/internal'
import type { Sending } from './attempt.ts'
import { pump } from './lines.ts'
import {
  asMessage,
  cancellation,
  cancelledBy,
  hidesToolCall,
  isResponse,
  isToolCall,
  resent,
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

/** Joins a client on stdio to a server, until the server's end closes. Only tool calls are touched. */
export async function relay(client: Client, upstream: Upstream, route: Route): Promise<void> {
  const open = new Map<unknown, { caller: AbortController; done: Promise<void> }>()
  const awaited = new Map<Id, (reply?: Message, line?: Buffer) => void>()
  const listings = new Set<unknown>()
  /** One for each call whose work has yet to land. */
  const late: Promise<unknown>[] = []
  let connected = true
  let expired = false
  let repeats = 0

  async function intercept(request: ToolCall, line: Buffer, caller: AbortSignal): Promise<void> {
    let real: { reply?: Message; line?: Buffer } = {}
    const send = (signal: AbortSignal, { repeat, args }: Sending): Promise<Message | undefined> =>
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
        upstream.input.write(repeat || args ? toLine(resent(request, id, args)) : line)
      })
    const reply = await route.call(request, caller, {
      send,
      detach: () => route.keepOpen(late, () => send(new AbortController().signal, { repeat: true })),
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
    const cancelled = open.get(cancelledBy(message))
    cancelled?.caller.abort()
    if (isToolCall(message)) return begin(message, line)
    upstream.input.write(line)
    return cancelled !== undefined
  }

  function begin(message: ToolCall, line: Buffer): true {
    const caller = new AbortController()
    const done = intercept(message, line, caller.signal).finally(() => open.delete(message.id))
    open.set(message.id, { caller, done })
    return true
  }

  function fromServer(line: Buffer): boolean {
    const message = asMessage(parseJson(line))
    if (isResponse(message)) {
      if (message.result) route.answered()
      if (listings.delete(message.id)) route.listed(message)
      const deliver = awaited.get(message.id)
      awaited.delete(message.id)
      if (deliver) {
        deliver(message, line)
        return true
      }
    }
    if (client.output.writable) client.output.write(line)
    return false
  }

  async function broke(error: unknown): Promise<void> {
    route.problem((error as Error).message)
    await upstream.kill()
  }

  const allCalls = (): Promise<unknown> => Promise.all([...open.values()].map(({ done }) => done))

  async function hangUp(): Promise<void> {
    await within(HANG_UP_GRACE_MS, allCalls())
    // The client must not have to wait for that work, and the server must outlive it.
    if (late.length > 0) client.output.end()
    await Promise.all(late)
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
