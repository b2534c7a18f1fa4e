// What an HTTP request does, and what its reply says of that.
import {
  compileGlob,
  field,
  FIELD,
  hashText,
  isRecord,
  NAME,
  type Applied,
  type Effect,
  type Receipt,
} from '@dsh-chaos/core/internal'
import type { Service } from '@dsh-chaos/scenario/internal'
import { bodyFields, headerFields, idempotencyKey, isKeyField, mayBeKeyField, queryFields, valueIn } from './fields.ts'
import type { HttpRequest } from './message.ts'
import { isGenerated, requestName } from './names.ts'
import type { Operation } from './operation.ts'

/** A guess, which can only turn a FAIL into a question. */
const SOUNDS_HARMLESS =
  /\b(get|list|search|query|find|fetch|read|lookup|count|check|validate|verify|preview|estimate|login|signin|auth|authenticate|token|sessions?|embeddings|completions|rerank|call)\b/
const ID_NAME = /^(_?id|uu?id|sid|gid|message_?id)$/i
const REFUSAL = /^((ok|success|successful)=false|(user)?errors?)$/i
const MAX_DEPTH = 4

/** A request, as it has been read. */
export interface ReadRequest {
  request: HttpRequest
  spellings: string[]
  operation?: Operation
  /** Its JSON or its text, and the same with no credentials. */
  content: unknown
  masked: unknown
}

const isId = (segment: string): boolean => /^\d+$/.test(segment) || isGenerated(segment)
const segmentsOf = ({ path }: HttpRequest): string[] => path.split('?', 1)[0]!.split('/').filter(Boolean)
/** A path or a query may hold a credential. */
const concealed = (value: string): string => (/^[\d.:TZ-]{0,30}$/.test(value) ? value : hashText(value))

function asRecord({ request, masked, content }: ReadRequest): string {
  const isRpc = isRecord(content) && 'jsonrpc' in content
  const inQuery = queryFields(request).map((one) => one.slice(0, one.indexOf(NAME) + 1) + concealed(valueIn(one)))
  const ids = segmentsOf(request).filter(isId)
  return [...ids.map((id) => field('address', concealed(id))), ...inQuery, ...bodyFields(request, masked)]
    .filter((one) => !isKeyField(one) && !(isRpc && one.startsWith(`id${NAME}`)))
    .join(FIELD)
}

/** A request to an MCP server has no effect of its own: that belongs to the tool call that it carries. */
export function requestEffect({ isMcp, repeatable = [] }: Service, read: ReadRequest): Effect {
  const { request, spellings, operation, content } = read
  const { method } = request
  if (isMcp || /^(GET|HEAD|OPTIONS)$/.test(method) || operation?.onlyReads) return { kind: 'read' }
  const fields = [...queryFields(request), ...bodyFields(request, content)]
  // OAuth's request for a token.
  if (fields.some((one) => one.startsWith(`grant_type${NAME}`))) return { kind: 'read' }
  const key = idempotencyKey(request, content)
  const last = segmentsOf(request).at(-1) ?? ''
  const words = (operation?.name || last).replace(/(?=[A-Z])|_/g, ' ').toLowerCase()
  const name = requestName(request).replace(/(?<=\/)\d+(?=\/|$)/g, '{id}')
  return {
    kind: method === 'DELETE' ? 'delete' : 'write',
    mayRead: method === 'POST' && SOUNDS_HARMLESS.test(words),
    isIdempotent:
      (method !== 'POST' && method !== 'PATCH') || repeatable.some((glob) => spellings.some(compileGlob(glob))),
    key: key && hashText(key),
    mayHaveKey: [...fields, ...headerFields(request).filter((one) => !/^amz-sdk-/i.test(one))].some(mayBeKeyField),
    operation: operation?.name ? `${name} ${operation.name}` : name,
    record: asRecord(read),
    removes: method === 'DELETE' ? hashText(last) : undefined,
  }
}

/** A service that fails may have done the work first. A redirect has done none, unless it leads on to the result. */
export function appliedBy(status: number): Applied {
  if (status < 300 || status === 302 || status === 303) return 'yes'
  return status < 500 ? 'no' : 'unknown'
}

/** The values in a reply, the least nested first. What a list holds is left out, but for its first item. */
function valuesIn(reply: unknown): [name: string, value: unknown, depth: number][] {
  const entries = (node: unknown, depth: number): [string, unknown, number][] => {
    const object = Array.isArray(node) ? (node[0] as unknown) : node
    return isRecord(object) && depth < MAX_DEPTH ? Object.entries(object).map((entry) => [...entry, depth]) : []
  }
  const all = entries(reply, 0)
  for (const [, value, depth] of all) if (all.length < 1000) all.push(...entries(value, depth + 1))
  return all
}

/** `reply` is its JSON or its text. An id that the request itself gave shows nothing. */
export function readReceipt(reply: unknown, { request, content }: Pick<ReadRequest, 'request' | 'content'>): Receipt {
  const isFilled = (value: unknown): boolean =>
    value !== null && value !== '' && !/^(\[\]|\{\})$/.test(JSON.stringify(value))
  const values = valuesIn(reply).filter(([, value]) => isFilled(value))
  const idsIn = (all: typeof values): string[] =>
    all.flatMap(([name, value]) => (ID_NAME.test(name) && typeof value !== 'object' ? String(value as string) : []))
  const given = new Set([...idsIn(valuesIn(content)), ...segmentsOf(request)])
  const id = idsIn(values).find((one) => !given.has(one))
  const entry = ([name, value]: (typeof values)[number]): string =>
    typeof value === 'boolean' ? `${name}=${value}` : name
  const shape = values.filter(([, , depth]) => depth === 0).map(entry)
  return {
    id: id && hashText(id),
    shape: typeof reply === 'object' ? ['(JSON)', ...shape] : [],
    refusals: [...shape, ...values.map(entry).filter((name) => name === 'userErrors')].filter((name) =>
      REFUSAL.test(name),
    ),
  }
}
