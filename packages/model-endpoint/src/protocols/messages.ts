import type { ContentBlock, Message as Body, RawMessageStreamEvent, Usage } from '@anthropic-ai/sdk/resources/messages'
import type { ErrorResponse } from '@anthropic-ai/sdk/resources/shared'
import * as z from 'zod'
import {
  appendAssistant,
  halves,
  inputOf,
  lenientText,
  mapItems,
  namedFrame,
  newId,
  textContent,
  wireCode,
} from './protocol.ts'
import type { ApiError, Block, Message, LiveProtocol, Reply, ToolChoice } from './protocol.ts'

const partSchema = z.object({
  type: z.string(),
  text: lenientText,
  id: lenientText,
  name: lenientText,
  input: z.unknown().optional(),
  tool_use_id: lenientText,
  // That of a hosted tool's result may be an object.
  content: textContent.catch(''),
  is_error: z.boolean().nullish(),
})

const turnSchema = z.object({
  role: z.enum(['system', 'user', 'assistant']),
  content: z.preprocess((text) => (typeof text === 'string' ? [{ type: 'text', text }] : text), z.array(partSchema)),
})
type Turn = z.output<typeof turnSchema>

const formatSchema = z.object({ schema: z.unknown().optional() }).nullish()

const requestSchema = z.object({
  model: z.string(),
  stream: z.boolean().nullish(),
  system: textContent,
  // A toolset has no name.
  tools: z
    .array(
      z.object({
        name: z.string().optional(),
        description: z.string().nullish(),
        input_schema: z.unknown().optional(),
      }),
    )
    .nullish(),
  tool_choice: z.object({ type: z.string(), name: z.string().optional() }).nullish(),
  output_config: z.object({ format: formatSchema }).nullish(),
  output_format: formatSchema,
  messages: z.array(turnSchema).min(1),
})

const ERROR_TYPES: Record<number, ErrorResponse['error']['type']> = {
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  504: 'timeout_error',
  529: 'overloaded_error',
}

function choiceOf({ type, name }: { type?: string; name?: string }): ToolChoice {
  if (type === 'none') return { among: [] }
  return { among: name === undefined ? undefined : [name], required: type === 'any' || type === 'tool' }
}

function append(all: Message[], { role, content }: Turn): void {
  for (const { type, text, id, name, input, ...result } of content) {
    if (type === 'tool_result') {
      all.push({ role: 'tool', callId: result.tool_use_id, text: result.content, isError: result.is_error ?? false })
    } else if (type === 'tool_use') appendAssistant(all, '', [{ id, name, arguments: JSON.stringify(input) ?? '' }])
    else if (role === 'assistant') appendAssistant(all, text, [])
    else all.push({ role, text })
  }
}

function flawOf(turns: Turn[]): string | undefined {
  const isEmpty = ({ content }: Turn): boolean =>
    content.length === 0 || content.some(({ type, text }) => type === 'text' && text.trim() === '')
  // The last may be an empty start for the model's reply.
  if (turns.some((turn, at) => isEmpty(turn) && (turn.role !== 'assistant' || at < turns.length - 1)))
    return 'a message is empty'
  const calls = turns.flatMap(({ content }) => content.filter(({ type }) => type === 'tool_use'))
  if (new Set(calls.map(({ id }) => id)).size < calls.length) return 'two tool calls have the same id'
  const damaged = calls.find(({ input }) => typeof input !== 'object' || input === null)
  return damaged && `the arguments of a call of ${damaged.name} are not an object`
}

function contentOf(block: Block): ContentBlock | undefined {
  if (block.type === 'text') return { type: 'text', text: block.text, citations: null }
  if (block.type !== 'tool-call') return block.raw as ContentBlock | undefined
  const { id, name } = block
  return { type: 'tool_use', id, name, input: inputOf(block.arguments), caller: { type: 'direct' } }
}

