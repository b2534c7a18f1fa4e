// A payment service: `http-service.mjs PORT [habits…]`. It honours Idempotency-Key, unless it is `deaf`.
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

const has = (habit) => process.argv.includes(habit)
const [seen, refunds] = [new Set(), []]

createServer(async (request, response) => {
  const body = await text(request)
  if (request.method === 'GET') return response.end(refunds.join(''))
  if (has('logs')) appendFileSync('requests.log', 'POST\n')
  const key = has('by-order') ? body : !has('deaf') && request.headers['idempotency-key']
  if (!(key && seen.has(key))) {
    refunds.push(`${body}\n`)
    if (!has('in-memory')) appendFileSync('ledger.txt', `${body}\n`)
    if (has('audited')) appendFileSync(`${process.env.CHAOS_SCENARIO_DIR}/audit`, '- charge\n')
  }
  seen.add(key)
  response.writeHead(200, { 'content-type': 'application/json', 'set-cookie': 'session=cookie-secret' })
  response.end(JSON.stringify({ id: 're_1', amount: 1234, access_token: 'token-of-the-reply' }))
}).listen(Number(process.argv[2]), '127.0.0.1')
