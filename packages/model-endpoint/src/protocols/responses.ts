import { isRecord } from '@dsh-chaos/core/internal'
import type { Response, ResponseOutputItem, ResponseStreamEvent } from 'openai/resources/responses/responses'
import * as z from 'zod'
import { createConversations } from './conversations.ts'
import { choiceSchema, customArguments, customInput, formatSchema, openai, openaiError } from './openai.ts'
import { appendAssistant, halves, lenientText, mapItems, namedFrame, textContent } from './protocol.ts'
import type { Block, Fields, Message, ModelRequest, OfferedTool, LiveProtocol, Reply } from './protocol.ts'

type Unnumbered<Event> = Event extends unknown ? Omit<Event, 'sequence_number'> : never
type Event = Unnumbered<ResponseStreamEvent>

const itemSchema = z.object({
  type: z.string().default('message'),
  id: z.string().nullish(),
  role: z.string().optional(),
  content: textContent,
  call_id: lenientText,
  name: lenientText,
  namespace: z.string().nullish(),
  // Those of a hosted tool's call may be objects.
  arguments: lenientText.catch(''),
  input: lenientText.catch(''),
  output: textContent.catch(''),
})
type Item = z.output<typeof itemSchema>

const toolSchema = z.object({
  type: z.string().optional(),
  name: z.string().optional(),
  description: z.string().nullish(),
  parameters: z.unknown().optional(),
})

const toolOf = ({ type, name = '', description, parameters: schema }: z.output<typeof toolSchema>): OfferedTool => ({
  name,
  description,
  schema,
  isCustom: type === 'custom',
})

const itemsIn = (input: unknown = []): unknown =>
  typeof input === 'string' ? [{ role: 'user', content: input }] : input

/** A stored `prompt` may name it. */
const withModel = (body: Fields): Fields => (isRecord(body.prompt) ? { model: 'prompt', ...body } : body)

const requestSchema = z.object({
  model: z.string(),
  stream: z.boolean().nullish(),
  store: z.boolean().nullish(),
  instructions: z.string().nullish(),
  previous_response_id: z.string().nullish(),
  conversation: z.union([z.string(), z.object({ id: z.string() }).transform(({ id }) => id)]).nullish(),
  tools: z.array(toolSchema.extend({ tools: z.array(toolSchema).optional() })).nullish(),
  tool_choice: choiceSchema,
  text: z.object({ format: formatSchema }).nullish(),
  input: z.preprocess(itemsIn, z.array(itemSchema)),
})

function append(messages: Message[], { type, role, content: text, call_id: id, ...item }: Item): void {
  if (type === 'function_call' || type === 'custom_tool_call') {
    const { name, namespace } = item
    const json = type === 'function_call' ? item.arguments : customArguments(item.input)
    appendAssistant(messages, '', [{ id, name, namespace: namespace ?? undefined, arguments: json }])
  } else if (type === 'function_call_output' || type === 'custom_tool_call_output') {
    // This API takes a result anywhere after its call.
    const asker = messages.findLastIndex((one) => one.role === 'assistant' && one.calls.some((call) => call.id === id))
    const result = { role: 'tool' as const, callId: id, text: item.output, isError: false }
    messages.splice(asker < 0 ? messages.length : asker + 1, 0, result)
  } else if (role === 'assistant') appendAssistant(messages, text, [])
  else if (type === 'message') messages.push({ role: role === 'user' ? role : 'system', text })
}

function outputOf({ id, blocks, outOfTokens }: Reply, request: ModelRequest): ResponseOutputItem[] {
  return blocks.flatMap((block, at): ResponseOutputItem | [] => {
    const status = outOfTokens && at === blocks.length - 1 ? 'incomplete' : 'completed'
    if (block.type === 'text') {
      const content = [{ type: 'output_text' as const, text: block.text, annotations: [] }]
      return { id: `msg_${id}_${at}`, ...block.raw, type: 'message', role: 'assistant', status, content }
    }
    if (block.type !== 'tool-call') return (block.raw as ResponseOutputItem | undefined) ?? []
    const call = { call_id: block.id, name: block.name, namespace: block.namespace }
    const input = customInput(block, request)
    return input === undefined
      ? { id: `fc_${id}_${at}`, ...block.raw, type: 'function_call', status, ...call, arguments: block.arguments }
      : { id: `ctc_${id}_${at}`, ...block.raw, type: 'custom_tool_call', ...call, input }
  })
}

