import { createParser } from 'eventsource-parser'
import type { ApiError, Fields, Reply } from './protocols/protocol.ts'
import type { Exchange } from './server.ts'

export interface Provider {
  url: string
  /** In place of the one that the agent asks for. */
  model?: string
  key?: string
}

export type Relayed = { reply: Reply } | { failure: ApiError; retryAfterMs?: number }

/** These choose features of the API. All others describe the agent's connection to us. */
const PASSED_ON = /^(anthropic-(version|beta)|openai-beta|user-agent)$/

function eventsIn(text: string): unknown[] {
  const events: unknown[] = []
  createParser({ onEvent: ({ data }) => data === '[DONE]' || events.push(JSON.parse(data)) }).feed(`${text}\n\n`)
  return events
}

function failureOf(status: number, text: string): ApiError {
  try {
    const { message, code } = (JSON.parse(text) as { error: { message: string; code?: string } }).error
    return {
      status,
      message: String(message),
      code: code === 'context_length_exceeded' ? 'CONTEXT_WINDOW_EXCEEDED' : undefined,
    }
  } catch {
    return { status, message: text.slice(0, 500) }
  }
}

/** Asks the real provider, in the agent's own protocol, and waits for the whole reply. */
export async function relay({ url, model, key }: Provider, exchange: Exchange, body: Fields): Promise<Relayed> {
  const { protocol, headers, closed, request } = exchange
  const masked = (text: string): string => (key ? text.replaceAll(key, '[masked]') : text)
  const base = url.replace(/\/+$/, '')
  const version = protocol.version && !base.endsWith(protocol.version) ? protocol.version : ''
  const wantsUsage = request.stream && protocol.path === '/chat/completions'
  try {
    const response = await fetch(base + version + protocol.path, {
      method: 'POST',
      signal: closed,
      // The key must not follow a redirect to another host.
      redirect: 'error',
      headers: {
        ...Object.fromEntries(Object.entries(headers).filter(([name]) => PASSED_ON.test(name))),
        ...(key && protocol.keyHeaders(key)),
        'content-type': 'application/json',
      },
      body: JSON.stringify({
        ...body,
        model: model ?? body.model,
        ...(wantsUsage && { stream_options: { include_usage: true } }),
      }),
    })
    const text = masked(await response.text())
    if (!response.ok) {
      const retryAfterMs = 1000 * Number(response.headers.get('retry-after')) || undefined
      return { failure: failureOf(response.status, text), retryAfterMs }
    }
    const streamed = response.headers.get('content-type')?.includes('event-stream')
    return { reply: streamed ? protocol.readStream(eventsIn(text)) : protocol.readBody(JSON.parse(text)) }
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error
    return { failure: { status: 502, message: masked(`The provider gave no whole reply: ${message}`) } }
  }
}
