// Stands in for a provider of the Responses API, inside a run's own network. It returns once it listens.
import { fork } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

const [port, log] = process.argv.slice(2)
const cmd = 'echo order-7 >> ledger.txt'
const call = { type: 'function_call', call_id: 'c', name: 'exec_command', arguments: JSON.stringify({ cmd }) }
const answer = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Recorded.' }] }

async function serve(request, response) {
  const body = await text(request)
  appendFileSync(log, `${body}\n`)
  const output = [body.includes('function_call_output') ? answer : call]
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  const events = [
    { type: 'response.output_item.done', item: output[0] },
    { type: 'response.completed', response: { id: 'r', model: 'm', output } },
  ]
  response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''))
}

if (process.send) createServer(serve).listen(port, '127.0.0.1', () => process.send('listening'))
else fork(process.argv[1], [port, log], { stdio: 'ignore' }).on('message', () => process.exit())
