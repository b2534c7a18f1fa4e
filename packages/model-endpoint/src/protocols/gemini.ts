import { isRecord, parseJson } from '@dsh-chaos/core/internal'
import type { Content, FunctionCall, GenerateContentResponse, Part } from '@google/genai'
import * as z from 'zod'
import { dimensions, embed } from '../embedding.ts'
import { appendAssistant, frame, halves, idAt, lenientText, newId } from './protocol.ts'
import type { ApiError, Block, Fields, Message, ModelRequest, LiveProtocol, Reply, Route } from './protocol.ts'

type Body = Pick<
  GenerateContentResponse,
  'candidates' | 'usageMetadata' | 'responseId' | 'modelVersion' | 'promptFeedback'
>

const PATH = /\/models\/([^:]+):(streamG|g)enerateContent$/
/** What Google tells those to send whose calls no Gemini made. */
const NO_SIGNATURE = 'skip_thought_signature_validator'

const STATUSES: Record<number, string> = {
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
  503: 'UNAVAILABLE',
  504: 'DEADLINE_EXCEEDED',
}

/** Google's JSON takes each field by its name in the `.proto` too, as in `function_call`. */
const message = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> =>
  z.preprocess(
    (value) =>
      isRecord(value)
        ? Object.fromEntries(
            Object.entries(value).map(([key, own]) => [
              key.replace(/_(.)/g, (_, next: string) => next.toUpperCase()),
              own,
            ]),
          )
        : value,
    z.object(shape),
  )

const named = { id: lenientText, name: lenientText }
const contentSchema = z.object({
  role: z.string().nullish(),
  parts: z
    .array(
      message({
        text: z.string().nullish(),
        thought: z.boolean().nullish(),
        functionCall: z.object({ ...named, args: z.unknown().optional() }).nullish(),
        functionResponse: z.object({ ...named, response: z.record(z.string(), z.unknown()).nullish() }).nullish(),
      }),
    )
    .default([]),
})
type Turn = z.output<typeof contentSchema>

const anything = z.unknown().optional()
const declaration = message({
  name: z.string(),
  description: z.string().nullish(),
  parameters: anything,
  parametersJsonSchema: anything,
})
const calling = message({ mode: z.string().nullish(), allowedFunctionNames: z.array(z.string()).nullish() })

const requestSchema = message({
  contents: z.array(contentSchema).min(1),
  systemInstruction: contentSchema.nullish(),
  tools: z.array(message({ functionDeclarations: z.array(declaration).nullish() })).nullish(),
  toolConfig: message({ functionCallingConfig: calling.nullish() }).nullish(),
  generationConfig: message({
    responseMimeType: z.string().nullish(),
    responseSchema: anything,
    responseJsonSchema: anything,
  }).nullish(),
})

const textOf = ({ parts }: Turn): string => parts.map(({ text, thought }) => (thought ? '' : (text ?? ''))).join('')

const embedSchema = message({ content: contentSchema, outputDimensionality: dimensions })

function embedding(request: unknown): { values: number[] } {
  const { content, outputDimensionality } = embedSchema.parse(request)
  return { values: embed(textOf(content), outputDimensionality ?? 3072) }
}

const ROUTES: Route[] = [
  { path: /\/models\/[^:]+:embedContent$/, needsModel: true, answer: ({ body }) => ({ embedding: embedding(body) }) },
  {
    path: /\/models\/[^:]+:batchEmbedContents$/,
    needsModel: true,
    answer: ({ body }) => ({
      embeddings: z
        .object({ requests: z.array(z.unknown()) })
        .parse(body)
        .requests.map(embedding),
    }),
  },
  { path: /:countTokens$/, answer: ({ inputTokens }) => ({ totalTokens: inputTokens }) },
]

/** The id of each call and each result. Where either lacks one, a result answers the first open call of its name. */
function idsIn(contents: Turn[]): Map<object, string> {
  const ids = new Map<object, string>()
  const open: { id: string; name: string; hasId: boolean }[] = []
  let calls = 0
  for (const { functionCall: call, functionResponse: result } of contents.flatMap(({ parts }) => parts)) {
    if (call) {
      open.push({ id: call.id || idAt(calls), name: call.name, hasId: !!call.id })
      ids.set(call, open.at(-1)!.id)
      calls++
    } else if (result) {
      const asker =
        open.find(({ id }) => id === result.id) ??
        open.find(({ name, hasId }) => name === result.name && !(hasId && result.id))
      if (asker) open.splice(open.indexOf(asker), 1)
      ids.set(result, asker?.id ?? result.id)
    }
  }
  return ids
}

