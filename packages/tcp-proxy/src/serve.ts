// A connection to PostgreSQL, to Redis or to any other server, from its first byte.
import { pipeline } from 'node:stream'
import { connectAndRelay, type Connection } from './connection.ts'
import { bytesProtocol } from './protocols/bytes.ts'
import { errorResponse } from './protocols/postgres-messages.ts'
import { postgresProtocol } from './protocols/postgres.ts'
import { redisProtocol } from './protocols/redis.ts'

/** What a PostgreSQL client may send in place of its protocol's version. */
const CANCEL_REQUEST = 80_877_102
const SSL_REQUEST = 80_877_103
const GSS_REQUEST = 80_877_104
const MAX_STARTUP_BYTES = 10_000

export async function servePostgres(connection: Connection): Promise<void> {
  const { client } = connection
  await client.acceptTls()
  let head = await client.peek(8)
  for (let code; (code = head?.readUInt32BE(4)) === SSL_REQUEST || code === GSS_REQUEST; head = await client.peek(8)) {
    client.socket.read(8)
    client.socket.write(code === SSL_REQUEST ? 'S' : 'N')
    if (code === SSL_REQUEST) client.startTls()
  }
  const length = head?.readUInt32BE(0) ?? 0
  if (length > MAX_STARTUP_BYTES) connection.onProblem("bytes that are not PostgreSQL's protocol")
  const startup = length >= 8 && length <= MAX_STARTUP_BYTES ? await client.peek(length) : undefined
  if (!startup) return client.reset()
  if (startup.readUInt32BE(4) === CANCEL_REQUEST) {
    const server = await connection.dial()
    return void pipeline(client.socket, server, client.socket, () => server.destroy())
  }
  const parameters = startup.toString('utf8', 8).split('\0')
  connectAndRelay(connection, {
    protocol: postgresProtocol(),
    user: parameters.find((_, at) => at % 2 === 1 && parameters[at - 1] === 'user'),
    refusal({ code = '57P03', message = 'the database system is starting up' }) {
      return [{ code, message }, errorResponse('FATAL', { code, message })]
    },
  })
}

export async function serveRedis(connection: Connection, takesAnyLogin: boolean): Promise<void> {
  await connection.client.acceptTls()
  if (!(await connection.client.peek(1))) return connection.client.reset()
  connectAndRelay(connection, {
    protocol: redisProtocol({ takesAnyLogin }),
    refusal({ code = 'ERR', message = 'max number of clients reached' }) {
      return [{ code, message }, `-${`${code} ${message}`.replace(/[\r\n]/g, ' ')}\r\n`]
    },
  })
}

export const serveBytes = async (connection: Connection): Promise<void> =>
  connectAndRelay(connection, { protocol: bytesProtocol() })
