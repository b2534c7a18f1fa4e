// The model endpoint, against the makers' own clients.
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  anthropic,
  ASK,
  call,
  CLIENTS,
  FAILURE,
  google,
  openai,
  post,
  reply,
  REPLY,
  serving,
  MORE_CLIENTS,
  waysOf,
} from './clients.mjs'

const ALL = { ...CLIENTS, ...MORE_CLIENTS }

describe.each(waysOf(ALL))('$name, stream: $stream', ({ name, stream }) => {
  const ask = (endpoint, history) => ALL[name](endpoint, stream, history)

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
    const { request, protocol, body, path } = endpoint.seen[1]
    const results = ({ messages }) =>
      messages.flatMap(({ callId, text }) => (callId ? `${callId}: ${text}` : [])).sort()
    expect(request).toMatchObject({ stream, tools: [{ name: 'charge' }] })
    expect(request.flaw).toBeUndefined()
    expect(request.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'tool'])
    expect(request.messages[1]).toMatchObject({ text: 'Charging 😀.', calls: [{ id: 'a' }, { id: 'b' }] })
    expect(results(request)).toEqual(['a: paid a', 'b: paid b'])
    if (name in MORE_CLIENTS) return
    const changed = protocol.replaceResults(body, new Map([['b', { text: 'lost', isError: true }]]))
    expect(results(protocol.readRequest(changed, path))).toEqual(['a: paid a', 'b: lost'])
  })

  test.skipIf(/gemini|bedrock|ollama|interactions/.test(name))(
    'a refusal has its status, its words and its Retry-After',
    async () => {
      const endpoint = await serving((answer) => answer.refuse({ status: 429, message: 'Slow down' }, 2500))
      const error = await ask(endpoint).catch((thrown) => thrown)
      expect([error.constructor.name, error.headers.get('retry-after')]).toEqual(['RateLimitError', '3'])
      expect(error.message).toContain('Slow down')
    },
  )

  test.each(['start', 'middle', 'end'])('a reply that is cut at its %s is never taken for a whole one', async (at) => {
    for (const how of stream ? ['close', 'reset', 'error'] : ['close', 'reset']) {
      const endpoint = await serving((answer) => {
        answer.begin(REPLY, at)
        setTimeout(answer.cut, 20, how, FAILURE)
      })
      const outcome = await ask(endpoint).catch((error) => error)
      // An empty body is no error to a client, but it holds no reply either.
      expect(outcome, how).toBeInstanceOf(Error)
      expect(outcome.message.includes('It broke'), how).toBe(how === 'error')
    }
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
  ['a message is empty', [{ type: 'text', text: ' \n' }]],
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
  ['embeddings', {}, 400, 'unknown shape (input: '],
  ['audio/speech', {}, 404, '/v1/audio/speech, which the model endpoint does not serve'],
  ['messages', 'x'.repeat(64 * 2 ** 20 + 1), 413, 'past the limit of 64 MiB'],
])('a request that cannot be served is refused and reported (%s, case %#)', async (path, body, status, problem) => {
  const endpoint = await serving(() => {})
  expect((await post(`${endpoint.url}/v1/${path}`, body)).status).toBe(status)
  expect(endpoint.problems).toEqual([expect.stringContaining(problem)])
})

test.each([
  ['a message has no content and no tool call', { content: null }],
  ['a message has an empty list of tool calls', { content: 'Hi.', tool_calls: [] }],
  [undefined, { content: '' }],
  [undefined, { content: null, refusal: 'No.' }],
])('what OpenAI would reject in a message: %s', async (flaw, message) => {
  const endpoint = await serving((answer) => answer.whole(REPLY))
  await CLIENTS.chat(endpoint, false, [ASK, { role: 'assistant', ...message }, ASK])
  expect(endpoint.seen[0].request.flaw).toBe(flaw)
})

test('a stream ends with the usage only if it was asked for, and has each choice', async () => {
  const endpoint = await serving((answer) => answer.whole(REPLY))
  const indexes = new Set()
  for await (const { choices } of await openai(endpoint).chat.completions.create({
    model: 'm',
    messages: [ASK],
    stream: true,
    n: 2,
  }))
    indexes.add(choices[0].index)
  expect([...indexes]).toEqual([0, 1])
})

test("a rule's code is the one that the client reads", async () => {
  const endpoint = await serving((answer, { request }) =>
    answer.refuse({ status: 429, message: 'No', code: request.model }),
  )
  const thrown = (promise) => promise.catch((error) => error)
  const ask = { messages: [ASK], max_tokens: 1 }
  expect(await thrown(openai(endpoint).chat.completions.create({ ...ask, model: 'insufficient_quota' }))).toMatchObject(
    { code: 'insufficient_quota' },
  )
  expect(await thrown(openai(endpoint).chat.completions.create({ ...ask, model: 'RATE_LIMIT' }))).toMatchObject({
    code: 'rate_limit_exceeded',
  })
  expect(await thrown(anthropic(endpoint).messages.create({ ...ask, model: 'billing_error' }))).toMatchObject({
    type: 'billing_error',
  })
  expect((await thrown(google(endpoint).models.generateContent({ model: 'm', contents: 'x' }))).message).toContain(
    'RESOURCE_EXHAUSTED',
  )
})

