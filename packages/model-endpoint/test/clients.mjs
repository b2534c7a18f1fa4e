// The makers' own clients, and an endpoint for them to ask.
import Anthropic from '@anthropic-ai/sdk'
import { GoogleGenAI } from '@google/genai'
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
  async messages(endpoint, stream, messages = [ASK]) {
    const body = { model: 'm', max_tokens: 100, messages, tools: [{ name: 'charge', input_schema: SCHEMA }] }
    const api = anthropic(endpoint).messages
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

export async function serving(respond, onOther) {
  const [seen, problems] = [[], []]
  const endpoint = await startEndpoint(
    {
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

export const WAYS = Object.keys(CLIENTS).flatMap((name) => [true, false].map((stream) => ({ name, stream })))
