import type { ToolListing } from '@dsh-chaos/backend/internal'
import { isRecord } from '@dsh-chaos/core/internal'

/** The largest message, in either direction. A message is held whole, so this bounds the memory. */
export const MAX_MESSAGE_BYTES = 128 * 1024 * 1024
export const TOO_LARGE = 'a message is larger than the limit of 128 MiB'

type Fields = Record<string, unknown>
export type Id = string | number

/** A JSON-RPC message, as far as it is read here. */
export interface Message {
  jsonrpc?: string
  id?: Id | null
  method?: string
  params?: Fields
  result?: Fields
  error?: { code: number; message: string }
}

export interface ToolCall extends Message {
  id: Id
  params: Fields & { name: string; arguments?: unknown }
}

/** A tool, as its server lists it. */
export interface ListedTool extends ToolListing {
  outputSchema?: Fields
}

export const asMessage = (value: unknown): Message => (isRecord(value) ? value : {})

const hasId = ({ id }: Message): boolean => typeof id === 'string' || typeof id === 'number'

export const isToolCall = (message: Message): message is ToolCall =>
  message.method === 'tools/call' && hasId(message) && typeof message.params?.name === 'string'

export const isResponse = (message: Message): message is Message & { id: Id } =>
  message.method === undefined && hasId(message)

export const hidesToolCall = (value: unknown): boolean =>
  Array.isArray(value) && value.some((item) => isToolCall(asMessage(item)))

/** The id of the request that this message cancels, if it cancels one. */
export const cancelledBy = ({ method, params }: Message): unknown =>
  method === 'notifications/cancelled' ? params?.requestId : undefined

export const cancellation = (requestId: Id): Message => ({
  jsonrpc: '2.0',
  method: 'notifications/cancelled',
  params: { requestId },
})

/** From revision 2026-07-28 on there are no sessions: each request names its revision. */
export const isStateless = ({ params }: Message): boolean =>
  isRecord(params?._meta) && 'io.modelcontextprotocol/protocolVersion' in params._meta

export function resultFor(request: Message, result: Fields): Message {
  return {
    jsonrpc: '2.0',
    id: request.id,
    result: { ...result, ...(isStateless(request) && { resultType: 'complete' }) },
  }
}

export const errorFor = (id: Message['id'], code: number, message: string): Message => ({
  jsonrpc: '2.0',
  id: id ?? null,
  error: { code, message },
})

export const sessionNotFound = (id: Message['id']): Message => errorFor(id, -32001, 'Session not found')

export const toLine = (message: Message): string => `${JSON.stringify(message)}\n`

/** The annotations that a server has set to true. */
export const hintsOf = (tool: ListedTool | undefined): string[] =>
  Object.entries(tool?.annotations ?? {}).flatMap(([hint, value]) => (value === true ? hint : []))

/** The same call under another id, and with other arguments if they are given. */
export const resent = (call: ToolCall, id: Id, args: unknown = call.params.arguments): ToolCall => ({
  ...call,
  id,
  params: { ...call.params, arguments: args },
})
