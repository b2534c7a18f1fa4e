// The model endpoint, against the makers' own clients.
import Anthropic from '@anthropic-ai/sdk'
import fc from 'fast-check'
import OpenAI from 'openai'
import { describe, expect, onTestFinished, test } from 'vitest'
import { relay } from '../src/relay.ts'
import { startEndpoint } from '../src/server.ts'

const call = (id, args) => ({ type: 'tool-call', id, name: 'charge', arguments: JSON.stringify(args) })
const reply = (blocks, more) => ({
  id: 'r1',
  model: 'm',
  blocks,
  outOfTokens: false,
  usage: { inputTokens: 7, outputTokens: 3 },
  ...more,
})
const REPLY = reply([{ type: 'text', text: 'Charging 😀.' }, call('a', { order: 7 }), call('b', { order: 8 })])
const ASK = { role: 'user', content: 'Charge.' }
const SCHEMA = { type: 'object' }
const FAILURE = { status: 500, message: 'It broke' }

const openai = ({ url, key }) => new OpenAI({ baseURL: `${url}/v1`, apiKey: key, maxRetries: 0 })
const anthropic = ({ url, key }) => new Anthropic({ baseURL: url, apiKey: key, maxRetries: 0 })

/** Each asks with its official client, and gives what that understood and the history that it would send next. */
const CLIENTS = {
  async chat(endpoint, stream, messages = [ASK]) {
    const body = {
      model: 'm',
      messages,
      tools: [{ type: 'function', function: { name: 'charge', parameters: SCHEMA } }],
    }
    const api = openai(endpoint).chat.completions
    const { choices, usage } = await (stream ? api.stream(body).finalChatCompletion() : api.create(body))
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
}

async function serving(respond) {
  const [seen, problems] = [[], []]
  const endpoint = await startEndpoint(
    {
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

const post = (url, body, headers) =>
  fetch(url, { method: 'POST', headers, body: typeof body === 'string' ? body : JSON.stringify(body) })

const WAYS = Object.keys(CLIENTS).flatMap((name) => [true, false].map((stream) => ({ name, stream })))

describe.each(WAYS)('$name, stream: $stream', ({ name, stream }) => {
  const ask = (endpoint, history) => CLIENTS[name](endpoint, stream, history)

  test('any text and calls arrive as they were sent', async () => {
    let sent
    const endpoint = await serving((answer) => answer.whole(sent))
    const text = fc.string({ unit: 'grapheme', minLength: 1 })
    const property = fc.asyncProperty(
      text,
      fc.array(text, { maxLength: 3 }),
      fc.boolean(),
      async (say, notes, short) => {
        const calls = notes.map((note, at) => [`c${at}`, { note }])
        sent = reply([{ type: 'text', text: say }, ...calls.map((one) => call(...one))], { outOfTokens: short })
        expect(await ask(endpoint)).toMatchObject({ text: say, calls, short, tokens: 7 })
      },
    )
    await fc.assert(property, { numRuns: 20 })
  })

  test('the next request is read as the conversation so far, and its results can be replaced', async () => {
    const endpoint = await serving((answer) => answer.whole(REPLY))
    await ask(endpoint, (await ask(endpoint)).next)
    const { request, protocol, body } = endpoint.seen[1]
    const results = ({ messages }) =>
      messages.flatMap(({ callId, text }) => (callId ? `${callId}: ${text}` : [])).sort()
    expect(request).toMatchObject({ stream, tools: [{ name: 'charge' }] })
    expect(request.flaw).toBeUndefined()
    expect(request.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'tool'])
    expect(request.messages[1]).toMatchObject({ text: 'Charging 😀.', calls: [{ id: 'a' }, { id: 'b' }] })
    expect(results(request)).toEqual(['a: paid a', 'b: paid b'])
    const changed = protocol.replaceResults(body, new Map([['b', { text: 'lost', isError: true }]]))
    expect(results(protocol.readRequest(changed))).toEqual(['a: paid a', 'b: lost'])
  })

  test('a refusal has its status, its words and its Retry-After', async () => {
    const endpoint = await serving((answer) => answer.refuse({ status: 429, message: 'Slow down' }, 2500))
    const error = await ask(endpoint).catch((thrown) => thrown)
    expect([error.constructor.name, error.headers.get('retry-after')]).toEqual(['RateLimitError', '3'])
    expect(error.message).toContain('Slow down')
  })

  test.each(['start', 'middle', 'end'])('a reply that is cut at its %s is never taken for a whole one', async (at) => {
    for (const how of stream ? ['close', 'reset', 'error'] : ['close', 'reset']) {
      const endpoint = await serving((answer) => {
        answer.begin(REPLY, at)
        setImmediate(answer.cut, how, FAILURE)
      })
      const outcome = await ask(endpoint).catch((error) => error)
      // An empty body is no error to a client, but it holds no reply either.
      expect(outcome, how).toBeInstanceOf(Error)
      expect(outcome.message.includes('It broke'), how).toBe(how === 'error')
    }
  })

  test('a live provider is relayed whole, with the real key and model', async () => {
    const provider = await serving((answer) => answer.whole(REPLY))
    const endpoint = await serving(async (answer, exchange) => {
      const url = new URL(provider.url).origin + (name === 'messages' ? '' : '/v1')
      answer.whole((await relay({ url, model: 'real', key: provider.key }, exchange, exchange.body)).reply)
    })
    const { next: _next, ...direct } = await ask(provider)
    expect(await ask(endpoint)).toMatchObject(direct)
    expect(provider.seen[1].request.model).toBe('real')
    expect(JSON.stringify(provider.seen[1].headers)).not.toContain(endpoint.key)
  })

  test("a provider's broken reply or refusal is a failure that does not hold the key", async () => {
    const provider = await serving((answer) => {
      if (provider.seen.length > 1) return answer.refuse({ status: 401, message: `Bad key ${provider.key}` })
      answer.begin(REPLY, 'end')
      answer.cut('close', FAILURE)
    })
    const endpoint = await serving(async (answer, exchange) =>
      answer.refuse((await relay({ url: `${provider.url}/v1`, key: provider.key }, exchange, exchange.body)).failure),
    )
    await expect(ask(endpoint)).rejects.toThrow(/502.*no whole reply/)
    await expect(ask(endpoint)).rejects.toThrow(/401.*Bad key \[masked\]/)
  })
})

test.each([
  ['chat/completions', /:8}/, /finish_reason":"|\[DONE\]/],
  ['responses', /output_item.done.*"call_id":"b"/, /response.completed/],
  ['messages', /content_block_stop","index":2/, /message_delta|message_stop/],
])('on %s, `at` says how much of the stream came first', async (path, lastBlock, endMarker) => {
  const endpoint = await serving((answer, { request }) => {
    answer.begin(REPLY, request.model)
    answer.cut('close', FAILURE)
  })
  const upTo = async (model) =>
    (await post(`${endpoint.url}/v1/${path}`, { model, stream: true, messages: [ASK], input: 'x' })).text()
  expect(await upTo('start')).toBe('')
  expect(await upTo('middle')).toContain('Charg')
  expect(await upTo('middle')).not.toMatch(lastBlock)
  expect(await upTo('end')).toMatch(lastBlock)
  expect(await upTo('end')).not.toMatch(endMarker)
})

test("a live model's thinking reaches the agent with its signature", async () => {
  const thinking = { type: 'thinking', thinking: 'First charge.', signature: 'sig' }
  const provider = await serving((answer) => answer.whole(reply([{ type: 'other', raw: thinking }, call('a', {})])))
  const endpoint = await serving(async (answer, exchange) =>
    answer.whole((await relay({ url: provider.url }, exchange, exchange.body)).reply),
  )
  expect((await CLIENTS.messages(endpoint, true)).next[1].content[0]).toEqual(thinking)
})

test('Responses finds history that a request only refers to', async () => {
  const endpoint = await serving((answer) => answer.whole(reply([call('a', {})])))
  const api = openai(endpoint).responses
  const first = await api.create({ model: 'm', input: 'Charge.' })
  const result = { type: 'function_call_output', call_id: 'a', output: 'paid' }
  await api.create({ model: 'm', previous_response_id: first.id, input: [result] })
  await api.create({ model: 'm', input: [ASK, { type: 'item_reference', id: first.output[0].id }, result] })
  for (const { request } of endpoint.seen.slice(1))
    expect(request.messages).toMatchObject([{ text: 'Charge.' }, { calls: [{ id: 'a' }] }, { callId: 'a' }])
  await expect(api.create({ model: 'm', previous_response_id: 'other', input: 'x' })).rejects.toThrow('never sent')
})

const use = (id, input = {}) => ({ type: 'tool_use', id, name: 'charge', input })

test.each([
  ['a message is empty', []],
  ['two tool calls have the same id', [use('a'), use('a')]],
  ['the arguments of a call of charge are not an object', [use('a', '{"ord')]],
])('Anthropic would reject a request in which %s', async (flaw, content) => {
  const endpoint = await serving((answer) => answer.whole(REPLY))
  await CLIENTS.messages(endpoint, false, [ASK, { role: 'assistant', content }, ASK])
  expect(endpoint.seen[0].request.flaw).toBe(flaw)
})

test('it listens on loopback, and serves only its own run', async () => {
  const [endpoint, other] = [await serving((answer) => answer.whole(REPLY)), await serving(() => {})]
  const { origin, hostname } = new URL(endpoint.url)
  const url = origin + new URL(other.url).pathname
  expect(hostname).toBe('127.0.0.1')
  await expect(CLIENTS.chat({ url, key: other.key }, false)).rejects.toThrow('401')
  expect([endpoint.seen, endpoint.problems]).toEqual([[], []])
})

test.each([
  ['chat/completions', '{"model"', 400, 'unknown shape (it is not JSON)'],
  ['chat/completions', { model: 'm', prompt: 'x' }, 400, 'unknown shape (messages: '],
  ['responses', { model: 'm', input: 'x', conversation: 'c1' }, 400, 'cannot be seen'],
  ['embeddings', {}, 404, '/v1/embeddings, which the model endpoint does not serve'],
  ['messages', 'x'.repeat(64 * 2 ** 20 + 1), 413, 'past the limit of 64 MiB'],
])('a request that cannot be served is refused and reported (%s, case %#)', async (path, body, status, problem) => {
  const endpoint = await serving(() => {})
  expect((await post(`${endpoint.url}/v1/${path}`, body)).status).toBe(status)
  expect(endpoint.problems).toEqual([expect.stringContaining(problem)])
})
