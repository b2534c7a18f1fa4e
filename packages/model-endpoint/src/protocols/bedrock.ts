import type { ContentBlock, ConverseResponse, ConverseStreamOutput } from '@aws-sdk/client-bedrock-runtime'
import { EventStreamCodec } from '@smithy/eventstream-codec'
import * as z from 'zod'
import { embed } from '../embedding.ts'
import { appendAssistant, halves, inputOf, lenientText, newId } from './protocol.ts'
import type { ApiError, Block, Message, Protocol, Reply } from './protocol.ts'

const PATH = /\/model\/(.+)\/converse(-stream)?$/

const ERRORS: Record<number, string> = {
  401: 'UnrecognizedClient',
  403: 'AccessDenied',
  404: 'ResourceNotFound',
  408: 'ModelTimeout',
  429: 'Throttling',
  503: 'ServiceUnavailable',
}

const anything = z.unknown().optional()
const texts = z
  .array(z.object({ text: z.string().optional(), json: anything }))
  .default([])
  .transform((parts) => parts.map(({ text, json }) => text ?? JSON.stringify(json) ?? '').join(''))

const turnSchema = z.object({
  role: z.enum(['user', 'assistant']),
  content: z.array(
    z.object({
      text: z.string().optional(),
      toolUse: z.object({ toolUseId: lenientText, name: lenientText, input: anything }).optional(),
      toolResult: z.object({ toolUseId: lenientText, content: texts, status: z.string().nullish() }).optional(),
    }),
  ),
})

const toolSchema = z.object({
  // A point for the cache stands among the tools.
  toolSpec: z
    .object({ name: z.string(), description: z.string().nullish(), inputSchema: z.object({ json: anything }) })
    .optional(),
})

const requestSchema = z.object({
  system: texts,
  messages: z.array(turnSchema).min(1),
  toolConfig: z
    .object({
      tools: z.array(toolSchema),
      toolChoice: z.object({ any: anything, tool: z.object({ name: z.string() }).optional() }).nullish(),
    })
    .nullish(),
  outputConfig: z
    .object({
      textFormat: z.object({ structure: z.object({ jsonSchema: z.object({ schema: z.string() }) }) }).nullish(),
    })
    .nullish(),
})

function append(all: Message[], { role, content }: z.output<typeof turnSchema>): void {
  for (const { text = '', toolUse: call, toolResult: result } of content) {
    if (call)
      appendAssistant(all, '', [{ id: call.toolUseId, name: call.name, arguments: JSON.stringify(call.input) ?? '' }])
    else if (result)
      all.push({ role: 'tool', callId: result.toolUseId, text: result.content, isError: result.status === 'error' })
    else if (role === 'assistant') appendAssistant(all, text, [])
    else all.push({ role, text })
  }
}

function contentOf(block: Block): ContentBlock[] {
  if (block.type === 'text') return [{ text: block.text }]
  if (block.type !== 'tool-call') return []
  return [{ toolUse: { toolUseId: block.id, name: block.name, input: inputOf(block.arguments) as never } }]
}

function writeBody({ blocks, outOfTokens, usage }: Reply): ConverseResponse {
  return {
    output: { message: { role: 'assistant', content: blocks.flatMap(contentOf) } },
    stopReason: outOfTokens ? 'max_tokens' : blocks.some(({ type }) => type === 'tool-call') ? 'tool_use' : 'end_turn',
    usage: { ...usage, totalTokens: usage.inputTokens + usage.outputTokens },
    metrics: { latencyMs: 1 },
  }
}

function* eventsOf(block: Block, contentBlockIndex: number): Generator<ConverseStreamOutput> {
  if (block.type === 'text')
    for (const text of halves(block.text)) yield { contentBlockDelta: { contentBlockIndex, delta: { text } } }
  if (block.type === 'tool-call') {
    yield { contentBlockStart: { contentBlockIndex, start: { toolUse: { toolUseId: block.id, name: block.name } } } }
    for (const input of halves(block.arguments))
      yield { contentBlockDelta: { contentBlockIndex, delta: { toolUse: { input } } } }
  }
  yield { contentBlockStop: { contentBlockIndex } }
}

