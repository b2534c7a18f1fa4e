// The makers' own clients, and an endpoint for them to ask.
import Anthropic from '@anthropic-ai/sdk'
import { AnthropicVertex } from '@anthropic-ai/vertex-sdk'
import { BedrockRuntime } from '@aws-sdk/client-bedrock-runtime'
import { GoogleGenAI } from '@google/genai'
import { Ollama } from 'ollama'
import OpenAI from 'openai'
import { onTestFinished } from 'vitest'
import { startEndpoint } from '../src/server.ts'

export const call = (id, args) => ({ type: 'tool-call', id, name: 'charge', arguments: JSON.stringify(args) })
export const reply = (blocks, more) => ({
  id: 'r1',
  model: 'm',
  blocks,
  outOfTokens: false,
  usage: { inputTokens: 7, outputTokens: 3 },
  ...more,
})
export const REPLY = reply([{ type: 'text', text: 'Charging 😀.' }, call('a', { order: 7 }), call('b', { order: 8 })])
export const ASK = { role: 'user', content: 'Charge.' }
const SCHEMA = { type: 'object' }
export const FAILURE = { status: 500, message: 'It broke' }

export const openai = ({ url, key }) => new OpenAI({ baseURL: `${url}/v1`, apiKey: key, maxRetries: 0 })
export const anthropic = ({ url, key }) => new Anthropic({ baseURL: url, apiKey: key, maxRetries: 0 })
export const google = ({ url, key }) => new GoogleGenAI({ apiKey: key, httpOptions: { baseUrl: url } })

/** Each asks with its official client, and gives what that understood and the history that it would send next. */
export const CLIENTS = {
  async chat(endpoint, stream, messages = [ASK]) {
    const body = {
      model: 'm',
      messages,
      tools: [{ type: 'function', function: { name: 'charge', parameters: SCHEMA } }],
    }
    const api = openai(endpoint).chat.completions
    const { choices, usage } = await (stream
      ? api.stream({ ...body, stream_options: { include_usage: true } }).finalChatCompletion()
      : api.create(body))
    const { message, finish_reason } = choices[0]
    const calls = message.tool_calls ?? []
    return {
      text: message.content ?? '',
      calls: calls.map(({ id, function: { arguments: json } }) => [id, JSON.parse(json)]),
      short: finish_reason === 'length',
      tokens: usage.prompt_tokens,
      next: [ASK, message, ...calls.map(({ id }) => ({ role: 'tool', tool_call_id: id, content: `paid ${id}` }))],
    }
  },
  async responses(endpoint, stream, input = [ASK]) {
    const body = { model: 'm', input, tools: [{ type: 'function', name: 'charge', parameters: SCHEMA }] }
    const api = openai(endpoint).responses
    const { output, status, usage } = await (stream ? api.stream(body).finalResponse() : api.create(body))
    if (status === 'in_progress') throw new Error('The stream ended early.')
    const calls = output.filter(({ type }) => type === 'function_call')
    const results = calls.map(({ call_id }) => ({ type: 'function_call_output', call_id, output: `paid ${call_id}` }))
    return {
      text: output.find(({ type }) => type === 'message')?.content[0].text ?? '',
      calls: calls.map(({ call_id, arguments: json }) => [call_id, JSON.parse(json)]),
      short: status === 'incomplete',
      tokens: usage.input_tokens,
      next: [ASK, ...output, ...results],
    }
  },
  async messages(endpoint, stream, messages = [ASK], api = anthropic(endpoint).messages) {
    const body = { model: 'm', max_tokens: 100, messages, tools: [{ name: 'charge', input_schema: SCHEMA }] }
    const { content, stop_reason, usage } = await (stream ? api.stream(body).finalMessage() : api.create(body))
    const calls = content.filter(({ type }) => type === 'tool_use')
    const results = calls.map(({ id }) => ({ type: 'tool_result', tool_use_id: id, content: `paid ${id}` }))
    return {
      text: content.find(({ type }) => type === 'text')?.text ?? '',
      calls: calls.map(({ id, input }) => [id, input]),
      short: stop_reason === 'max_tokens',
      tokens: usage.input_tokens,
      next: [ASK, { role: 'assistant', content }, { role: 'user', content: results }],
    }
  },
  async gemini(endpoint, stream, contents = [{ role: 'user', parts: [{ text: ASK.content }] }]) {
    const tools = [{ functionDeclarations: [{ name: 'charge', parametersJsonSchema: SCHEMA }] }]
    const [body, api, chunks] = [{ model: 'm', contents, config: { tools } }, google(endpoint).models, []]
    for await (const chunk of stream ? await api.generateContentStream(body) : [await api.generateContent(body)])
      chunks.push(chunk)
    const finishReason = chunks.at(-1)?.candidates?.[0].finishReason
    if (!finishReason) throw new Error('The stream ended early.')
    const parts = chunks.flatMap(({ candidates }) => candidates[0].content.parts)
    const calls = parts.flatMap(({ functionCall }) => functionCall ?? [])
    const results = calls.map(({ id, name }) => ({
      functionResponse: { id, name, response: { output: `paid ${id}` } },
    }))
    return {
      text: parts.map(({ text = '' }) => text).join(''),
      calls: calls.map(({ id, args }) => [id, args]),
      short: finishReason === 'MAX_TOKENS',
      tokens: chunks.at(-1).usageMetadata.promptTokenCount,
      next: [contents[0], { role: 'model', parts }, { role: 'user', parts: results }],
    }
  },
}

export const bedrock = ({ url, key }) =>
  new BedrockRuntime({
    endpoint: url,
    region: 'us-east-1',
    maxAttempts: 1,
    credentials: { accessKeyId: key, secretAccessKey: key },
  })

