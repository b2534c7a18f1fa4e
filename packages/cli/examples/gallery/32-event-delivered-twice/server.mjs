// Handles a platform's events. The bug: it notes an event's id only when the work is done, and a repeat can come sooner.
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { isRepaired, takeTurn } from '../model.mjs'

const charge = () => (appendFileSync('ledger.txt', 'order-7\n'), 'charged')
const handled = new Set()

createServer(async (request, response) => {
  const id = new URL(request.url, 'http://localhost').searchParams.get('event_id')
  if (handled.has(id)) return response.end('Known.')
  if (isRepaired) handled.add(id)
  const reply = await takeTurn([{ role: 'user', content: await text(request) }], { charge })
  handled.add(id)
  response.end(reply)
}).listen(8801)