const codec = new EventStreamCodec(
  (bytes: Uint8Array) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
)

function framed(event: object, kind: 'event' | 'exception' = 'event'): Uint8Array {
  const [[name, payload]] = Object.entries(event) as [[string, unknown]]
  const header = (value: string): { type: 'string'; value: string } => ({ type: 'string', value })
  return codec.encode({
    headers: {
      ':message-type': header(kind),
      [`:${kind}-type`]: header(name),
      ':content-type': header('application/json'),
    },
    body: Buffer.from(JSON.stringify(payload)),
  })
}

function writeError({ message, code }: ApiError): object {
  return { message: code === 'CONTEXT_WINDOW_EXCEEDED' ? `Input is too long for requested model: ${message}` : message }
}

/** Amazon Bedrock's Converse. */
export const bedrock: Protocol = {
  name: "Bedrock's Converse",
  maker: 'bedrock',
  path: PATH,
  routes: [
    { path: /\/model\/.+\/count-tokens$/, answer: ({ inputTokens }) => ({ inputTokens }) },
    {
      path: /\/model\/amazon\.titan-embed[^/]*\/invoke$/,
      answer({ body, inputTokens }) {
        const { inputText, dimensions = 1024 } = z
          .object({ inputText: z.string(), dimensions: z.int().min(1).max(65_536).optional() })
          .parse(body)
        return { embedding: embed(inputText, dimensions), inputTextTokenCount: inputTokens }
      },
    },
  ],
  refusals: {
    unanswered: 'Expected toolResult blocks for the toolUse blocks of the previous turn',
    stray: 'The number of toolResult blocks exceeds the number of toolUse blocks of previous turn',
    empty: 'The text field in the ContentBlock object is blank',
  },
  newCallId: () => newId('tooluse_'),

  readRequest(body, path) {
    const { system, messages: turns, toolConfig, outputConfig } = requestSchema.parse(body)
    const [, model, stream] = PATH.exec(path)!
    const messages: Message[] = system ? [{ role: 'system', text: system }] : []
    for (const turn of turns) append(messages, turn)
    const { any, tool } = toolConfig?.toolChoice ?? {}
    const format = outputConfig?.textFormat?.structure.jsonSchema.schema
    const isEmpty = turns.some(({ content }) => content.length === 0 || content.some(({ text }) => text?.trim() === ''))
    return {
      model: decodeURIComponent(model!),
      stream: !!stream,
      tools: (toolConfig?.tools ?? []).flatMap(({ toolSpec: own }) =>
        own ? { name: own.name, description: own.description, schema: own.inputSchema.json } : [],
      ),
      choice: { among: tool && [tool.name], required: !!(any ?? tool) },
      format: format && inputOf(format),
      messages,
      flaw: isEmpty ? 'a message is empty' : undefined,
    }
  },

  writeBody,

  streamType: 'application/vnd.amazon.eventstream',
  writeStream(reply) {
    const { stopReason, usage, metrics } = writeBody(reply)
    const write = (event: ConverseStreamOutput): Uint8Array => framed(event)
    const blocks = reply.blocks.filter((block) => contentOf(block).length > 0)
    return {
      opening: [write({ messageStart: { role: 'assistant' } })],
      content: blocks.flatMap((block, at) => [...eventsOf(block, at)].map(write)),
      closing: [write({ messageStop: { stopReason } }), write({ metadata: { usage, metrics } })],
    }
  },

  writeError,
  errorHeaders: ({ status }) => ({
    'x-amzn-errortype': `${ERRORS[status] ?? (status >= 500 ? 'InternalServer' : 'Validation')}Exception`,
  }),
  writeErrorEvent: (error) => framed({ internalServerException: writeError(error) }, 'exception'),
}
