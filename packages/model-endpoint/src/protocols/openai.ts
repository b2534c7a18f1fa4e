import { parseJson } from '@dsh-chaos/core/internal'
import type { CreateEmbeddingResponse } from 'openai/resources/embeddings'
import type { Model } from 'openai/resources/models'
import type { ErrorObject } from 'openai/resources/shared'
import * as z from 'zod'
import { dimensions, embed } from '../embedding.ts'
import { newId, wireCode } from './protocol.ts'
import type { ApiError, Fields, ModelRequest, LiveProtocol, Route, ToolCall, ToolChoice } from './protocol.ts'

const CODES: Record<number, string> = { 401: 'invalid_api_key', 429: 'rate_limit_exceeded' }
const CATEGORIES =
  'harassment harassment/threatening hate hate/threatening illicit illicit/violent self-harm self-harm/instructions self-harm/intent sexual sexual/minors violence violence/graphic'

export function openaiError({ status, message, code }: ApiError): { error: ErrorObject } {
  const usual = status >= 500 ? 'server_error' : status === 429 ? 'requests' : 'invalid_request_error'
  const known = code === 'CONTEXT_WINDOW_EXCEEDED' ? 'context_length_exceeded' : (wireCode(code) ?? CODES[status])
  const type = code === 'insufficient_quota' ? code : usual
  return { error: { message, type, param: null, code: known ?? (status >= 500 ? 'server_error' : null) } }
}

const embeddingsSchema = z.object({
  model: z.string().default('script'),
  input: z.union([z.string(), z.array(z.unknown())]),
  dimensions,
  encoding_format: z.string().nullish(),
})

const embeddings: Route['answer'] = ({ body, inputTokens }): CreateEmbeddingResponse => {
  const { model, input, dimensions: size, encoding_format } = embeddingsSchema.parse(body)
  // A text may come as its tokens.
  const texts = Array.isArray(input) && typeof input[0] !== 'number' ? input : [input]
  const data = texts.map((text, index) => {
    const vector = embed(String(text), size ?? (model.includes('large') ? 3072 : 1536))
    const base64 = encoding_format === 'base64' && Buffer.from(new Float32Array(vector).buffer).toString('base64')
    return { object: 'embedding' as const, index, embedding: (base64 || vector) as number[] }
  })
  return { object: 'list', model, data, usage: { prompt_tokens: inputTokens, total_tokens: inputTokens } }
}

const moderations: Route['answer'] = ({ body }) => {
  const { input, model = 'omni-moderation-latest' } = body as Fields
  const all = (value: unknown): Fields => Object.fromEntries(CATEGORIES.split(' ').map((name) => [name, value]))
  const result = {
    flagged: false,
    categories: all(false),
    category_scores: all(0),
    category_applied_input_types: all(['text']),
  }
  const texts = Array.isArray(input) && typeof input[0] === 'string' ? input : [input]
  return { id: newId('modr-'), model, results: texts.map(() => result) }
}

/** Chat Completions nests what Responses writes flat. */
const flat = (value: unknown): Fields => {
  const fields = Object(value) as Fields
  return { ...fields, ...(fields[fields.type as string] as Fields | undefined) }
}

export const choiceSchema = z
  .unknown()
  .optional()
  .transform((value): ToolChoice => {
    if (typeof value === 'string') return value === 'none' ? { among: [] } : { required: value === 'required' }
    const { name, tools, mode } = flat(value)
    if (typeof name === 'string') return { among: [name], required: true }
    if (!Array.isArray(tools)) return {}
    return { among: tools.map((tool) => String(flat(tool).name)), required: mode === 'required' }
  })

export const formatSchema = z
  .unknown()
  .optional()
  .transform((value) => {
    const { type, schema = {} } = flat(value)
    return type === 'json_schema' || type === 'json_object' ? schema : undefined
  })

/** The text of a call of a custom tool. Undefined for a call of a function. */
export function customInput(call: ToolCall, { tools }: ModelRequest): string | undefined {
  if (!tools.some(({ name, isCustom }) => isCustom && name === call.name)) return undefined
  const { input } = Object(parseJson(call.arguments)) as Fields
  return typeof input === 'string' ? input : call.arguments
}

export const customArguments = (input: string): string => JSON.stringify({ input })

/** What OpenAI's two APIs share. */
export const openai: Pick<LiveProtocol, 'maker' | 'routes' | 'keyHeaders' | 'newCallId' | 'writeError'> = {
  maker: 'openai',
  routes: [
    { path: /\/embeddings$/, needsModel: true, answer: embeddings },
    { path: /\/moderations$/, needsModel: true, answer: moderations },
    {
      path: /\/responses\/input_tokens$/,
      answer: ({ inputTokens }) => ({ object: 'response.input_tokens', input_tokens: inputTokens }),
    },
    // Anthropic and Google have these two paths too, and their fields stand beside OpenAI's.
    { path: /\/models$/, answer: () => ({ object: 'list', data: [], has_more: false, models: [] }) },
    {
      path: /\/models\/([^:]+)$/,
      answer: ({ id }) => ({
        ...({ id, object: 'model', created: 0, owned_by: 'script' } satisfies Model),
        type: 'model',
        display_name: id,
        name: `models/${id}`,
      }),
    },
  ],
  keyHeaders: (key) => ({ authorization: `Bearer ${key}` }),
  newCallId: () => newId('call_'),
  writeError: openaiError,
}