function writeBody({ id, model, blocks, outOfTokens, usage }: Reply): Body {
  const content = blocks.flatMap((block) => contentOf(block) ?? [])
  const calls = content.some(({ type }) => type === 'tool_use')
  return {
    id,
    model,
    type: 'message',
    role: 'assistant',
    content,
    stop_reason: outOfTokens ? 'max_tokens' : calls ? 'tool_use' : 'end_turn',
    stop_sequence: null,
    stop_details: null,
    container: null,
    diagnostics: null,
    usage: { input_tokens: usage.inputTokens, output_tokens: usage.outputTokens } as Usage,
  }
}

function* eventsOf(block: Block, index: number): Generator<RawMessageStreamEvent> {
  const whole = contentOf(block)!
  const start = { type: 'content_block_start' as const, index }
  const delta = { type: 'content_block_delta' as const, index }
  if (whole.type === 'text') {
    yield { ...start, content_block: { ...whole, text: '' } }
    for (const text of halves(whole.text)) yield { ...delta, delta: { type: 'text_delta', text } }
  } else if (whole.type === 'tool_use' && block.type === 'tool-call') {
    yield { ...start, content_block: { ...whole, input: {} } }
    for (const part of halves(block.arguments))
      yield { ...delta, delta: { type: 'input_json_delta', partial_json: part } }
  } else if (whole.type === 'thinking') {
    yield { ...start, content_block: { ...whole, thinking: '', signature: '' } }
    yield { ...delta, delta: { type: 'thinking_delta', thinking: whole.thinking } }
    yield { ...delta, delta: { type: 'signature_delta', signature: whole.signature } }
  } else yield { ...start, content_block: whole }
  yield { type: 'content_block_stop', index }
}

function writeError({ status, message, code }: ApiError): ErrorResponse {
  const usual = ERROR_TYPES[status] ?? (status >= 500 ? 'api_error' : 'invalid_request_error')
  const type = (wireCode(code)?.endsWith('_error') ? code : usual) as typeof usual
  // Clients know this error only by its words.
  const words = code === 'CONTEXT_WINDOW_EXCEEDED' ? `prompt is too long: ${message}` : message
  return { type: 'error', error: { type, message: words }, request_id: null }
}

function readBody(body: unknown): Reply {
  const { id, model, content, stop_reason, usage } = body as Body
  const blocks = content.map((raw): Block => {
    if (raw.type === 'text') return { type: 'text', text: raw.text }
    if (raw.type !== 'tool_use') return { type: 'other', raw }
    return { type: 'tool-call', id: raw.id, name: raw.name, arguments: JSON.stringify(raw.input ?? {}) }
  })
  const cached = (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0)
  const tokens = { inputTokens: usage.input_tokens + cached, outputTokens: usage.output_tokens }
  return { id, model, blocks, outOfTokens: stop_reason === 'max_tokens', usage: tokens }
}

function readStream(data: unknown[]): Reply {
  const [first, ...events] = data as RawMessageStreamEvent[]
  if (first?.type !== 'message_start' || !events.some(({ type }) => type === 'message_stop'))
    throw new Error('the stream has no last event')
  const body: Body = { ...first.message, content: [] }
  let json = ''
  for (const event of events) {
    const block = body.content.at(-1)
    if (event.type === 'content_block_start') body.content.push(event.content_block)
    else if (event.type === 'message_delta') {
      body.stop_reason = event.delta.stop_reason
      body.usage.output_tokens = event.usage.output_tokens
    } else if (event.type === 'content_block_stop') {
      if (block && json) Object.assign(block, { input: inputOf(json) })
      json = ''
    } else if (event.type === 'content_block_delta') {
      const { delta } = event
      if (delta.type === 'input_json_delta') json += delta.partial_json
      else if (delta.type === 'text_delta' && block?.type === 'text') block.text += delta.text
      else if (delta.type === 'thinking_delta' && block?.type === 'thinking') block.thinking += delta.thinking
      else if (delta.type === 'signature_delta' && block?.type === 'thinking') block.signature = delta.signature
    }
  }
  return readBody(body)
}

