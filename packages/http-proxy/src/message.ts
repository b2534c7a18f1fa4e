import type { Body } from '@dsh-chaos/http-body/internal'
import type { FixedReply } from '@dsh-chaos/report-schema/internal'

/** Names and values by turns, in the order and the case in which they were sent. */
export type Headers = string[]

export interface HttpRequest {
  method: string
  /** With its query. */
  path: string
  headers: Headers
  body: Body
}

export interface HttpReply {
  status: number
  statusText?: string
  headers: Headers
  body: Body
}

export function getHeader({ headers }: { headers: Headers }, name: string): string | undefined {
  for (let at = 0; at < headers.length; at += 2) {
    if (headers[at]!.length === name.length && headers[at]!.toLowerCase() === name) return headers[at + 1]
  }
  return undefined
}

export const without = (headers: Headers, names: RegExp): Headers =>
  headers.filter((_, at) => !names.test(headers[at - (at % 2)]!))

export const replaced = (headers: Headers, name: string, change: (value: string) => string): Headers =>
  headers.map((value, at) => (at % 2 === 1 && headers[at - 1]!.toLowerCase() === name ? change(value) : value))

export const isEventStream = (reply: HttpReply): boolean =>
  getHeader(reply, 'content-type')?.startsWith('text/event-stream') ?? false

/** A reply with this text as its body, and the length to match. */
export function textReply(status: number, headers: Headers, text: string): HttpReply {
  const bytes = Buffer.from(text)
  const own = without(headers, /^(content-(length|encoding|md5)|transfer-encoding)$/i)
  return { status, headers: [...own, 'Content-Length', String(bytes.length)], body: { bytes } }
}

export function fixedReply({ status = 200, headers = {}, json, text = '' }: Omit<FixedReply, 'request'>): HttpReply {
  const own = Object.entries(headers).flat()
  if (json === undefined) return textReply(status, own, text)
  const type = getHeader({ headers: own }, 'content-type') ? [] : ['Content-Type', 'application/json']
  return textReply(status, [...type, ...own], JSON.stringify(json))
}

/** Without those that are only about one connection. */
export function endToEnd(headers: Headers): Headers {
  const named = [
    'connection',
    'keep-alive',
    ...(getHeader({ headers }, 'connection') ?? '').toLowerCase().split(/\s*,\s*/),
  ]
  return headers.filter((_, at) => !named.includes(headers[at - (at % 2)]!.toLowerCase()))
}

/** The same request, with another body. */
export function withJson(request: HttpRequest, value: unknown): HttpRequest {
  const { headers, body } = textReply(0, request.headers, JSON.stringify(value))
  return { ...request, headers, body }
}
