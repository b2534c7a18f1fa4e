import { randomUUID } from 'node:crypto'
import { parseJson } from '@dsh-chaos/core/internal'
import * as z from 'zod'

export type Fields = Record<string, unknown>

export interface SentResult {
  text: string
  isError: boolean
}

export interface ToolName {
  name: string
  /** Responses can group tools, as Codex does those of an MCP server. */
  namespace?: string
}

export interface OfferedTool extends ToolName {
  description?: string | null
  /** JSON Schema of its arguments. */
  schema?: unknown
  /** It takes one free text, which stands as `input` in a call's arguments. */
  isCustom?: boolean
}

export interface ToolCall extends ToolName {
  id: string
  /** JSON, unless it was damaged. */
  arguments: string
}

/** Which tools the model may call, if not all, and whether it must call one. */
export interface ToolChoice {
  among?: string[]
  required?: boolean
}

export type Message =
  | { role: 'system' | 'user'; text: string }
  | { role: 'assistant'; text: string; calls: ToolCall[] }
  | ({ role: 'tool'; callId: string } & SentResult)

/** A request, whichever protocol carried it. */
export interface ModelRequest {
  model: string
  stream: boolean
  tools: OfferedTool[]
  choice: ToolChoice
  /** JSON Schema of the answer. It is empty where any JSON will do. */
  format?: unknown
  /** Of Chat Completions: how many choices it asks for, and whether a stream ends with the usage. */
  chat?: { choices: number; usage: boolean }
  messages: Message[]
  /** Why this protocol's providers would reject it, beside a call and its result being apart. */
  flaw?: string
}

/** `raw` is what a live provider sent for the block, such as a signature, which it wants to see again. */
export type Block = (
  | { type: 'text'; text: string }
  | ({ type: 'tool-call' } & ToolCall)
  | { type: 'reasoning'; text: string }
  | { type: 'other' }
) & { raw?: object }

export interface Reply {
  id: string
  model: string
  blocks: Block[]
  outOfTokens: boolean
  usage: { inputTokens: number; outputTokens: number }
}

export interface ApiError {
  status: number
  message: string
  code?: string
}

export type Frame = string | Uint8Array

/** A reply as a stream's events. A stream that fails does so somewhere in `content`, or at its end. */
interface Frames {
  opening: Frame[]
  content: Frame[]
  closing: Frame[]
}

/** A request that is not for a reply. */
export interface Route {
  path: RegExp
  /** It takes no other. */
  method?: string
  /** A live provider is asked. It takes only a POST. */
  needsModel?: boolean
  /** `id` is what the path's group took. It throws if the body is not a request of this route. */
  answer(request: { body: unknown; id: string; query: URLSearchParams; inputTokens: number }): object
}

/** One provider API. An instance serves one run, since Responses lets a request refer to earlier replies. */
export interface Protocol {
  name: string
  /** Who made it: the first part of a route, as in `openai/gpt-5`. */
  maker: string
  /** How the path of a request for a reply ends. */
  path: RegExp
  /** What stands before that, where the maker writes its base URL with no version. */
  version?: string
  routes: Route[]
  /** Its providers' words for a conversation that they refuse. Agents that repair one go by them. */
  refusals: { unanswered: string; stray: string; empty: string }
  newCallId(): string
  /** Throws if the body is not a request of this API. */
  readRequest(body: unknown, path: string): ModelRequest
  writeBody(reply: Reply, request: ModelRequest): object
  /** The media type of a stream that is not server-sent events. */
  streamType?: string
  writeStream(reply: Reply, request: ModelRequest): Frames
  /** The reply has been sent to its end. */
  onWhole?(reply: Reply, request: ModelRequest): void
  writeError(error: ApiError): object
  errorHeaders?(error: ApiError): Record<string, string>
  writeErrorEvent(error: ApiError): Frame
}

/** One that can also be relayed to a live provider. */
export interface LiveProtocol extends Protocol {
  keyHeaders(key: string): Record<string, string>
  /** Where the path names the model, and the body does not: that path for another model. */
  pathFor?(path: string, model: string): string
  /** A copy of a request's body with other results for these calls, by id. */
  replaceResults(body: Fields, results: ReadonlyMap<string, SentResult>): Fields
  /** A live provider's reply. These throw if it is not a whole one. */
  readBody(body: unknown, request: ModelRequest): Reply
  readStream(events: unknown[], request: ModelRequest): Reply
  /** Matches the text of the first event that holds a part of a call. */
  callStart: RegExp
  /** Changes a whole body, or the events from `callStart` on, so that each call has the arguments that `of` gives. */
  replaceArguments(events: unknown[], of: (nth: number) => string): void
}

export const isLive = (protocol: Protocol): protocol is LiveProtocol => 'readStream' in protocol

export const newId = (prefix: string): string => prefix + randomUUID().replaceAll('-', '').slice(-16)

/** A rule's `code` is the provider's own if it is written as theirs are. Ours are in capitals. */
export const wireCode = (code = ''): string | undefined => (/^[a-z][a-z_]*$/.test(code) ? code : undefined)

export const frame = (data: object): string => `data: ${JSON.stringify(data)}\n\n`

export const namedFrame = (data: { type: string }): string => `event: ${data.type}\n${frame(data)}`

/** In two deltas, as a model streams it, so that a stream can fail inside a block. */
export function halves(text: string): string[] {
  const first = text.slice(0, Math.ceil(text.length / 2)).replace(/[\uD800-\uDBFF]$/, '')
  return [first, text.slice(first.length)].filter(Boolean)
}

/** A message's content, as its text. Images and other parts have none. */
export const textContent = z
  .union([z.string(), z.array(z.object({ text: z.string().nullish() }))])
  .nullish()
  .transform((content) => (Array.isArray(content) ? content.map(({ text }) => text ?? '').join('') : (content ?? '')))

/** Text that an agent may have dropped from a damaged call. Its absence is judged later, as a broken history. */
export const lenientText = z
  .string()
  .nullish()
  .transform((text) => text ?? '')

/** Changes each item of a list. Where a list may also be plain text, that is kept. */
export const mapItems = (list: unknown, change: (item: Fields) => Fields): unknown =>
  Array.isArray(list) ? list.map(change) : list

/** Adds to the conversation. The parts of one reply may come as several messages, which providers join. */
export function appendAssistant(messages: Message[], text: string, calls: ToolCall[]): void {
  const last = messages.at(-1)
  if (last?.role !== 'assistant') return void messages.push({ role: 'assistant', text, calls })
  messages[messages.length - 1] = { role: 'assistant', text: last.text + text, calls: [...last.calls, ...calls] }
}

/** Where a call needs no id, one that has none is known by its place among the conversation's calls. */
export const idAt = (place: number): string => `call-${place}`

export const textIn = ({ blocks }: Reply, type: 'text' | 'reasoning' = 'text'): string =>
  blocks.map((block) => (block.type === type ? block.text : '')).join('')

/** Where arguments are an object, there is no way to hold those that stop part-way, so the API leaves them empty. */
export const inputOf = (json: string): object => parseJson(json) ?? {}