/** `output` and `error` are the keys that the API names, ADK has `result`, and LiteLLM `content`. Any other response is its own text. */
function resultOf(response: Fields): { text: string; isError: boolean } {
  const { error, output, result, content } = response
  const value = error || (Object.keys(response).length === 1 ? (output ?? result ?? content ?? response) : response)
  return { text: typeof value === 'string' ? value : JSON.stringify(value), isError: !!error }
}

function messagesIn(contents: Turn[]): Message[] {
  const all: Message[] = []
  const ids = idsIn(contents)
  for (const { role, parts } of contents) {
    for (const { text, thought, functionCall: call, functionResponse: result } of parts) {
      if (call)
        appendAssistant(all, '', [{ id: ids.get(call)!, name: call.name, arguments: JSON.stringify(call.args ?? {}) }])
      else if (result) all.push({ role: 'tool', callId: ids.get(result)!, ...resultOf(result.response ?? {}) })
      else if (role === 'model') appendAssistant(all, thought ? '' : (text ?? ''), [])
      else all.push({ role: 'user', text: text ?? '' })
    }
  }
  return all
}

const isMalformed = (block: Block): boolean => block.type === 'tool-call' && parseJson(block.arguments) === undefined

/** Arguments are an object here, so the API sends no call whose arguments stop part-way. */
function partsOf({ blocks }: Reply): Part[] {
  const signed = blocks.some(({ type }) => type === 'reasoning') && { thoughtSignature: NO_SIGNATURE }
  return blocks.flatMap((block): Part | [] => {
    if (block.type === 'text') return { ...block.raw, text: block.text }
    if (block.type !== 'tool-call' || isMalformed(block)) return block.type === 'other' ? (block.raw as Part) : []
    const args = parseJson(block.arguments) as FunctionCall['args']
    return { ...signed, ...block.raw, functionCall: { id: block.id || undefined, name: block.name, args } }
  })
}

function bodyOf(reply: Reply, parts: Part[], isLast: boolean): Body {
  const { inputTokens, outputTokens } = reply.usage
  const reason = reply.outOfTokens ? 'MAX_TOKENS' : reply.blocks.some(isMalformed) ? 'MALFORMED_FUNCTION_CALL' : 'STOP'
  const usage = {
    promptTokenCount: inputTokens,
    candidatesTokenCount: outputTokens,
    totalTokenCount: inputTokens + outputTokens,
  }
  return {
    candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: (isLast ? reason : undefined) as never }],
    usageMetadata: isLast ? usage : undefined,
    modelVersion: reply.model,
    responseId: reply.id,
  }
}

export function googleError({ status, message, code }: ApiError): object {
  const words = code === 'CONTEXT_WINDOW_EXCEEDED' ? `The input token count exceeds the maximum: ${message}` : message
  return {
    error: {
      code: status,
      message: words,
      status: STATUSES[status] ?? (status >= 500 ? 'INTERNAL' : 'INVALID_ARGUMENT'),
    },
  }
}

const partsIn = (chunks: unknown[]): Part[] =>
  (chunks as Body[]).flatMap((one) => one.candidates?.[0]?.content?.parts ?? [])

