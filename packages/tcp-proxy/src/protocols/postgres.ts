// PostgreSQL's simple and extended protocols, from the startup message on.
import { attempt } from '@dsh-chaos/core/internal'
import type { Reply } from '../call.ts'
import {
  cancelRequest,
  errorResponse,
  extendedQuery,
  FAILING_EXECUTE,
  readError,
  readParameters,
  readyForQuery,
  simpleQuery,
} from './postgres-messages.ts'
import { assertSize, ProtocolError, type Message, type Protocol, type Scanned } from './protocol.ts'
import { copiesIn, createSession, readStatements, type Statement } from './sql.ts'

const HEADER = 5
const READY = 'Z'
/** By a client's message, those of the server that end its reply. An error ends any but a ReadyForQuery. */
const ENDINGS: Record<string, string> = { Q: READY, F: READY, S: READY, P: '1', B: '2', C: '3', D: 'Tn', E: 'CIs' }
const ONLY_AN_ERROR = 'E'
/** CommandComplete, ErrorResponse, BackendKeyData and ReadyForQuery. */
const READ_WHOLE = 'CEKZ'

const SERIALIZATION_FAILURE = { code: '40001', message: 'could not serialize access due to concurrent update' }
const SHUTDOWN = { code: '57P01', message: 'terminating connection due to administrator command' }
const SLEEP = 'select pg_sleep(1e8)'

const isSimple = ({ bytes }: Message): boolean => bytes[0] === 0x51
const isSync = ({ bytes }: Message): boolean => bytes[0] === 0x53
const withoutPassword = (sql: string): string => sql.replace(/(\bPASSWORD\s+)E?'(?:[^']|'')*'/gi, "$1'[masked]'")

