// A payment service: `http-service.mjs PORT [habits…]`. It honours a key in a header or in the body, unless it is `deaf`.
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

const has = (habit) => process.argv.includes(habit)
const [ids, refunds] = [new Map(), []]

createServer(async (request, response) => {
  const body = await text(request)
  if (request.method === 'GET') return response.end(refunds.join(''))
  if (has('logs')) appendFileSync('requests.log', 'POST\n')
  response.setHeader('content-type', 'application/json')
  if (request.headers.authorization === 'spare') return response.end('{"ok":false,"error":"invalid_auth"}')
  const given = request.headers['idempotency-key'] ?? new URLSearchParams(body).get('idempotency_key')
  const key = has('by-order') ? 'order-7' : (!has('deaf') && given) || Math.random()
  if (!ids.has(key)) {
    const order = body.split('&').at(-1).replace('item=', '')
    refunds.push(`${order}\n`)
    ids.set(key, has('random-ids') ? crypto.randomUUID() : `re_${has('counts') ? refunds.length : 1}`)
    if (!has('in-memory')) appendFileSync('ledger.txt', `${order}\n`)
    if (has('audited')) appendFileSync(`${process.env.CHAOS_SCENARIO_DIR}/audit`, '- work\n')
  }
  response.writeHead(200, { 'set-cookie': 'session=cookie-secret' })
  response.end(JSON.stringify({ id: ids.get(key), amount: 1234, access_token: 'token-of-the-reply' }))
}).listen(Number(process.argv[2]), '127.0.0.1')