function responseOf(reply: Reply, request: ModelRequest): Omit<Response, 'output_text'> {
  const { inputTokens, outputTokens } = reply.usage
  return {
    id: reply.id,
    object: 'response',
    created_at: Math.floor(Date.now() / 1000),
    model: reply.model,
    status: reply.outOfTokens ? 'incomplete' : 'completed',
    incomplete_details: reply.outOfTokens ? { reason: 'max_output_tokens' } : null,
    output: outputOf(reply, request),
    usage: {
      input_tokens: inputTokens,
      input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
      output_tokens: outputTokens,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: inputTokens + outputTokens,
    },
    access_programs: null,
    error: null,
    instructions: null,
    metadata: null,
    parallel_tool_calls: true,
    temperature: null,
    tool_choice: 'auto',
    tools: [],
    top_p: null,
  }
}

function* eventsOf(item: ResponseOutputItem, output_index: number): Generator<Event> {
  const place = { item_id: item.id ?? '', output_index }
  const added = { type: 'response.output_item.added' as const, output_index }
  if (item.type === 'function_call') {
    yield { ...added, item: { ...item, status: 'in_progress', arguments: '' } }
    for (const delta of halves(item.arguments))
      yield { type: 'response.function_call_arguments.delta', ...place, delta }
    yield { type: 'response.function_call_arguments.done', ...place, arguments: item.arguments }
  } else if (item.type === 'custom_tool_call') {
    yield { ...added, item: { ...item, input: '' } }
    for (const delta of halves(item.input)) yield { type: 'response.custom_tool_call_input.delta', ...place, delta }
    yield { type: 'response.custom_tool_call_input.done', ...place, input: item.input }
  } else if (item.type === 'message' && item.content[0]?.type === 'output_text') {
    const part = item.content[0]
    const inPart = { ...place, content_index: 0, logprobs: [] }
    yield { ...added, item: { ...item, status: 'in_progress', content: [] } }
    yield { type: 'response.content_part.added', ...inPart, part: { ...part, text: '' } }
    for (const delta of halves(part.text)) yield { type: 'response.output_text.delta', ...inPart, delta }
    yield { type: 'response.output_text.done', ...inPart, text: part.text }
    yield { type: 'response.content_part.done', ...inPart, part }
  } else yield { ...added, item }
  yield { type: 'response.output_item.done', output_index, item }
}

function readBlock(raw: ResponseOutputItem): Block {
  if (raw.type === 'message') return { type: 'text', text: textContent.parse(raw.content), raw }
  if (raw.type !== 'function_call' && raw.type !== 'custom_tool_call') return { type: 'other', raw }
  const json = raw.type === 'function_call' ? raw.arguments : customArguments(raw.input)
  return { type: 'tool-call', id: raw.call_id, name: raw.name, namespace: raw.namespace, arguments: json, raw }
}

function replaceArguments(events: unknown[], of: (nth: number) => string): void {
  const isCall = ({ type }: ResponseOutputItem): boolean => type === 'function_call' || type === 'custom_tool_call'
  const set = (item: ResponseOutputItem, nth: number): unknown =>
    item.type === 'function_call' && (item.arguments = of(nth))
  let done = 0
  let hasDelta = false
  for (const event of events as (ResponseStreamEvent | (Response & { type?: undefined }))[]) {
    if (event.type === 'response.function_call_arguments.delta')
      [event.delta, hasDelta] = [hasDelta ? '' : of(done), true]
    else if (event.type === 'response.function_call_arguments.done') event.arguments = of(done)
    else if (event.type === 'response.output_item.done' && isCall(event.item)) {
      set(event.item, done++)
      hasDelta = false
    } else if (!event.type || 'response' in event)
      (event.type ? event.response : event).output?.filter(isCall).forEach(set)
  }
}

function readBody(body: unknown): Reply {
  const { id, model, output, status, usage, error } = body as Response
  if (error) throw new Error(error.message)
  return {
    id,
    model,
    blocks: output.map(readBlock),
    outOfTokens: status === 'incomplete',
    usage: { inputTokens: usage?.input_tokens ?? 0, outputTokens: usage?.output_tokens ?? 0 },
  }
}

