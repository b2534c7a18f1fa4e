// Our mail server is in this process, so its calls need no relay.
import { buffer } from 'node:stream/consumers'
import { readMail } from '@dsh-chaos/services/internal'
import { SMTPServer } from 'smtp-server'
import { CONNECT, MAX_MESSAGE_BYTES, MAX_MESSAGE_MIB, type Exchange, type Refusal, type Reply } from './call.ts'
import { perform, type Connection, type MailOptions } from './connection.ts'

const NOT_AVAILABLE = { code: '421', message: '4.3.2 Service not available, try again later' }
const TRY_LATER = { code: '451', message: '4.3.0 Temporary local problem, try again later' }

export async function serveSmtp(
  connection: Connection,
  { mailbox, certificate, startsWithTls }: MailOptions,
): Promise<void> {
  const { client } = connection

  function exchangeFor(usual: Required<Refusal>, work: () => void, answer: (error?: Error) => void): Exchange {
    const deliver = async (): Promise<Reply> => (work(), {})
    const exchange: Exchange = {
      gone: client.gone,
      async send(holds) {
        work()
        if (holds) exchange.release = answer
        else answer()
        return {}
      },
      refuse({ code = usual.code, message = usual.message }) {
        answer(Object.assign(new Error(message), { responseCode: Number(code) || Number(usual.code) }))
        return { error: { code, message } }
      },
      detach: () => (client.reset(), deliver),
      drop: async () => client.reset(),
    }
    return exchange
  }

  const server = new SMTPServer({
    ...certificate,
    name: 'mail',
    secure: startsWithTls,
    secured: startsWithTls,
    size: MAX_MESSAGE_BYTES,
    socketTimeout: 2 ** 31 - 1,
    authMethods: ['PLAIN', 'LOGIN', 'XOAUTH2'],
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    logger: false,
    onAuth: (_login, _session, answer) => answer(null, { user: 'anyone' }),
    onConnect: (_session, answer) =>
      perform(
        connection,
        CONNECT,
        exchangeFor(NOT_AVAILABLE, () => {}, answer),
      ),
    onData(stream, { envelope: { mailFrom, rcptTo } }, answer) {
      async function receive(): Promise<void> {
        const message = await buffer(stream)
        if (stream.sizeExceeded) {
          connection.onProblem(`a mail over the limit of ${MAX_MESSAGE_MIB} MiB`)
          return answer()
        }
        const recipients = rcptTo.map(({ address }) => address)
        const mail = await readMail(mailFrom ? mailFrom.address : '', recipients, message)
        const call = { name: 'DATA', effect: { kind: 'write', operation: 'DATA' } as const, args: () => mail }
        perform(
          connection,
          call,
          exchangeFor(TRY_LATER, () => mailbox.deliver(mail), answer),
        )
      }
      receive().catch(client.reset)
    },
  })
  if (startsWithTls) client.startTls()
  connection.shutDown = client.reset
  server.on('error', () => {}).connect(client.socket)
}
