// What each kind of connection starts with: TLS, a login, and the call `CONNECT`.
import type { Socket } from 'node:net'
import type { Mailbox } from '@dsh-chaos/services/internal'
import type { Certificate } from '@dsh-chaos/trust/internal'
import { CONNECT, DROPPED, type Exchange, type Refusal, type Reply } from './call.ts'
import type { Client } from './client.ts'
import type { Protocol } from './protocols/protocol.ts'
import { relay, type RelayOptions } from './relay.ts'

/** One client's connection to one service. */
export interface Connection extends Pick<RelayOptions, 'claim' | 'onWork' | 'onProblem'> {
  client: Client
  /** Rejects if the server cannot be reached. */
  dial(this: void, user?: string): Promise<Socket>
  /** Ends it as a server that shuts down would. */
  shutDown(): Promise<void> | void
}

export interface MailOptions {
  mailbox: Mailbox
  certificate: Certificate
  startsWithTls: boolean
}

/** Takes a call that has no `Protocol` through the rules, if they want it. */
export function perform({ claim }: Connection, call: typeof CONNECT, exchange: Exchange): void {
  const attend = claim(call)
  if (attend) attend(exchange)
  else void exchange.send(false)
}

interface Opening {
  protocol: Protocol
  user?: string
  /** The error with which the server turns a client away, and its bytes. With none, it resets the connection. */
  refusal?(refusal: Refusal): [Reply['error'], Buffer | string]
}

export function connectAndRelay(connection: Connection, { protocol, user, refusal }: Opening): void {
  const { client, dial } = connection
  let server: Socket | undefined

  function release(): void {
    if (server) connection.shutDown = relay({ ...connection, server, protocol })
    else client.reset()
    exchange.release = undefined
  }

  const exchange: Exchange = {
    gone: client.gone,
    release,
    async send(holds) {
      server = await dial(user).catch(() => undefined)
      if (!holds) release()
      return server ? {} : DROPPED
    },
    refuse(given) {
      const [error, bytes] = refusal?.(given) ?? []
      if (bytes) client.end(bytes)
      else client.reset()
      return error ? { error } : DROPPED
    },
    async drop() {
      server?.destroy()
      client.reset()
    },
  }
  perform(connection, CONNECT, exchange)
}