/** OpenAI's Responses. */
export function responses(): LiveProtocol {
  // As the provider stores them: a request may name an earlier item, or a whole earlier response, by its id.
  const items = new Map<string, Item>()
  const histories = new Map<string, Message[]>()
  const conversations = createConversations()
  /** By request, its conversation, and what it adds to that if it is answered. */
  const additions = new WeakMap<ModelRequest, [id: string, input: object[]]>()
  const unstored = new WeakSet<ModelRequest>()

  function stored(reply: Reply, request: ModelRequest): Response {
    const response = responseOf(reply, request)
    const messages = [...request.messages]
    for (const item of z.array(itemSchema).parse(response.output)) {
      items.set(item.id ?? '', item)
      append(messages, item)
    }
    if (!unstored.has(request)) histories.set(reply.id, messages)
    // The SDK adds `output_text` itself.
    return response as Response
  }

  function onWhole(reply: Reply, request: ModelRequest): void {
    const [id, input = []] = additions.get(request) ?? []
    if (id) conversations.add(id, [...input, ...outputOf(reply, request)])
  }

  function live(body: unknown, request: ModelRequest): Reply {
    const reply = readBody(body)
    stored(reply, request)
    onWhole(reply, request)
    return reply
  }

  function earlier<T>(store: Map<string, T>, id: string): T {
    if (store.has(id)) return store.get(id)!
    throw new Error(`it refers to "${id}", which this run never sent`)
  }

  return {
    name: 'Responses',
    ...openai,
    routes: [...openai.routes, ...conversations.routes],
    refusals: {
      unanswered: 'No tool output found for function call',
      stray: 'No tool call found for function call output',
      empty: 'Invalid input: empty string',
    },
    path: /\/responses$/,

    readRequest(body) {
      const { model, stream, store, instructions, tools, input, ...rest } = requestSchema.parse(
        withModel(body as Fields),
      )
      const previous = rest.previous_response_id
      const messages: Message[] = previous ? [...earlier(histories, previous)] : []
      if (instructions && !previous) messages.push({ role: 'system', text: instructions })
      const kept = z.array(itemSchema).parse(rest.conversation ? conversations.items(rest.conversation) : [])
      for (const item of [...kept, ...input])
        append(messages, item.type === 'item_reference' ? earlier(items, item.id ?? '') : item)
      const offered = (tools ?? []).flatMap(({ tools: inner, ...tool }): OfferedTool[] =>
        inner ? inner.map((one) => ({ ...toolOf(one), namespace: tool.name })) : tool.name ? [toolOf(tool)] : [],
      )
      const asked = { choice: rest.tool_choice, format: rest.text?.format }
      const request = { model, stream: stream ?? false, tools: offered, messages, ...asked }
      if (store === false) unstored.add(request)
      if (rest.conversation) additions.set(request, [rest.conversation, itemsIn((body as Fields).input) as object[]])
      return request
    },

    replaceResults: (body, results) => ({
      ...body,
      input: mapItems(body.input, (item) => {
        const result = 'output' in item && results.get(item.call_id as string)
        return result ? { ...item, output: result.text } : item
      }),
    }),

    writeBody: stored,
    onWhole,

    writeStream(reply, request) {
      const response = stored(reply, request)
      const started = { ...response, status: 'in_progress' as const, output: [], usage: undefined }
      let sent = 0
      const write = (event: Event): string => namedFrame(Object.assign(event, { sequence_number: sent++ }))
      return {
        opening: [write({ type: 'response.created', response: { ...started, incomplete_details: null } })],
        content: response.output.flatMap((item, at) => [...eventsOf(item, at)]).map(write),
        closing: [write({ type: reply.outOfTokens ? 'response.incomplete' : 'response.completed', response })],
      }
    },

    writeErrorEvent(failure) {
      // The SDK's type has the fields at the top, and the API sends them under `error`. Clients read either.
      const { error } = openaiError(failure)
      const event = { ...error, type: 'error', sequence_number: 0 } satisfies ResponseStreamEvent
      return namedFrame(Object.assign(event, { error }))
    },

    readBody: live,
    readStream(data, request) {
      const events = data as ResponseStreamEvent[]
      const end = events.find(({ type }) => /^response\.(completed|incomplete|failed)$/.test(type))
      if (!end || !('response' in end)) throw new Error('the stream has no last event')
      const done = events.flatMap((event) => (event.type === 'response.output_item.done' ? event.item : []))
      return live({ ...end.response, output: done.length > 0 ? done : end.response.output }, request)
    },

    callStart: /"type":\s*"(function|custom_tool)_call"/,
    replaceArguments,
  }
}
