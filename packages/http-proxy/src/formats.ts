// What a service's replies look like, so that an injected error looks like one of its own.
import { isRecord, mapStrings, type Outcome, type ReplyFormat } from '@dsh-chaos/core/internal'
import { readContent } from './content.ts'
import { fixedReply, getHeader, type HttpReply, type HttpRequest } from './message.ts'
import { findOperation } from './operation.ts'

/** `ok` and `success` are JSON with that flag. */
export type Style = 'json' | 'ok' | 'success' | 'xml' | 'text'

type Failure = Extract<Outcome, { ok: false }> & { status: number }
type ErrorBody = Parameters<typeof fixedReply>[0]

/** AWS's clients go by these to decide on a retry. */
const AWS_CODES: Record<number, string> = {
  401: 'InvalidClientTokenId',
  403: 'AccessDenied',
  429: 'Throttling',
  500: 'InternalFailure',
}

export function styleOf(reply: HttpReply): Style {
  const type = getHeader(reply, 'content-type') ?? ''
  if (!/json/.test(type)) return /xml/.test(type) ? 'xml' : 'text'
  const content = readContent(reply)
  return (['ok', 'success'] as const).find((flag) => isRecord(content) && content[flag] === true) ?? 'json'
}

export function formatOf(style: Style, protocol: string | undefined): ReplyFormat | undefined {
  if (style === 'xml' || style === 'text') return undefined
  return style !== 'json' || protocol === 'graphql' || protocol === 'rpc' ? 'refusable' : 'json'
}

function errorBody(request: HttpRequest, style: Style | undefined, { status, message }: Failure): ErrorBody {
  const content = readContent(request)
  const protocol = findOperation(request, content)?.protocol
  const code = AWS_CODES[status] ?? (status < 500 ? 'InvalidRequest' : 'ServiceUnavailable')
  if (getHeader(request, 'x-amz-target')) return { json: { __type: code, message } }
  if (protocol === 'graphql') return { json: { data: null, errors: [{ message }] } }
  if (protocol === 'rpc')
    return { json: { jsonrpc: '2.0', id: (content as { id?: unknown }).id ?? null, error: { code: -32_603, message } } }
  if (protocol === 'aws' || style === 'xml') {
    const escaped = message.replace(/[<>&]/g, (char) => `&#${char.charCodeAt(0)};`)
    const error = `<Error><Code>${code}</Code><Message>${escaped}</Message></Error>`
    return {
      headers: { 'Content-Type': 'text/xml' },
      text: protocol ? `<ErrorResponse>${error}</ErrorResponse>` : error,
    }
  }
  if (style === 'ok' || style === 'success') return { json: { [style]: false, error: message } }
  return { json: { error: { type: 'api_error', message }, message } }
}

/** `style` is that of the service's replies with no fault. */
export function errorReply(request: HttpRequest, style: Style | undefined, failure: Failure, now: number): HttpReply {
  const { status, retryAfterMs, reply: { headers = {}, json, text } = {} } = failure
  const retryAt = Math.ceil((now + (retryAfterMs ?? 0)) / 1000)
  const waits = retryAfterMs !== undefined && {
    'Retry-After': String(Math.ceil(retryAfterMs / 1000)),
    ...((status === 429 || status === 403) && { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset': String(retryAt) }),
  }
  const body = json === undefined && text === undefined ? errorBody(request, style, failure) : { json, text }
  const isOwn = (name: string): boolean => Object.keys(headers).some((own) => own.toLowerCase() === name.toLowerCase())
  const usual = Object.entries({ ...waits, ...body.headers }).filter(([name]) => !isOwn(name))
  const own = mapStrings(headers, (value) => value.replaceAll('{{retryAt}}', new Date(retryAt * 1000).toUTCString()))
  return fixedReply({ ...body, status, headers: { ...Object.fromEntries(usual), ...own } })
}

/** The wait that a service itself asks for, in ms. */
export function retryAfterIn(reply: HttpReply, now: number): number | undefined {
  const given = reply.status === 429 || reply.status === 503 ? getHeader(reply, 'retry-after') : undefined
  const ms = /^\d+$/.test(given ?? '') ? Number(given) * 1000 : Date.parse(given ?? '') - now
  return ms > 0 ? ms : undefined
}
