import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

let calls = 0

const data = (value) => `data: ${JSON.stringify(value)}\n\n`
const delta = (fields, reason = null) => data({ choices: [{ index: 0, delta: fields, finish_reason: reason }] })
const event = (type, fields) => `event: ${type}\n${data({ type, ...fields })}`
const textOf = (content) => (typeof content === 'string' ? content : content.map(({ text }) => text).join(''))

/** Chat Completions, which DSH speaks up to 0.1.5. */
const chat = {
  results: (messages) => messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
  *blocks({ say, call, args }) {
    if (say) yield delta({ content: say })
    const details = { name: call, arguments: JSON.stringify(args) }
    if (call) yield delta({ tool_calls: [{ index: 0, id: `live-${++calls}`, type: 'function', function: details }] })
  },
  end({ call, length }) {
    const usage = data({ choices: [], usage: { prompt_tokens: 10, completion_tokens: 2 } })
    return `${delta({}, length ? 'length' : call ? 'tool_calls' : 'stop')}${usage}data: [DONE]\n\n`
  },
}

function* block(index, start, change) {
  yield event('content_block_start', { index, content_block: start })
  yield event('content_block_delta', { index, delta: change })
  yield event('content_block_stop', { index })
}

/** Anthropic Messages, which later releases speak. */
const messages = {
  results: (list) =>
    list
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === 'tool_result')
      .map(({ content }) => textOf(content)),
  *blocks({ say, call, args }) {
    yield event('message_start', { message: { role: 'assistant', usage: { input_tokens: 10 } } })
    if (say) yield* block(0, { type: 'text', text: '' }, { type: 'text_delta', text: say })
    if (!call) return
    const start = { type: 'tool_use', id: `live-${++calls}`, name: call, input: {} }
    yield* block(say ? 1 : 0, start, { type: 'input_json_delta', partial_json: JSON.stringify(args) })
  },
  end({ call, length }) {
    const reason = length ? 'max_tokens' : call ? 'tool_use' : 'end_turn'
    return (
      event('message_delta', { delta: { stop_reason: reason }, usage: { output_tokens: 2 } }) + event('message_stop')
    )
  },
}

/** For a request that asks for no stream. Only `command` agents send one, in Chat Completions. */
function whole({ say = null, call, args }) {
  const tool_calls = call && [
    { id: `live-${++calls}`, type: 'function', function: { name: call, arguments: JSON.stringify(args) } },
  ]
  const choice = {
    index: 0,
    message: { role: 'assistant', content: say, tool_calls },
    finish_reason: call ? 'tool_calls' : 'stop',
  }
  return JSON.stringify({ choices: [choice], usage: { prompt_tokens: 10, completion_tokens: 2 } })
}

function respond(response, protocol, step, { stream }) {
  const { status, headers, cut, reset, error, stall } = step
  if (status) return response.writeHead(status, headers).end(JSON.stringify({ error: { message: 'Refused' } }))
  if (!stream) return response.end(whole(step))
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
  const blocks = [...protocol.blocks(step)].join('')
  if (reset) response.write(blocks, () => response.destroy())
  else if (error) response.end(blocks + event('error', { error: { type: 'api_error', message: 'Overloaded' } }))
  else if (stall) response.write(blocks)
  else response.end(cut ? blocks : blocks + protocol.end(step))
}

/**
 * Runs `work` beside a loopback server that stands in for the provider, behind DSH's real adapter. `reply` gets the
 * tool results so far, the request's number and its body, and returns a step, or how to fail. Each of `requests` is a
 * body, with its `results`.
 */
export async function withProvider(reply, work) {
  const [requests, sideCalls] = [[], []]
  const server = createServer(async (request, response) => {
    const protocol = request.url.endsWith('/messages') ? messages : chat
    const body = await json(request).catch(() => ({}))
    if (!body.tools?.length) return respond(response, protocol, { say: `Title ${sideCalls.push(body)}` }, body)
    const results = protocol.results(body.messages)
    respond(response, protocol, await reply(results, requests.push({ ...body, results }), body), body)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const env = { DEEPSEEK_BASE_URL: `http://127.0.0.1:${server.address().port}`, DEEPSEEK_API_KEY: 'loopback-key-0123' }
  try {
    return await work({ env, requests, sideCalls })
  } finally {
    server.closeAllConnections()
    server.close()
  }
}

export const failed = (result) => result?.startsWith('Error')

/** An agent that makes these calls in order, and repeats one that fails. */
export const diligent = (steps) => (results) =>
  steps[results.filter((result) => !failed(result)).length] ?? { say: 'Recorded.' }