export function postgresProtocol(): Protocol {
  const session = createSession()
  const prepared = new Map<string, { sql: string; statements: Statement[] }>()
  const portals = new Map<string, { sql: string; statements: Statement[]; bind: Buffer }>()
  let hasStarted = false
  /** The server ignores a Sync while it reads the rows of a COPY. */
  let isCopying = false

  function describe(type: string, bytes: Buffer): Omit<Message, 'bytes' | 'ending'> | undefined {
    const end = bytes.indexOf(0, HEADER)
    const first = bytes.toString('utf8', HEADER, end)
    const second = (): string => bytes.toString('utf8', end + 1, bytes.indexOf(0, end + 1))
    if (type === 'P') {
      const sql = second()
      return void prepared.set(first, { sql, statements: readStatements(sql) })
    }
    if (type === 'B')
      return void portals.set(first, { sql: '', statements: [], ...prepared.get(second()), bind: bytes })
    if (type === 'C') return void (first[0] === 'S' ? prepared : portals).delete(first.slice(1))
    const run = type === 'Q' ? { sql: first, statements: readStatements(first), bind: undefined } : portals.get(first)
    if (!run) return undefined
    // A portal that is run again only gives more of its rows.
    if (type === 'E') portals.delete(first)
    const { sql, statements, bind } = run
    const args = (): { sql: string; values?: unknown } => ({
      sql: withoutPassword(sql),
      values: bind && attempt(() => readParameters(bind)),
    })
    isCopying = copiesIn(statements)
    return { call: session.call(statements, args), needsClient: isCopying }
  }

  function next(all: Buffer): ReturnType<Protocol['next']> {
    if (all.length < HEADER) return undefined
    const length = hasStarted ? 1 + all.readUInt32BE(1) : all.readUInt32BE(0)
    if (length < HEADER) throw new ProtocolError("bytes that are not PostgreSQL's protocol")
    assertSize(length)
    if (all.length < length) return undefined
    const bytes = all.subarray(0, length)
    const type = hasStarted ? String.fromCharCode(bytes[0]!) : ''
    hasStarted = true
    if (!type) return { bytes, length, ending: READY }
    if (!'dSH'.includes(type)) isCopying = false
    const ending = type === 'S' && isCopying ? undefined : ENDINGS[type]
    const { call, needsClient } = ('QPBCE'.includes(type) && describe(type, bytes)) || {}
    return { bytes, length, ending, call, needsClient }
  }

  const header = Buffer.alloc(HEADER)
  let headerBytes = 0
  let left = 0
  let body: Buffer[] = []
  let reply: Reply = {}
  let status = 'I'
  let key: Buffer | undefined
  /** After an error, the server skips every extended message up to the next Sync. */
  let isSkipping = false

  /** Gives the reply, if this message ends it. */
  function received(type: string, awaited: Message | undefined): Reply | undefined {
    const whole = READ_WHOLE.includes(type) ? (body.length === 1 ? body[0]! : Buffer.concat(body)) : undefined
    if (whole) body = []
    if (type === 'K') key = Buffer.from(whole!)
    if (type === 'E') reply.error = readError(whole!)
    if (type === 'C') reply.isEmpty = /^(INSERT 0|UPDATE|DELETE|MERGE|SELECT) 0\0$/.test(whole!.toString('latin1'))
    if (type === READY) status = String.fromCharCode(whole![0]!)
    const failsBatch = type === 'E' && !!awaited && awaited.ending !== READY
    isSkipping = failsBatch || (isSkipping && type !== READY)
    if (!failsBatch && !awaited?.ending!.includes(type)) return void (type === READY && (reply = {}))
    const ended = reply
    reply = {}
    if (ended.isEmpty && awaited.call?.shape) session.foundNothing(awaited.call.name)
    return ended
  }

  function scan(chunk: Buffer, from: number, awaited: Message | undefined): Scanned {
    if (isSkipping && awaited && !isSync(awaited)) return { to: from, reply: { error: { code: '25P02', message: '' } } }
    let at = from
    while (at < chunk.length) {
      if (headerBytes < HEADER) {
        while (headerBytes < HEADER && at < chunk.length) header[headerBytes++] = chunk[at++]!
        if (headerBytes < HEADER) break
        left = header.readUInt32BE(1) - 4
      }
      const type = String.fromCharCode(header[0]!)
      const to = Math.min(at + left, chunk.length)
      if (READ_WHOLE.includes(type)) body.push(chunk.subarray(at, to))
      left -= to - at
      at = to
      if (left > 0) break
      headerBytes = 0
      const ended = received(type, awaited)
      if (ended || type === 'G') return { to: at, reply: ended, isPrompt: type === 'G' }
    }
    return { to: at }
  }

  /** A statement that the server skipped gets no reply at all. */
  const answerWith =
    (message: Message, own?: Reply['error']) =>
    ({ error }: Reply): Buffer =>
      Buffer.concat([
        ...(error?.message ? [errorResponse('ERROR', own ?? error)] : []),
        ...(isSimple(message) ? [readyForQuery(status)] : []),
      ])

  return {
    next,
    scan,
    failing(message, { code = SERIALIZATION_FAILURE.code, message: text = SERIALIZATION_FAILURE.message }) {
      const error = { code, message: text }
      // A commit that fails ends its transaction. Any other statement leaves it open, and aborted.
      const isCommit = message.call!.name === 'COMMIT'
      const bytes = isSimple(message)
        ? simpleQuery(`${isCommit ? 'rollback; ' : ''}select 1 / 0`)
        : Buffer.concat([...(isCommit ? [extendedQuery('rollback')] : []), FAILING_EXECUTE])
      return { bytes, error, ending: isSimple(message) ? READY : ONLY_AN_ERROR, answer: answerWith(message, error) }
    },
    stalling: (message) => ({
      bytes: isSimple(message) ? simpleQuery(SLEEP) : extendedQuery(SLEEP),
      ending: isSimple(message) ? READY : ONLY_AN_ERROR,
      answer: answerWith(message),
    }),
    cancel: () => key && cancelRequest(key),
    farewell: () => (headerBytes === 0 ? errorResponse('FATAL', SHUTDOWN) : undefined),
  }
}
