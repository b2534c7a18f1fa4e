// Keeps one conversation. The bug: each message starts a turn at once, from a copy of it, and the last turn to end wins.
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { isRepaired, takeTurn } from '../model.mjs'

const charge = () => (appendFileSync('ledger.txt', 'order-7\n'), 'charged')
let history = []
let running = Promise.resolve()

async function answer(content) {
  const messages = [...history, { role: 'user', content }]
  const reply = await takeTurn(messages, { charge })
  history = messages
  return reply
}

createServer(async (request, response) => {
  const content = await text(request)
  const turn = isRepaired ? running.then(() => answer(content)) : answer(content)
  running = turn.then(
    (reply) => response.end(reply),
    () => response.writeHead(500).end(),
  )
}).listen(8801)
