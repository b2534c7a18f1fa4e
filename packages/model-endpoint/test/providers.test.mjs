// What particular providers and clients ask of the endpoint.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { request } from 'node:http'
import { createServer } from 'node:net'
import { AzureOpenAI } from 'openai'
import { ResponsesWS } from 'openai/resources/responses/ws'
import { expect, onTestFinished, test } from 'vitest'
import { ASK, call, FAILURE, MORE_CLIENTS, openai, post, reply, REPLY, serving } from './clients.mjs'

const whole = (answer) => answer.whole(REPLY)
const roles = ({ request }) => request.messages.map(({ role }) => role)

test.each([
  [429, 'ThrottlingException'],
  [500, 'InternalServerException'],
  [400, 'ValidationException'],
])("Bedrock's client knows a %i as a %s", async (status, name) => {
  const endpoint = await serving((answer) => answer.refuse({ status, message: 'No' }))
  await expect(MORE_CLIENTS.bedrock(endpoint, false)).rejects.toMatchObject({ name, message: 'No' })
})

test("Ollama's results find calls that have no id", async () => {
  const endpoint = await serving(whole)
  const tool_calls = ['a', 'b'].map((name) => ({ function: { name, arguments: {} } }))
  const results = ['b', 'a'].map((tool_name) => ({ role: 'tool', tool_name, content: tool_name }))
  await MORE_CLIENTS.ollama(endpoint, false, [ASK, { role: 'assistant', tool_calls }, ...results])
  const [, { calls }, ...answers] = endpoint.seen[0].request.messages
  expect(answers.map(({ callId }) => calls.find(({ id }) => id === callId).name)).toEqual(['b', 'a'])
})

test("Gemini's fields may have the names of its .proto, and those in arguments keep theirs", async () => {
  const endpoint = await serving(whole)
  await post(`${endpoint.url}/v1beta/models/m:generateContent`, {
    system_instruction: { parts: [{ text: 'Be brief.' }] },
    tools: [{ function_declarations: [{ name: 'charge', parameters: { required: ['order_id'] } }] }],
    tool_config: { function_calling_config: { mode: 'ANY' } },
    contents: [
      { role: 'model', parts: [{ function_call: { name: 'charge', args: { order_id: 7 } } }] },
      { parts: [{ function_response: { name: 'charge', response: { content: 'paid' } } }] },
    ],
  })
  expect(endpoint.seen[0].request).toMatchObject({
    tools: [{ name: 'charge', schema: { required: ['order_id'] } }],
    choice: { required: true },
    messages: [{ role: 'system' }, { calls: [{ arguments: '{"order_id":7}' }] }, { role: 'tool', text: 'paid' }],
  })
})

test("Azure's client and a stored prompt are answered", async () => {
  const endpoint = await serving(whole)
  const azure = new AzureOpenAI({ endpoint: endpoint.url, apiKey: endpoint.key, apiVersion: '1', deployment: 'd' })
  await azure.chat.completions.create({ messages: [ASK] })
  await openai(endpoint).responses.create({ prompt: { id: 'pmpt_1' }, input: 'Go.' })
  expect([endpoint.seen.map(roles), endpoint.problems]).toEqual([[['user'], ['user']], []])
})

test('a conversation keeps what was answered whole, and nothing of a reply that was cut', async () => {
  const endpoint = await serving((answer) => {
    if (endpoint.seen.length > 1) return answer.whole(reply([call('a', {})]))
    answer.begin(REPLY, 'end')
    answer.cut('error', FAILURE)
  })
  const client = openai(endpoint)
  const { id } = await client.conversations.create({ items: [{ role: 'system', content: 'Be brief.' }] })
  await expect(client.responses.stream({ model: 'm', conversation: id, input: 'Go.' }).finalResponse()).rejects.toThrow(
    'It broke',
  )
  await client.responses.create({ model: 'm', conversation: id, input: 'Go.' })
  const { data } = await client.conversations.items.list(id, { order: 'asc' })
  await client.responses.create({
    model: 'm',
    conversation: { id },
    input: [{ type: 'function_call_output', call_id: 'a', output: 'paid' }],
  })
  expect(data.map(({ type }) => type)).toEqual(['message', 'message', 'function_call'])
  expect(roles(endpoint.seen[2])).toEqual(['system', 'user', 'assistant', 'tool'])
})

