// What a request says, field by field, wherever each stands.
import { createHash } from 'node:crypto'
import { field, jsonFields, KEY, NAME } from '@dsh-chaos/core/internal'
import { getHeader, type HttpRequest } from './message.ts'

/** A larger body may be passed on before all of it has come. */
const MAX_BYTES = 2 ** 20
const FORM = /^[\w.%[\]-]+=[^&\s]*(&[\w.%[\]-]+=[^&\s]*)*$/

/** Its name's own words say what it is, or it is AWS's, PayPal's or OASIS's name for one. */
const KEY_NAME = /idempoten|deduplication|^(client(request)?token|(paypal|repeatability)requestid)$/
/** Some services take this for a key, and others only log it. */
const POSSIBLE_KEY_NAME = /(request|invocation|msg|txn|transaction|external|event|insert)id$|dedup|nonce|reference/

const plainName = (one: string): string =>
  one
    .slice(0, one.indexOf(NAME))
    .split(KEY)
    .at(-1)!
    .toLowerCase()
    .replace(/[^a-z]/g, '')

export const valueIn = (one: string): string => one.slice(one.indexOf(NAME) + 1)

export const isKeyField = (one: string): boolean =>
  KEY_NAME.test(plainName(one)) && !/^(""|null|true|false)?$/.test(valueIn(one))

export const mayBeKeyField = (one: string): boolean => POSSIBLE_KEY_NAME.test(plainName(one))

const pairFields = (pairs: string): string[] =>
  [...new URLSearchParams(pairs)].map(([name, value]) => field(name, value)).sort()

export const queryFields = ({ path }: HttpRequest): string[] => pairFields(path.split('?')[1] ?? '')

export const headerFields = ({ headers }: HttpRequest): string[] =>
  headers.flatMap((name, at) => (at % 2 ? [] : field(name, headers[at + 1]!)))

/** `content` is its JSON or its text. */
export function bodyFields(request: HttpRequest, content: unknown): string[] {
  const { bytes, rest } = request.body
  if (rest || bytes.length >= MAX_BYTES) return [field('body', '(not read)')]
  if (typeof content === 'object') return jsonFields(content)
  if (typeof content === 'string' && FORM.test(content)) return pairFields(content)
  const boundary = /boundary="?([^";]+)/.exec(getHeader(request, 'content-type') ?? '')?.[1]
  const steady = (text: string): string => (boundary ? text.replaceAll(boundary, '') : text)
  if (typeof content === 'string') return content ? [field('body', steady(content))] : []
  return [
    field(
      'body',
      createHash('sha256')
        .update(steady(bytes.toString('latin1')))
        .digest('hex'),
    ),
  ]
}

/** By which a service knows a repeat: in a header, the query or the body. */
export function idempotencyKey(request: HttpRequest, content: unknown): string | undefined {
  const keys = [...headerFields(request), ...queryFields(request), ...bodyFields(request, content)].filter(isKeyField)
  return keys.length > 0 ? keys.map(valueIn).join() : undefined
}
