import type { Body } from '@dsh-chaos/http-body/internal'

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

export const jsonReply = (status: number, value: unknown, headers: Headers = []): HttpReply =>
  textReply(
    status,
    getHeader({ headers }, 'content-type') ? headers : ['Content-Type', 'application/json', ...headers],
    JSON.stringify(value),
  )

/** The same request, with another body. */
export function withJson(request: HttpRequest, value: unknown): HttpRequest {
  const { headers, body } = textReply(0, request.headers, JSON.stringify(value))
  return { ...request, headers, body }
}