async function collected(events) {
  const all = []
  for await (const event of events) all.push(event)
  return all
}

async function converseStream(client, body) {
  const events = await collected((await client.converseStream(body)).stream)
  if (!events.at(-1)?.metadata) throw new Error('The stream ended early.')
  const blocks = []
  for (const { contentBlockStart: start, contentBlockDelta: part } of events) {
    if (start) blocks[start.contentBlockIndex] = { toolUse: { ...start.start.toolUse, input: '' } }
    if (part?.delta.toolUse) blocks[part.contentBlockIndex].toolUse.input += part.delta.toolUse.input
    else if (part) (blocks[part.contentBlockIndex] ??= { text: '' }).text += part.delta.text
  }
  for (const { toolUse } of blocks) if (toolUse) toolUse.input = JSON.parse(toolUse.input)
  return {
    output: { message: { role: 'assistant', content: blocks } },
    ...events.at(-2).messageStop,
    ...events.at(-1).metadata,
  }
}

async function interactionStream(api, body) {
  const events = await collected(await api.create({ ...body, stream: true }))
  const { interaction, error, event_type } = events.at(-1) ?? {}
  if (event_type !== 'interaction.completed') throw new Error(error?.message ?? 'The stream ended early.')
  const steps = events.flatMap(({ step, index }) => {
    const parts = events
      .flatMap(({ delta, index: own }) => (delta && own === index ? (delta.text ?? delta.arguments) : []))
      .join('')
    return !step
      ? []
      : step.id
        ? { ...step, arguments: JSON.parse(parts) }
        : { ...step, content: [{ type: 'text', text: parts }] }
  })
  return { ...interaction, steps }
}

/** The same, for the APIs whose other side is not tested live. */
export const MORE_CLIENTS = {
  vertex({ url, key }, stream, messages) {
    const authClient = { getRequestHeaders: async () => new Headers({ authorization: `Bearer ${key}` }) }
    const client = new AnthropicVertex({ baseURL: url, region: 'us-east5', projectId: 'p', authClient, maxRetries: 0 })
    return CLIENTS.messages(undefined, stream, messages, client.messages)
  },
  async bedrock(endpoint, stream, messages = [{ role: 'user', content: [{ text: ASK.content }] }]) {
    const body = {
      modelId: 'us.m:0',
      messages,
      toolConfig: { tools: [{ toolSpec: { name: 'charge', inputSchema: { json: SCHEMA } } }] },
    }
    const client = bedrock(endpoint)
    const { output, stopReason, usage } = await (stream ? converseStream(client, body) : client.converse(body))
    const calls = output.message.content.flatMap(({ toolUse }) => toolUse ?? [])
    const results = calls.map(({ toolUseId }) => ({
      toolResult: { toolUseId, content: [{ text: `paid ${toolUseId}` }] },
    }))
    return {
      text: output.message.content[0].text,
      calls: calls.map(({ toolUseId, input }) => [toolUseId, input]),
      short: stopReason === 'max_tokens',
      tokens: usage.inputTokens,
      next: [messages[0], output.message, { role: 'user', content: results }],
    }
  },
  async ollama({ url }, stream, messages = [ASK]) {
    const tools = [{ type: 'function', function: { name: 'charge', parameters: SCHEMA } }]
    const answer = await new Ollama({ host: url }).chat({ model: 'm', messages, tools, stream })
    const chunks = stream ? await collected(answer) : [answer]
    const content = chunks.map(({ message }) => message.content).join('')
    const calls = chunks.flatMap(({ message }) => message.tool_calls ?? [])
    return {
      text: content,
      calls: calls.map(({ id, function: own }) => [id, own.arguments]),
      short: chunks.at(-1).done_reason === 'length',
      tokens: chunks.at(-1).prompt_eval_count,
      next: [
        ASK,
        { role: 'assistant', content, tool_calls: calls },
        ...calls.map(({ id }) => ({ role: 'tool', tool_name: 'charge', content: `paid ${id}` })),
      ],
    }
  },
  async interactions(endpoint, stream, more = { input: ASK.content }) {
    const body = { model: 'm', tools: [{ type: 'function', name: 'charge', parameters: SCHEMA }], ...more }
    const api = google(endpoint).interactions
    const { id, steps, status, usage } = await (stream
      ? interactionStream(api, body)
      : api.create(body, { maxRetries: 0 }))
    const calls = steps.filter(({ type }) => type === 'function_call')
    const input = calls.map(({ id: call_id }) => ({ type: 'function_result', call_id, result: `paid ${call_id}` }))
    return {
      text: steps[0].content[0].text,
      calls: calls.map((one) => [one.id, one.arguments]),
      short: status === 'incomplete',
      tokens: usage.total_input_tokens,
      next: { previous_interaction_id: id, input },
    }
  },
}

export async function serving(respond, onOther, options) {
  const [seen, problems] = [[], []]
  const endpoint = await startEndpoint(
    {
      ...options,
      onOther,
      onProblem: (problem) => problems.push(problem),
      async onRequest(exchange) {
        seen.push(exchange)
        await respond(exchange.answer, exchange)
      },
    },
    (server) => new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(server.address().port))),
  )
  onTestFinished(endpoint.close)
  return { ...endpoint, seen, problems }
}

export const post = (url, body, headers) =>
  fetch(url, { method: 'POST', headers, body: typeof body === 'string' ? body : JSON.stringify(body) })

export const waysOf = (clients) =>
  Object.keys(clients).flatMap((name) => [true, false].map((stream) => ({ name, stream })))
export const WAYS = waysOf(CLIENTS)
