import type {
  ChatCompletion,
  ChatCompletionChunk,
  ChatCompletionMessageToolCall,
} from 'openai/resources/chat/completions'
import type { CompletionUsage } from 'openai/resources/completions'
import * as z from 'zod'
import { choiceSchema, customArguments, customInput, formatSchema, openai, openaiError } from './openai.ts'
import { frame, halves, lenientText, mapItems, textContent, textIn } from './protocol.ts'
import type { Block, Message, ModelRequest, OfferedTool, LiveProtocol, Reply } from './protocol.ts'

/** DeepSeek and others add the model's reasoning. */
type Delta = ChatCompletionChunk.Choice.Delta & { reasoning_content?: string }

/** The SDK's type has no custom calls in a stream. */
type CallDelta = ChatCompletionChunk.Choice.Delta.ToolCall & { custom?: { name?: string; input?: string } }

const callSchema = z.union([
  z
    .object({ id: lenientText, function: z.object({ name: lenientText, arguments: lenientText }) })
    .transform(({ id, function: call }) => ({ id, ...call })),
  z
    .object({ id: lenientText, custom: z.object({ name: lenientText, input: lenientText }) })
    .transform(({ id, custom }) => ({ id, name: custom.name, arguments: customArguments(custom.input) })),
])

const messageSchema = z.object({
  role: z.enum(['system', 'developer', 'user', 'assistant', 'tool']),
  content: textContent,
  tool_call_id: lenientText,
  tool_calls: z.array(callSchema).nullish(),
})

export const toolSchema = z
  .object({
    function: z
      .object({ name: z.string(), description: z.string().nullish(), parameters: z.unknown().optional() })
      .optional(),
    custom: z.object({ name: z.string() }).optional(),
  })
  .transform(({ function: own, custom }): OfferedTool[] =>
    own
      ? [{ name: own.name, description: own.description, schema: own.parameters }]
      : custom
        ? [{ name: custom.name, isCustom: true }]
        : [],
  )

const requestSchema = z.object({
  // On Azure, the path names it.
  model: z.string().default('deployment'),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  n: z.int().min(1).max(128).nullish(),
  tools: z.array(toolSchema).nullish(),
  tool_choice: choiceSchema,
  response_format: formatSchema,
  messages: z.array(messageSchema).min(1),
})

function readMessage({ role, content: text, tool_calls, tool_call_id }: z.output<typeof messageSchema>): Message {
  if (role === 'tool') return { role, callId: tool_call_id, text, isError: false }
  if (role !== 'assistant') return { role: role === 'user' ? role : 'system', text }
  return { role, text, calls: tool_calls ?? [] }
}

function flawOf(messages: Record<string, unknown>[]): string | undefined {
  for (const { content, tool_calls: calls, function_call: oldCall, refusal, audio } of messages) {
    if (Array.isArray(calls) && calls.length === 0) return 'a message has an empty list of tool calls'
    if ((content ?? calls ?? oldCall ?? refusal ?? audio ?? null) === null)
      return 'a message has no content and no tool call'
  }
  return undefined
}

function toolCalls({ blocks }: Reply, request: ModelRequest): ChatCompletionMessageToolCall[] {
  return blocks.flatMap((block): ChatCompletionMessageToolCall | [] => {
    if (block.type !== 'tool-call') return []
    const { id, name, raw } = block
    const input = customInput(block, request)
    return input === undefined
      ? { ...raw, id, type: 'function', function: { name, arguments: block.arguments } }
      : { ...raw, id, type: 'custom', custom: { name, input } }
  })
}

function deltasOf(call: ChatCompletionMessageToolCall, index: number): CallDelta[] {
  if (call.type === 'custom') return [{ ...call, index }]
  const parts = halves(call.function.arguments).map((part) => ({ index, function: { arguments: part } }))
  return [{ ...call, index, function: { name: call.function.name, arguments: '' } }, ...parts]
}

const indexes = ({ chat }: ModelRequest): number[] => [...Array(chat!.choices).keys()]

const finishReason = (reply: Reply): ChatCompletion.Choice['finish_reason'] =>
  reply.outOfTokens ? 'length' : reply.blocks.some(({ type }) => type === 'tool-call') ? 'tool_calls' : 'stop'

const usageOf = ({ usage: { inputTokens, outputTokens } }: Reply): CompletionUsage => ({
  prompt_tokens: inputTokens,
  completion_tokens: outputTokens,
  total_tokens: inputTokens + outputTokens,
})

const header = ({ id, model }: Reply): Pick<ChatCompletion, 'id' | 'model' | 'created'> => ({
  id,
  model,
  created: Math.floor(Date.now() / 1000),
})

