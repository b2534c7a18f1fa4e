import type {
  ChatCompletion,
  ChatCompletionChunk,
  ChatCompletionMessageFunctionToolCall,
} from 'openai/resources/chat/completions'
import type { CompletionUsage } from 'openai/resources/completions'
import * as z from 'zod'
import { openai, openaiError } from './openai.ts'
import { frame, halves, lenientText, mapItems, textContent } from './protocol.ts'
import type { Block, Message, Protocol, Reply } from './protocol.ts'

/** DeepSeek and others add the model's reasoning. */
type Delta = ChatCompletionChunk.Choice.Delta & { reasoning_content?: string }

const messageSchema = z.object({
  role: z.enum(['system', 'developer', 'user', 'assistant', 'tool']),
  content: textContent,
  tool_call_id: lenientText,
  tool_calls: z
    .array(z.object({ id: lenientText, function: z.object({ name: lenientText, arguments: lenientText }) }))
    .nullish(),
})

const requestSchema = z.object({
  model: z.string(),
  stream: z.boolean().nullish(),
  tools: z.array(z.object({ function: z.object({ name: z.string() }).optional() })).nullish(),
  messages: z.array(messageSchema).min(1),
})

function readMessage({ role, content: text, tool_calls, tool_call_id }: z.output<typeof messageSchema>): Message {
  if (role === 'tool') return { role, callId: tool_call_id, text, isError: false }
  if (role !== 'assistant') return { role: role === 'user' ? role : 'system', text }
  return { role, text, calls: (tool_calls ?? []).map(({ id, function: call }) => ({ id, ...call })) }
}

function toolCalls({ blocks }: Reply): ChatCompletionMessageFunctionToolCall[] {
  return blocks.flatMap((block) =>
    block.type === 'tool-call'
      ? { ...block.raw, id: block.id, type: 'function', function: { name: block.name, arguments: block.arguments } }
      : [],
  )
}

const textOf = ({ blocks }: Reply, type: 'text' | 'reasoning'): string =>
  blocks.map((block) => (block.type === type ? block.text : '')).join('')

const finishReason = (reply: Reply): ChatCompletion.Choice['finish_reason'] =>
  reply.outOfTokens ? 'length' : toolCalls(reply).length > 0 ? 'tool_calls' : 'stop'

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
  const choices = chunks.flatMap((chunk) => chunk.choices?.[0] ?? [])
  const finish = choices.findLast((choice) => choice.finish_reason)?.finish_reason
  if (!finish) throw new Error('the reply has no finish reason')
  const deltas = choices.map(({ delta }): Delta => delta ?? {})
  const calls: Extract<Block, { type: 'tool-call' }>[] = []
  for (const { index, id, function: part, ...raw } of deltas.flatMap((delta) => delta.tool_calls ?? [])) {
    const call = (calls[index] ??= { type: 'tool-call', id: id ?? '', name: part?.name ?? '', arguments: '', raw })
    call.arguments += part?.arguments ?? ''
  }
  const texts = [
    { type: 'reasoning' as const, text: deltas.map((delta) => delta.reasoning_content ?? '').join('') },
    { type: 'text' as const, text: deltas.map((delta) => delta.content ?? '').join('') },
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
export const chat: Protocol = {
  name: 'Chat Completions',
  ...openai,
  path: '/chat/completions',

  readRequest(body) {
    const { model, stream, tools, messages } = requestSchema.parse(body)
    const offered = (tools ?? []).flatMap((tool) => tool.function ?? [])
    return { model, stream: stream ?? false, tools: offered, messages: messages.map(readMessage) }
  },

  replaceResults: (body, results) => ({
    ...body,
    messages: mapItems(body.messages, (message) => {
      const result = results.get(message.tool_call_id as string)
      return result ? { ...message, content: result.text } : message
    }),
  }),

  writeBody(reply): ChatCompletion {
    const [calls, reasoning] = [toolCalls(reply), textOf(reply, 'reasoning')]
    const message = {
      role: 'assistant' as const,
      content: textOf(reply, 'text') || (calls.length > 0 ? null : ''),
      refusal: null,
      ...(reasoning && { reasoning_content: reasoning }),
      ...(calls.length > 0 && { tool_calls: calls }),
    }
    const choice = { index: 0, message, finish_reason: finishReason(reply), logprobs: null }
    return { ...header(reply), object: 'chat.completion', choices: [choice], usage: usageOf(reply) }
  },

  writeStream(reply) {
    const { id, model, created } = header(reply)
    const event = (choices: ChatCompletionChunk.Choice[], usage?: ChatCompletionChunk['usage']): string =>
      frame({ id, model, created, object: 'chat.completion.chunk', choices, usage } satisfies ChatCompletionChunk)
    const chunk = (delta: Delta, finish_reason: ChatCompletionChunk.Choice['finish_reason'] = null): string =>
      event([{ index: 0, delta, finish_reason }])
    return {
      opening: [chunk({ role: 'assistant', content: '' })],
      content: [
        ...halves(textOf(reply, 'reasoning')).map((reasoning_content) => chunk({ reasoning_content })),
        ...halves(textOf(reply, 'text')).map((content) => chunk({ content })),
        ...toolCalls(reply).flatMap((call, index) => [
          chunk({ tool_calls: [{ ...call, index, function: { name: call.function.name, arguments: '' } }] }),
          ...halves(call.function.arguments).map((part) =>
            chunk({ tool_calls: [{ index, function: { arguments: part } }] }),
          ),
        ]),
      ],
      closing: [chunk({}, finishReason(reply)), event([], usageOf(reply)), 'data: [DONE]\n\n'],
    }
  },

  writeErrorEvent: (error) => frame(openaiError(error)),

  readBody(body) {
    const completion = body as ChatCompletion
    const choices = completion.choices.map(({ message, ...choice }) => {
      const calls = message.tool_calls?.flatMap((call, index) => (call.type === 'custom' ? [] : { ...call, index }))
      return { ...choice, delta: { ...message, audio: undefined, function_call: undefined, tool_calls: calls } }
    })
    return readChunks([{ ...completion, choices }])
  },
  readStream: (events) => readChunks(events as ChatCompletionChunk[]),
}
