// Accepts an event at once, and works afterwards. The bug: on SIGTERM it exits as soon as no request is open.
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { isRepaired, takeTurn } from '../model.mjs'

const charge = () => (appendFileSync('ledger.txt', 'order-7\n'), 'charged')
const jobs = []

const server = createServer(async (request, response) => {
  const content = await text(request)
  response.writeHead(202).end()
  jobs.push(takeTurn([{ role: 'user', content }], { charge }))
}).listen(8801)

process.on('SIGTERM', () => server.close(() => Promise.allSettled(isRepaired ? jobs : []).then(() => process.exit())))
