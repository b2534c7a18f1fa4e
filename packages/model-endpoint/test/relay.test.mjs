// The relay, between the makers' own clients and a provider on loopback.
import { describe, expect, test } from 'vitest'
import { relay, relayOther } from '../src/relay.ts'
import { ASK, call, CLIENTS, FAILURE, openai, post, reply, REPLY, serving, WAYS } from './clients.mjs'

/** An endpoint that relays to one that responds so. `then` gets what was relayed, and sends it on. */
async function relaying(respond, { passing = 'all', then = (relayed) => relayed.finish(), key } = {}) {
  const [provider, relayed] = [await serving(respond), []]
  const to = { url: provider.url, model: 'real', key: key ?? provider.key }
  const endpoint = await serving(
    async (answer, exchange) => {
      relayed.push(await relay(to, exchange, new Map(), passing))
      then(relayed.at(-1), answer)
    },
    (incoming) => relayOther(to, incoming).then(() => true),
  )
  return { ...endpoint, provider, relayed }
}

describe.each(WAYS)('$name, stream: $stream', ({ name, stream }) => {
  const ask = (endpoint) => CLIENTS[name](endpoint, stream)

  test('a reply is relayed whole and read, with the real key and model', async () => {
    const endpoint = await relaying((answer) => answer.whole(REPLY))
    const { next: _next, ...direct } = await ask(endpoint.provider)
    expect(await ask(endpoint)).toMatchObject(direct)
    expect(endpoint.relayed[0].reply.blocks.slice(-2)).toMatchObject(REPLY.blocks.slice(-2))
    expect(endpoint.provider.seen[1].request.model).toBe('real')
    expect(JSON.stringify(endpoint.provider.seen[1].headers)).not.toContain(endpoint.key)
  })

  test("its calls' arguments can be replaced", async () => {
    const then = ({ finish }) => finish(['{"order":1}', '{"order":2}'])
    const { text, calls } = await ask(await relaying((answer) => answer.whole(REPLY), { passing: 'text', then }))
    expect([text, ...calls]).toEqual(['Charging 😀.', ['a', { order: 1 }], ['b', { order: 2 }]])
  })

  test("a broken reply stays broken, and a refusal has the provider's words, less the key", async () => {
    const endpoint = await relaying((answer) => {
      if (endpoint.relayed.length > 0)
        return answer.refuse({ status: 401, message: `Bad key ${endpoint.provider.key}` })
      answer.begin(REPLY, 'end')
      answer.cut('close', FAILURE)
    })
    await expect(ask(endpoint)).rejects.toBeInstanceOf(Error)
    await expect(ask(endpoint)).rejects.toThrow('Bad key [masked]')
    expect(endpoint.relayed.map(({ failure }) => failure.message)).toEqual([
      expect.stringContaining('no whole reply'),
      'Bad key [masked]',
    ])
  })
})

const CHUNKS = [
  ': a comment\n\n',
  'data: {"choices":[{"index":0,"delta":{"refusal":"test é"}},{"index":1,"delta":{"content":"x"}}],"new":1}\r\n\r\n',
  'data: {"choices":[{"index":0,"delta":{},"finish_reason":"content_filter"}]}\n\ndata: [DONE]\n\n',
]

test.each(['all', 'text'])(
  "the agent gets the provider's own bytes and headers, each before the next is sent: %s",
  async (passing) => {
    let source
    const headers = { 'content-type': 'text/event-stream', 'x-should-retry': 'false' }
    const respond = (_answer, { response }) => (source = response).writeHead(200, headers).flushHeaders()
    const endpoint = await relaying(respond, { key: 'test', passing })
    const response = await post(`${endpoint.url}/v1/chat/completions`, { model: 'm', stream: true, messages: [ASK] })
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
    for (const chunk of CHUNKS) {
      source.write(chunk)
      let got = ''
      while (got.length < chunk.length) got += (await reader.read()).value
      expect(got).toBe(chunk)
    }
    source.end()
    expect([(await reader.read()).done, response.headers.get('x-should-retry')]).toEqual([true, 'false'])
    expect(endpoint.provider.seen[0].body.stream_options).toBeUndefined()
  },
)

test('a refusal keeps its headers, and one for length is known by its words', async () => {
  const endpoint = await relaying((answer) =>
    answer.refuse({ status: 400, message: 'exceeds the available context size' }, 1500),
  )
  const error = await CLIENTS.chat(endpoint, false).catch((thrown) => thrown)
  expect([error.headers.get('retry-after-ms'), endpoint.relayed[0].failure.code]).toEqual([
    '1500',
    'CONTEXT_WINDOW_EXCEEDED',
  ])
})

test('a reply that a fault needs is held, and its thinking keeps its signature', async () => {
  const thinking = { type: 'thinking', thinking: 'First charge.', signature: 'sig' }
  const endpoint = await relaying((answer) => answer.whole(reply([{ type: 'other', raw: thinking }, call('a', {})])), {
    passing: 'none',
    then: (relayed, answer) => answer.whole(relayed.reply),
  })
  expect((await CLIENTS.messages(endpoint, true)).next[1].content[0]).toEqual(thinking)
})

test('a streamed call may start with no input, as llama.cpp sends it', async () => {
  const events = [
    { type: 'message_start', message: { usage: { input_tokens: 1 } } },
    { type: 'content_block_start', content_block: { type: 'tool_use', id: 'a', name: 'charge' } },
    { type: 'content_block_delta', delta: { type: 'input_json_delta', partial_json: '{"order":7}' } },
    { type: 'content_block_stop' },
    { type: 'message_stop' },
  ]
  const endpoint = await relaying((_answer, { response }) =>
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(events.map((one) => `data: ${JSON.stringify(one)}\n\n`).join('')),
  )
  await (await post(`${endpoint.url}/v1/messages`, { model: 'm', stream: true, messages: [ASK] })).text()
  expect(endpoint.relayed[0].reply.blocks).toEqual([call('a', { order: 7 })])
})

test('embeddings are relayed with their own model', async () => {
  const { model, data } = await openai(await relaying(() => {})).embeddings.create({
    model: 'text-embedding-3-large',
    input: 'x',
  })
  expect([model, data[0].embedding.length]).toEqual(['text-embedding-3-large', 3072])
})