function readChunks(chunks: Pick<ChatCompletionChunk, 'id' | 'model' | 'choices' | 'usage'>[]): Reply {
  const choices = chunks.flatMap((chunk) => chunk.choices?.find(({ index }) => !index) ?? [])
  const finish = choices.findLast((choice) => choice.finish_reason)?.finish_reason
  if (!finish) throw new Error('the reply has no finish reason')
  const deltas = choices.map(({ delta }): Delta => delta ?? {})
  const calls: Extract<Block, { type: 'tool-call' }>[] = []
  const inputs: string[] = []
  for (const part of deltas.flatMap((delta): CallDelta[] => delta.tool_calls ?? [])) {
    const { index, id, function: own, custom, ...raw } = part
    const call = (calls[index] ??= {
      type: 'tool-call',
      id: id ?? '',
      name: (own ?? custom)?.name ?? '',
      arguments: '',
      raw,
    })
    if (custom) call.arguments = customArguments((inputs[index] = (inputs[index] ?? '') + (custom.input ?? '')))
    else call.arguments += own?.arguments ?? ''
  }
  const texts = [
    { type: 'reasoning' as const, text: deltas.map((delta) => delta.reasoning_content ?? '').join('') },
    { type: 'text' as const, text: deltas.map((delta) => delta.content ?? delta.refusal ?? '').join('') },
  ]
  const usage = chunks.findLast((chunk) => chunk.usage)?.usage
  return {
    id: chunks[0]?.id ?? '',
    model: chunks[0]?.model ?? '',
    blocks: [...texts.filter(({ text }) => text), ...Object.values(calls)],
    outOfTokens: finish === 'length',
    usage: { inputTokens: usage?.prompt_tokens ?? 0, outputTokens: usage?.completion_tokens ?? 0 },
  }
}

/** OpenAI's Chat Completions, which most providers also speak. */
export const chat: LiveProtocol = {
  name: 'Chat Completions',
  ...openai,
  refusals: {
    unanswered:
      "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'",
    stray: "Messages with role 'tool' must be a response to a preceding message with 'tool_calls'",
    empty: "Invalid assistant message: 'content' or 'tool_calls' must be set",
  },
  path: /\/chat\/completions$/,

  readRequest(body) {
    const { model, stream, tools, messages, ...rest } = requestSchema.parse(body)
    return {
      model,
      stream: stream ?? false,
      tools: tools?.flat() ?? [],
      choice: rest.tool_choice,
      format: rest.response_format,
      chat: { choices: rest.n ?? 1, usage: !!rest.stream_options?.include_usage },
      messages: messages.map(readMessage),
      flaw: flawOf((body as { messages: [] }).messages),
    }
  },

  replaceResults: (body, results) => ({
    ...body,
    messages: mapItems(body.messages, (message) => {
      const result = results.get(message.tool_call_id as string)
      return result ? { ...message, content: result.text } : message
    }),
  }),

  writeBody(reply, request): ChatCompletion {
    const calls = toolCalls(reply, request)
    const reasoning = textIn(reply, 'reasoning')
    const message = {
      role: 'assistant' as const,
      content: textIn(reply) || (calls.length > 0 ? null : ''),
      refusal: null,
      ...(reasoning && { reasoning_content: reasoning }),
      ...(calls.length > 0 && { tool_calls: calls }),
    }
    const choices = indexes(request).map((index) => ({
      index,
      message,
      finish_reason: finishReason(reply),
      logprobs: null,
    }))
    return { ...header(reply), object: 'chat.completion', choices, usage: usageOf(reply) }
  },

  writeStream(reply, request) {
    const { id, model, created } = header(reply)
    const event = (choices: ChatCompletionChunk.Choice[], usage?: ChatCompletionChunk['usage']): string =>
      frame({ id, model, created, object: 'chat.completion.chunk', choices, usage } satisfies ChatCompletionChunk)
    const chunk = (delta: Delta, finish_reason: ChatCompletionChunk.Choice['finish_reason'] = null): string =>
      indexes(request)
        .map((index) => event([{ index, delta, finish_reason }]))
        .join('')
    const usage = request.chat!.usage ? [event([], usageOf(reply))] : []
    return {
      opening: [chunk({ role: 'assistant', content: '' })],
      content: [
        ...halves(textIn(reply, 'reasoning')).map((reasoning_content) => chunk({ reasoning_content })),
        ...halves(textIn(reply)).map((content) => chunk({ content })),
        ...toolCalls(reply, request)
          .flatMap(deltasOf)
          .map((part) => chunk({ tool_calls: [part] })),
      ],
      closing: [chunk({}, finishReason(reply)), ...usage, 'data: [DONE]\n\n'],
    }
  },

  writeErrorEvent: (error) => frame(openaiError(error)),

  readBody(body) {
    const completion = body as ChatCompletion
    const choices = completion.choices.map(({ message, ...choice }) => {
      const calls = message.tool_calls?.map((call, index) => ({ ...call, index }))
      return { ...choice, delta: { ...message, audio: undefined, function_call: undefined, tool_calls: calls } }
    })
    return readChunks([{ ...completion, choices }])
  },
  readStream: (events) => readChunks(events as ChatCompletionChunk[]),

  callStart: /"tool_calls":\s*\[\s*\{/,
  replaceArguments(events, of) {
    const begun: number[] = []
    for (const { choices } of events as { choices?: { index?: number; delta?: Delta; message?: Delta }[] }[]) {
      const { delta, message = delta } = choices?.find(({ index }) => !index) ?? {}
      for (const [at, { index = at, function: own }] of (message?.tool_calls ?? []).entries()) {
        const isNew = !begun.includes(index) && begun.push(index)
        if (own) own.arguments = isNew ? of(begun.length - 1) : ''
      }
    }
  },
}
