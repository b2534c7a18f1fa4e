// Asks the real provider, in the agent's own protocol. What no fault touches reaches the agent as it came.
import type { IncomingHttpHeaders, ServerResponse } from 'node:http'
import { parseJson, cut } from '@dsh-chaos/core/internal'
import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { isLive, type ApiError, type LiveProtocol, type Reply, type SentResult } from './protocols/protocol.ts'
import { sendJson } from './send.ts'
import type { Exchange, Incoming } from './server.ts'

export interface Provider {
  url: string
  /** In place of the one that the agent asks for. */
  model?: string
  key?: string
}

export type Relayed = ({ reply: Reply } | { failure: ApiError; retryAfterMs?: number }) & {
  /** Sends the agent what it has not had yet of the provider's own bytes, with these arguments for the reply's calls. */
  finish?(args?: string[]): void
}

type Live<Asked> = Asked & { protocol: LiveProtocol }

/** How much of a reply goes to the agent as it comes. `text` ends at its first call. */
export type Passing = 'all' | 'text' | 'none'

/** These choose features of the API. All others describe the agent's connection to us. */
const PASSED_ON = /^(anthropic-(version|beta)|openai-beta|user-agent)$/
const OF_THE_HOP = /^(connection|keep-alive|transfer-encoding|content-(length|encoding)|set-cookie|alt-svc)$/
const TOO_LONG = /context.(length|size|window)|prompt is too long|input token count/i

function eventsIn(text: string): EventSourceMessage[] {
  const events: EventSourceMessage[] = []
  createParser({ onEvent: (event) => events.push(event) }).feed(`${text}\n\n`)
  return events
}

const valuesOf = (events: EventSourceMessage[]): unknown[] => events.map(({ data }) => parseJson(data))

function withArguments(text: string, isStream: boolean, protocol: LiveProtocol, args: string[]): string {
  const events = isStream ? eventsIn(text) : [{ data: text }]
  const values = valuesOf(events)
  protocol.replaceArguments(values.filter(Boolean), (nth) => args[nth]!)
  if (!isStream) return JSON.stringify(values[0])
  const write = ({ event, data }: EventSourceMessage, at: number): string =>
    `${event ? `event: ${event}\n` : ''}data: ${values[at] ? JSON.stringify(values[at]) : data}\n\n`
  return events.map(write).join('')
}

function failureOf(status: number, text: string): ApiError {
  const { error } = Object([parseJson(text)].flat()[0]) as { error?: { message?: unknown } }
  const message = cut(typeof error?.message === 'string' ? error.message : text, 500)
  return { status, message, code: status < 429 && TOO_LONG.test(text) ? 'CONTEXT_WINDOW_EXCEEDED' : undefined }
}

const masked = (text: string, key?: string): string => (key ? text.replaceAll(key, '[masked]') : text)

function noReply(error: unknown, key?: string): ApiError {
  const { message } = ((error as Error).cause ?? error) as Error
  return { status: 502, message: masked(`The provider gave no whole reply: ${message}`, key) }
}

const passedOn = (headers: IncomingHttpHeaders): Record<string, string> =>
  Object.fromEntries(
    Object.entries(headers).flatMap(([name, value]) => (PASSED_ON.test(name) ? [[name, String(value)]] : [])),
  )

function send(
  { url, key }: Provider,
  { protocol, path, query, headers, closed, body }: Live<Incoming>,
): Promise<Response> {
  const base = url.replace(/\/+$/, '')
  const version = protocol.version && !base.endsWith(protocol.version) ? protocol.version : ''
  return fetch(base + version + path + query, {
    method: 'POST',
    signal: closed,
    // The key must not follow a redirect to another host.
    redirect: 'error',
    headers: { ...passedOn(headers), ...(key && protocol.keyHeaders(key)), 'content-type': 'application/json' },
    body: JSON.stringify(body),
  })
}

function withHeadOf({ status, headers }: Response, to: ServerResponse): ServerResponse {
  if (to.headersSent) return to
  return to.writeHead(status, Object.fromEntries([...headers].filter(([name]) => !OF_THE_HOP.test(name))))
}

/** Relays a request that is not for a reply, such as one for embeddings. Gives why it failed, if it did. */
export async function relayOther(provider: Provider, incoming: Incoming): Promise<ApiError | undefined> {
  const { response: to, protocol } = incoming
  try {
    const from = await send(provider, incoming as Live<Incoming>)
    const text = from.ok ? await from.text() : masked(await from.text(), provider.key)
    withHeadOf(from, to).end(text)
    return from.ok ? undefined : failureOf(from.status, text)
  } catch (error) {
    const failure = noReply(error, provider.key)
    sendJson(to, failure.status, protocol.writeError(failure))
    return failure
  }
}

async function refusal(from: Response, to: ServerResponse, key?: string): Promise<Relayed> {
  const text = masked(await from.text(), key)
  const retryAfterMs = 1000 * Number(from.headers.get('retry-after')) || undefined
  return { failure: failureOf(from.status, text), retryAfterMs, finish: () => withHeadOf(from, to).end(text) }
}

async function follow(from: Response, exchange: Live<Exchange>, passing: Passing, key?: string): Promise<Relayed> {
  const { protocol, request, response: to } = exchange
  const isStream = !!from.headers.get('content-type')?.includes('event-stream')
  let text = ''
  let held = ''
  let passes = isStream && passing !== 'none'
  let broke: unknown
  if (passes) withHeadOf(from, to).flushHeaders()
  try {
    for await (const part of from.body!.pipeThrough(new TextDecoderStream())) {
      text += part
      held += part
      if (!passes) continue
      const ready = passing === 'all' ? [held] : (held.match(/[^]*?\r?\n\r?\n/gy) ?? [])
      for (const event of ready) {
        passes &&= passing === 'all' || !protocol.callStart.test(event)
        if (!passes) break
        to.write(event)
        held = held.slice(event.length)
      }
    }
  } catch (error) {
    // An agent may leave as soon as it has the last event.
    broke = error
  }
  function finish(args?: string[]): void {
    const rest = args ? withArguments(held, isStream, protocol, args) : held
    if (broke) withHeadOf(from, to).write(rest, () => to.destroy())
    else withHeadOf(from, to).end(rest)
  }
  const events = isStream ? valuesOf(eventsIn(text)).filter(Boolean) : [parseJson(text)]
  try {
    return {
      reply: isStream ? protocol.readStream(events, request) : protocol.readBody(JSON.parse(text), request),
      finish,
    }
  } catch (error) {
    const said = events.find((event) => Object(event).error)
    return { failure: said ? failureOf(502, masked(JSON.stringify(said), key)) : noReply(broke ?? error, key), finish }
  }
}

/** Relays a request for a reply, with these results in place of its own. It settles when the reply is whole. */
export async function relay(
  provider: Provider,
  given: Exchange,
  results: ReadonlyMap<string, SentResult>,
  passing: Passing,
): Promise<Relayed> {
  const { protocol, path, request, response } = given
  if (!isLive(protocol))
    return {
      failure: {
        status: 400,
        message: `${protocol.name} is served only from a script. Write one, or use another API.`,
      },
    }
  const exchange = { ...given, protocol }
  const body = protocol.replaceResults(given.body, results)
  const { model = request.model, key } = provider
  const named = protocol.pathFor ? { path: protocol.pathFor(path, model), body } : { body: { ...body, model } }
  try {
    const from = await send(provider, { ...exchange, ...named })
    return await (from.ok ? follow(from, exchange, passing, key) : refusal(from, response, key))
  } catch (error) {
    return { failure: noReply(error, key) }
  }
}
