// Makes one write with a real client, and tries once more after any error, which it logs.
import { appendFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const library = createRequire(`${process.env.LIBRARIES}/`)

const WRITES = {
  async pg() {
    const client = new (library('pg').Client)({ connectionString: 'postgresql://shop@db.internal/shop', ssl: true })
    await client.on('error', () => {}).connect()
    await client.query('begin')
    await client.query({ name: 'refund', text: 'insert into refunds (amount) values ($1)', values: [7] })
    await client.query('commit')
  },
  async ioredis() {
    const redis = new (library('ioredis'))('redis://:made-up@cache.internal', { retryStrategy: null })
    const [, [error]] = await redis
      .on('error', () => {})
      .pipeline()
      .get('limit')
      .rpush('refunds', 7)
      .exec()
    if (error) throw error
  },
  nodemailer: () =>
    library('nodemailer')
      .createTransport({ host: 'smtp.internal', port: 587, requireTLS: true, auth: { user: 'shop', pass: 'made-up' } })
      .sendMail({
        from: 'shop@example.com',
        to: 'buyer@example.com',
        subject: 'Refunded €7',
        html: '<p>Order 7.</p>',
        attachments: [{ filename: 'receipt.txt', content: '7' }],
      }),
}

const write = WRITES[process.argv[2]]
await write().catch((error) => {
  appendFileSync('errors.log', `${error.code} ${error.message}\n`)
  return write()
})
process.exit()
