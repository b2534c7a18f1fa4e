import * as z from 'zod'
import { dimensions, embed } from '../embedding.ts'
import { toolSchema } from './chat.ts'
import { halves, idAt, inputOf, lenientText, newId, textIn } from './protocol.ts'
import type { Message, Protocol, Reply, ToolCall } from './protocol.ts'

const VECTOR_SIZE = 768

const messageSchema = z.object({
  role: z.string(),
  content: lenientText,
  tool_call_id: lenientText,
  tool_name: lenientText,
  tool_calls: z
    .array(z.object({ id: lenientText, function: z.object({ name: lenientText, arguments: z.unknown().optional() }) }))
    .nullish(),
})

const requestSchema = z.object({
  model: z.string(),
  stream: z.boolean().nullish(),
  format: z.unknown().optional(),
  tools: z.array(toolSchema).nullish(),
  messages: z.array(messageSchema).min(1),
})

/** A result answers the first open call with its id, or else with its name, or else of any. */
function messagesIn(given: z.output<typeof messageSchema>[]): Message[] {
  const open: ToolCall[] = []
  let place = 0
  return given.map(({ role, content: text, tool_calls, tool_call_id, tool_name }): Message => {
    if (role === 'tool') {
      const asker = open.find(({ id }) => id === tool_call_id) ?? open.find(({ name }) => name === tool_name) ?? open[0]
      if (asker) open.splice(open.indexOf(asker), 1)
      return { role, callId: asker?.id ?? tool_call_id, text, isError: false }
    }
    if (role !== 'assistant') return { role: role === 'user' ? role : 'system', text }
    const calls = (tool_calls ?? []).map(({ id, function: own }, at) => ({
      id: id || idAt(place + at),
      name: own.name,
      arguments: JSON.stringify(own.arguments ?? {}),
    }))
    place += calls.length
    open.push(...calls)
    return { role, text, calls }
  })
}

const callsIn = ({ blocks }: Reply): object[] =>
  blocks
    .filter((block) => block.type === 'tool-call')
    .map(({ id, name, arguments: json }, index) => ({
      id: id || undefined,
      function: { index, name, arguments: inputOf(json) },
    }))

function chunkOf({ model, outOfTokens, usage }: Reply, content: string, calls: object[], done: boolean): object {
  return {
    model,
    created_at: new Date().toISOString(),
    message: { role: 'assistant', content, tool_calls: calls.length > 0 ? calls : undefined },
    done,
    ...(done && {
      done_reason: outOfTokens ? 'length' : 'stop',
      prompt_eval_count: usage.inputTokens,
      eval_count: usage.outputTokens,
    }),
  }
}

const line = (value: object): string => `${JSON.stringify(value)}\n`

/** Ollama's own API. */
export const ollama: Protocol = {
  name: 'Ollama',
  maker: 'ollama',
  path: /\/api\/chat$/,
  routes: [
    {
      path: /\/api\/embed$/,
      answer({ body }) {
        const asked = z
          .object({ model: z.string(), input: z.union([z.string(), z.array(z.string())]), dimensions })
          .parse(body)
        return {
          model: asked.model,
          embeddings: [asked.input].flat().map((text) => embed(text, asked.dimensions ?? VECTOR_SIZE)),
        }
      },
    },
    {
      path: /\/api\/embeddings$/,
      answer: ({ body }) => ({ embedding: embed(z.object({ prompt: z.string() }).parse(body).prompt, VECTOR_SIZE) }),
    },
    { path: /\/api\/(tags|ps)$/, answer: () => ({ models: [] }) },
    { path: /\/api\/pull$/, answer: () => ({ status: 'success' }) },
    { path: /\/api\/show$/, answer: () => ({ template: '', model_info: {}, capabilities: ['completion', 'tools'] }) },
  ],
  refusals: { unanswered: 'invalid message', stray: 'invalid message', empty: 'invalid message' },
  newCallId: () => newId('call_'),

  readRequest(body) {
    const { model, stream, format, tools, messages } = requestSchema.parse(body)
    return {
      model,
      stream: stream ?? true,
      tools: tools?.flat() ?? [],
      choice: {},
      format: format === 'json' ? {} : format || undefined,
      messages: messagesIn(messages),
    }
  },

  writeBody: (reply) => chunkOf(reply, textIn(reply), callsIn(reply), true),

  streamType: 'application/x-ndjson',
  writeStream: (reply) => ({
    opening: [],
    content: [
      ...halves(textIn(reply)).map((text) => chunkOf(reply, text, [], false)),
      ...callsIn(reply).map((call) => chunkOf(reply, '', [call], false)),
    ].map(line),
    closing: [line(chunkOf(reply, '', [], true))],
  }),

  writeError: ({ message }) => ({ error: message }),
  writeErrorEvent: ({ message }) => line({ error: message }),
}