/** Anthropic's Messages. */
export const messages: LiveProtocol = {
  name: 'Anthropic Messages',
  maker: 'anthropic',
  path: /\/messages$/,
  version: '/v1',
  routes: [{ path: /\/messages\/count_tokens$/, answer: ({ inputTokens }) => ({ input_tokens: inputTokens }) }],
  refusals: {
    unanswered: '`tool_use` ids were found without `tool_result` blocks immediately after',
    stray: 'unexpected `tool_use_id` found in `tool_result` blocks',
    empty: 'text content blocks must be non-empty',
  },
  keyHeaders: (key) => ({ 'x-api-key': key }),
  newCallId: () => newId('toolu_'),

  readRequest(body) {
    const { model, stream, system, tools, messages: turns, ...rest } = requestSchema.parse(body)
    const all: Message[] = system ? [{ role: 'system', text: system }] : []
    for (const turn of turns) append(all, turn)
    return {
      model,
      stream: stream ?? false,
      tools: (tools ?? []).flatMap(({ name, description, input_schema: schema }) =>
        name ? { name, description, schema } : [],
      ),
      choice: choiceOf(rest.tool_choice ?? {}),
      format: (rest.output_config?.format ?? rest.output_format)?.schema,
      messages: all,
      flaw: flawOf(turns),
    }
  },

  replaceResults: (body, results) => ({
    ...body,
    messages: mapItems(body.messages, (turn) => ({
      ...turn,
      content: mapItems(turn.content, (part) => {
        const result = results.get(part.tool_use_id as string)
        return result ? { ...part, content: result.text, is_error: result.isError } : part
      }),
    })),
  }),

  writeBody,

  writeStream(reply) {
    const body = writeBody(reply)
    const { stop_reason, stop_sequence, stop_details, container, usage } = body
    const write = (event: RawMessageStreamEvent): string => namedFrame(event)
    return {
      opening: [write({ type: 'message_start', message: { ...body, content: [], stop_reason: null } })],
      content: reply.blocks.filter(contentOf).flatMap((block, at) => [...eventsOf(block, at)].map(write)),
      closing: [
        write({ type: 'message_delta', delta: { stop_reason, stop_sequence, stop_details, container }, usage }),
        write({ type: 'message_stop' }),
      ],
    }
  },

  writeError,
  writeErrorEvent: (error) => namedFrame(writeError(error)),
  readBody,
  readStream,

  callStart: /"type":\s*"tool_use"/,
  replaceArguments(events, of) {
    let calls = 0
    let json: string | undefined
    for (const event of events as (RawMessageStreamEvent | Body)[]) {
      if (event.type === 'content_block_start') {
        json = event.content_block.type === 'tool_use' ? of(calls++) : undefined
      } else if (
        event.type === 'content_block_delta' &&
        event.delta.type === 'input_json_delta' &&
        json !== undefined
      ) {
        event.delta.partial_json = json
        json = ''
      } else if (event.type === 'message') {
        for (const block of event.content) if (block.type === 'tool_use') block.input = inputOf(of(calls++))
      }
    }
  },
}

const ON_VERTEX = /\/models\/([^:]+):(?:streamR|r)awPredict$/

/** Claude on Google's Vertex AI. */
export const vertex: LiveProtocol = {
  ...messages,
  name: 'Claude on Vertex',
  path: ON_VERTEX,
  version: undefined,
  routes: [{ ...messages.routes[0]!, path: /\/models\/count-tokens:rawPredict$/ }],
  keyHeaders: (key) => ({ authorization: `Bearer ${key}` }),
  pathFor: (path, model) => path.replace(/(?<=\/models\/)[^:]+/, () => model),
  readRequest: (body, path) => messages.readRequest({ ...(body as object), model: ON_VERTEX.exec(path)![1] }, path),
}
