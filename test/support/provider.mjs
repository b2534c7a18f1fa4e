import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

const event = (data) => `data: ${JSON.stringify(data)}\n\n`
const delta = (fields, reason = null) => event({ choices: [{ index: 0, delta: fields, finish_reason: reason }] })

let calls = 0

function respond(response, { say, call, args, status, headers, cut, stall }) {
  if (status) return response.writeHead(status, headers).end(JSON.stringify({ error: { message: 'Refused' } }))
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
  if (stall) return
  if (say) response.write(delta({ content: say }))
  const toolCall = {
    index: 0,
    id: `live-${++calls}`,
    type: 'function',
    function: { name: call, arguments: JSON.stringify(args) },
  }
  if (call) response.write(delta({ tool_calls: [toolCall] }))
  if (cut) return response.end()
  response.write(delta({}, call ? 'tool_calls' : 'stop'))
  response.end(`${event({ choices: [], usage: { prompt_tokens: 10, completion_tokens: 2 } })}data: [DONE]\n\n`)
}

/**
 * Runs `work` beside a loopback server that stands in for the provider, behind DSH's real adapter. `reply` gets the
 * tool results so far and the request's number, and returns a step, or how to fail.
 */
export async function withProvider(reply, work) {
  const [requests, sideCalls] = [[], []]
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}))
    if (!body.tools?.length) return respond(response, { say: `Title ${sideCalls.push(body)}` })
    const results = body.messages.filter(({ role }) => role === 'tool').map(({ content }) => content)
    respond(response, reply(results, requests.push(body)))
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