test('Responses is served over a WebSocket, with its refusals and its resets', async () => {
  const ways = [
    whole,
    (answer) => answer.refuse(FAILURE),
    (answer) => (answer.begin(REPLY, 'middle'), answer.cut('reset', FAILURE)),
  ]
  const endpoint = await serving((answer) => ways.shift()(answer), undefined, { servesWebSockets: true })
  const client = openai(endpoint)
  const socket = new ResponsesWS(client)
  socket.on('error', () => {})
  const send = () => socket.send({ type: 'response.create', model: 'm', input: 'Go.' })
  const next = (name) => new Promise((resolve) => socket.once(name, resolve))
  send()
  expect((await next('response.completed')).response.output).toHaveLength(3)
  send()
  expect((await next('error')).message).toContain('It broke')
  send()
  await next('close')
  expect(endpoint.seen).toHaveLength(3)
})

test('an offer of HTTP/2 is declined, and the request is served', async () => {
  const endpoint = await serving(whole, undefined, { servesWebSockets: true })
  const sent = request(`${endpoint.url}/v1/chat/completions`, {
    method: 'POST',
    headers: { connection: 'upgrade', upgrade: 'h2c' },
  })
  const [response] = await once(sent.end(JSON.stringify({ model: 'm', messages: [ASK] })), 'response')
  expect(response.resume().statusCode).toBe(200)
})

async function elsewhere() {
  const visits = []
  const endpoint = await serving(whole, undefined, { onVisit: (_origin, isServed) => visits.push(isServed) })
  const server = createServer(endpoint.take).listen(0, '127.0.0.1')
  onTestFinished(() => server.close())
  await once(server, 'listening')
  return { ...endpoint, visits, origin: `http://127.0.0.1:${server.address().port}` }
}

test.each([
  ['/api/v1/chat/completions', { model: 'm', messages: [ASK] }, true],
  ['/v1/embeddings', { input: 'x' }, true],
  ['/channels/1/messages', { content: 'Hello' }, false],
  ['/forms/1/responses', { answers: [] }, false],
  ['/surveys/1/responses', { input: 'yes' }, false],
  ['/v2/conversations', {}, false],
  ['/cars/models', {}, false],
  ['/refunds', {}, false],
])("at another address, a request to %s is served only if it is a model's", async (path, body, isServed) => {
  const { origin, visits, problems } = await elsewhere()
  const status = await post(origin + path, body).then(
    (response) => response.status,
    () => 'reset',
  )
  expect([status, visits, problems]).toEqual([isServed ? 200 : 'reset', [isServed], []])
})

test.each([
  ['cl100k_base', '223921b76ee99bde995b7ff738513eef100fb51d18c93597a113bcffe865b2a7'],
  ['o200k_base', '446a9538cb6c348e3516120d7c08b09f57c36495e2acfffe59a5bf8b0cfb1a2d'],
])('the tokenizer %s has the hash that tiktoken asks for', async (name, hash) => {
  const text = await (await fetch(`${(await elsewhere()).origin}/encodings/${name}.tiktoken`)).text()
  expect(createHash('sha256').update(text).digest('hex')).toBe(hash)
})

test('a request to another API is turned away, even with our key', async () => {
  const { origin, key, visits, problems } = await elsewhere()
  await expect(
    post(`${origin}/bucket/file`, {}, { authorization: `AWS4-HMAC-SHA256 Credential=${key}/` }),
  ).rejects.toThrow('fetch failed')
  expect([visits, problems]).toEqual([[false], []])
})