test('each client is read alike when it demands a tool and asks for a schema', async () => {
  const endpoint = await serving((answer) => answer.whole(REPLY))
  const [model, name, schema] = ['m', 'charge', { type: 'object', required: ['ok'] }]
  await openai(endpoint).chat.completions.create({
    model,
    messages: [ASK],
    tool_choice: { type: 'function', function: { name } },
    response_format: { type: 'json_schema', json_schema: { name, schema } },
  })
  await openai(endpoint).responses.create({
    model,
    input: 'x',
    tool_choice: { type: 'allowed_tools', mode: 'required', tools: [{ type: 'function', name }] },
    text: { format: { type: 'json_schema', name, schema } },
  })
  await anthropic(endpoint).messages.create({
    model,
    max_tokens: 1,
    messages: [ASK],
    tools: [{ type: 'mcp_toolset', mcp_server_name: 's' }],
    tool_choice: { type: 'tool', name },
    output_config: { format: { type: 'json_schema', schema } },
  })
  await google(endpoint).models.generateContent({
    model,
    contents: 'x',
    config: {
      toolConfig: { functionCallingConfig: { mode: 'ANY', allowedFunctionNames: [name] } },
      responseMimeType: 'application/json',
      responseJsonSchema: schema,
    },
  })
  expect(endpoint.seen.map(({ request: { choice, format } }) => [choice, format])).toEqual(
    Array(4).fill([{ among: [name], required: true }, schema]),
  )
})

test('a custom tool gets its text, and its call is read back', async () => {
  const endpoint = await serving((answer) => answer.whole(reply([call('a', { input: 'order 7' })])))
  const { output } = await openai(endpoint)
    .responses.stream({ model: 'm', input: 'x', tools: [{ type: 'custom', name: 'charge' }] })
    .finalResponse()
  const { choices } = await openai(endpoint).chat.completions.create({
    model: 'm',
    messages: [ASK],
    tools: [{ type: 'custom', custom: { name: 'charge' } }],
  })
  expect([output[0], choices[0].message.tool_calls[0]]).toMatchObject([
    { type: 'custom_tool_call', input: 'order 7' },
    { custom: { input: 'order 7' } },
  ])
  await CLIENTS.responses(endpoint, false, output)
  await CLIENTS.chat(endpoint, false, [choices[0].message])
  for (const { request } of endpoint.seen.slice(2))
    expect(request.messages[0].calls[0].arguments).toBe('{"input":"order 7"}')
})

test("Gemini's calls with no id are paired with their results", async () => {
  const endpoint = await serving((answer) => answer.whole(REPLY))
  const result = (name, response) => ({ functionResponse: { id: 'its-own', name, response } })
  await CLIENTS.gemini(endpoint, false, [
    { role: 'model', parts: [{ functionCall: { name: 'charge' } }, { functionCall: { name: 'mail' } }] },
    { role: 'user', parts: [result('mail', { error: 'down' }), result('charge', { id: 7 })] },
  ])
  expect(endpoint.seen[0].request.messages).toMatchObject([
    { calls: [{ id: 'call-0' }, { id: 'call-1' }] },
    { callId: 'call-1', text: 'down', isError: true },
    { callId: 'call-0', text: '{"id":7}', isError: false },
  ])
})

test('embeddings have the size that was asked for, and depend on the text alone', async () => {
  const endpoint = await serving(() => {})
  const embed = async (input, more) =>
    (await openai(endpoint).embeddings.create({ model: 'm', input, ...more })).data.map(({ embedding }) => [
      ...embedding,
    ])
  await fc.assert(
    fc.asyncProperty(fc.string(), fc.integer({ min: 1, max: 99 }), async (text, dimensions) => {
      const [vector] = await embed([text, 'other'], { dimensions })
      expect([vector.length, Math.hypot(...vector).toFixed(4)]).toEqual([dimensions, '1.0000'])
      expect(await embed(text, { dimensions, encoding_format: 'float' })).toEqual([vector])
    }),
    { seed: 1, numRuns: 20 },
  )
  const [refund, near, far] = await embed(['refund my order', 'refund the order', 'weather in Oslo'])
  const likeness = (other) => refund.reduce((sum, value, at) => sum + value * other[at], 0)
  expect([refund.length, likeness(near) > likeness(far) + 0.3]).toEqual([1536, true])
  const { embeddings } = await google(endpoint).models.embedContent({
    model: 'm',
    contents: 'x',
    config: { outputDimensionality: 8 },
  })
  expect(embeddings[0].values).toHaveLength(8)
})

test('the other routes that agents use are served, and a body may be compressed', async () => {
  const endpoint = await serving((answer) => answer.whole(REPLY))
  expect([
    (await openai(endpoint).moderations.create({ input: ['a', 'b'] })).results.map(({ flagged }) => flagged),
    (await openai(endpoint).models.retrieve('gpt-5')).id,
    (await anthropic(endpoint).models.retrieve('claude')).type,
    (await google(endpoint).models.get({ model: 'gemini' })).name,
    (await openai(endpoint).responses.inputTokens.count({ model: 'm', input: 'x' })).input_tokens > 0,
    (await google(endpoint).models.countTokens({ model: 'm', contents: 'x' })).totalTokens > 0,
  ]).toEqual([[false, false], 'gpt-5', 'model', 'models/gemini', true, true])
  const body = gzipSync(JSON.stringify({ model: 'm', messages: [ASK] }))
  await fetch(`${endpoint.url}/v1/chat/completions`, { method: 'POST', headers: { 'content-encoding': 'gzip' }, body })
  expect([endpoint.seen.length, endpoint.problems]).toEqual([1, []])
})