function readStream(events: unknown[], { messages }: ModelRequest): Reply {
  const chunks = events as Body[]
  const reasons = chunks.map(
    ({ candidates, promptFeedback }) => candidates?.[0]?.finishReason ?? promptFeedback?.blockReason,
  )
  const reason: string | undefined = reasons.findLast(Boolean)
  if (!reason) throw new Error('the reply has no finish reason')
  let calls = messages.flatMap((message) => (message.role === 'assistant' ? message.calls : [])).length
  const blocks = partsIn(chunks).flatMap((raw): Block | [] => {
    const { functionCall: call, text, thought } = raw
    if (text === '' && !raw.thoughtSignature) return []
    if (!call) return !text || thought ? { type: 'other', raw } : { type: 'text', text, raw }
    const place = calls++
    return {
      type: 'tool-call',
      id: call.id || idAt(place),
      name: call.name ?? '',
      arguments: JSON.stringify(call.args ?? {}),
      raw,
    }
  })
  const usage = chunks.findLast(({ usageMetadata }) => usageMetadata)?.usageMetadata
  const outputTokens = (usage?.candidatesTokenCount ?? 0) + (usage?.thoughtsTokenCount ?? 0)
  return {
    id: chunks[0]!.responseId ?? '',
    model: chunks[0]!.modelVersion ?? '',
    blocks,
    outOfTokens: reason === 'MAX_TOKENS',
    usage: { inputTokens: usage?.promptTokenCount ?? 0, outputTokens },
  }
}

/** Google's Gemini API. */
export const gemini: LiveProtocol = {
  name: 'Gemini',
  maker: 'google',
  path: PATH,
  version: '/v1beta',
  routes: ROUTES,
  refusals: {
    unanswered:
      'Please ensure that the number of function response parts is equal to the number of function call parts',
    stray: 'Please ensure that function response turn comes immediately after a function call turn',
    empty: 'contents.parts must not be empty',
  },
  keyHeaders: (key) => ({ 'x-goog-api-key': key }),
  newCallId: () => newId('call_'),
  pathFor: (path, model) => path.replace(/(?<=\/models\/)[^:]+/, () => model),

  readRequest(body, path) {
    const { contents, systemInstruction, tools, toolConfig, generationConfig: config } = requestSchema.parse(body)
    const { mode, allowedFunctionNames } = toolConfig?.functionCallingConfig ?? {}
    const declared = (tools ?? []).flatMap(({ functionDeclarations }) => functionDeclarations ?? [])
    const system: Message[] = systemInstruction ? [{ role: 'system', text: textOf(systemInstruction) }] : []
    return {
      model: PATH.exec(path)![1]!,
      stream: path.includes(':stream'),
      tools: declared.map(({ name, description, ...schemas }) => ({
        name,
        description,
        schema: Object.values(schemas).find(Boolean),
      })),
      choice: { among: mode === 'NONE' ? [] : (allowedFunctionNames ?? undefined), required: mode === 'ANY' },
      format:
        config?.responseMimeType === 'application/json'
          ? (config.responseJsonSchema ?? config.responseSchema ?? {})
          : undefined,
      messages: [...system, ...messagesIn(contents)],
      flaw: contents.some(({ parts }) => parts.length === 0) ? 'a message is empty' : undefined,
    }
  },

  replaceResults(body, results) {
    const copy = structuredClone(body.contents) as Content[]
    const contents = requestSchema.parse(body).contents
    const ids = idsIn(contents)
    const read = contents.flatMap(({ parts }) => parts)
    for (const [at, part] of copy.flatMap(({ parts = [] }) => parts).entries()) {
      const { function_response: other, functionResponse = other } = part as Part & {
        function_response?: Part['functionResponse']
      }
      const result = functionResponse && results.get(ids.get(read[at]!.functionResponse!)!)
      if (result) functionResponse.response = { [result.isError ? 'error' : 'output']: result.text }
    }
    return { ...body, contents: copy }
  },

  writeBody: (reply) => bodyOf(reply, partsOf(reply), true),

  writeStream(reply) {
    const parts = partsOf(reply).flatMap((part) =>
      part.text ? halves(part.text).map((text) => ({ ...part, text })) : part,
    )
    return {
      opening: [],
      content: parts.map((part) => frame(bodyOf(reply, [part], false))),
      closing: [frame(bodyOf(reply, [{ text: '' }], true))],
    }
  },

  writeError: googleError,
  // The API sends it bare, as no event.
  writeErrorEvent: (error) => JSON.stringify(googleError(error)),
  readBody: (body, request) => readStream([body], request),
  readStream,

  callStart: /"functionCall"/,
  replaceArguments(events, of) {
    const calls = partsIn(events).flatMap(({ functionCall }) => functionCall ?? [])
    for (const [nth, call] of calls.entries()) call.args = parseJson(of(nth)) as FunctionCall['args']
  },
}
