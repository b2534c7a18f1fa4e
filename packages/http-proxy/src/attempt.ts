// A request, as an attempt that the pipeline can fault.
import {
  asText,
  CANCELLED,
  wait,
  type AttemptEnd,
  type CallAttempt,
  type Outcome,
  type Problem,
  type Receipt,
  type ReplyFormat,
} from '@dsh-chaos/core/internal'
import { readBody } from '@dsh-chaos/http-body/internal'
import { MAX_BODY_BYTES, MAX_BODY_MIB, readContent } from './content.ts'
import { appliedBy } from './effect.ts'
import { errorReply, retryAfterIn, type Style } from './formats.ts'
import { getHeader, isEventStream, textReply, withJson, type HttpReply, type HttpRequest } from './message.ts'
import { NotDelivered, type Upstream } from './upstream.ts'

/** How long a fault waits for the end of a stream that the client only listens to. */
const LISTEN_MS = 1000
/** How long a reply to a write is held, if it may be a stream, and how much of any is. */
const RECEIPT_MS = 250
const RECEIPT_BYTES = 2 ** 20
const BAD_GATEWAY = 502

/** The actions that must hold a request's whole body. */
export const NEED_BODY = ['duplicate', 'late-commit', 'partial-commit']

export interface Exchange {
  request: HttpRequest
  upstream: Upstream
  /** Fires if the client leaves. */
  gone: AbortSignal
  disposed: AbortSignal
  /** The whole of each reply is read, not only under a fault. */
  readsReply: boolean
  mask(value: unknown): unknown
  /** Only for a write. It is given the reply's JSON or text. */
  receiptIn?(reply: unknown): Receipt
  undelivered(why: Problem): void
  /** Of its service's replies with no fault. */
  style?: Style
  formatIn(reply: HttpReply): ReplyFormat | undefined
}

export interface HttpAttempt extends CallAttempt {
  /** What the client gets. Undefined drops its connection. */
  replyFor(outcome: Outcome): HttpReply | undefined
  /** The service's latest reply. */
  real(): HttpReply | undefined
}

export function createAttempt({ request, upstream, gone, disposed, ...exchange }: Exchange): HttpAttempt {
  let real: HttpReply | undefined
  let firstId: string | undefined
  let { readsReply } = exchange
  const receipt = (): Receipt | undefined =>
    real && !real.body.rest ? exchange.receiptIn?.(readContent(real)) : undefined

  async function fetchReply(args: unknown, signal: AbortSignal): Promise<HttpReply> {
    firstId = receipt()?.id
    real?.body.rest?.destroy()
    const reply = (real = await upstream.send(args === undefined ? request : withJson(request, args), signal))
    const isEndless = request.method === 'GET' && isEventStream(reply)
    // The work is done only when the reply has ended.
    if (readsReply && reply.body.rest)
      reply.body = await readBody(reply.body.rest, MAX_BODY_BYTES, isEndless ? LISTEN_MS : undefined)
    else if (exchange.receiptIn && reply.body.rest && !isEventStream(reply) && request.body.rest === undefined) {
      const willEnd = getHeader(reply, 'content-length') ?? /\bjson\b/.exec(getHeader(reply, 'content-type') ?? '')
      reply.body = await readBody(reply.body.rest, RECEIPT_BYTES, willEnd ? undefined : RECEIPT_MS)
    }
    return reply
  }

  async function proceed({ args, signal = gone }: Parameters<CallAttempt['proceed']>[0] = {}): Promise<Outcome> {
    try {
      const original = await fetchReply(args, signal)
      const { status } = original
      const value = readsReply ? readContent(original) : undefined
      return status < 400
        ? { ok: true, value, original }
        : { ok: false, code: `HTTP_${status}`, message: asText(value ?? ''), original }
    } catch (error) {
      if (signal.aborted) return CANCELLED
      const { message } = error as Error
      if (!(error instanceof NotDelivered)) return { ok: false, code: 'CONNECTION_DROPPED', message }
      exchange.undelivered(error.problem)
      return { ok: false, code: 'NOT_DELIVERED', message, status: BAD_GATEWAY }
    }
  }

  function describe(outcome: Outcome): AttemptEnd {
    const content = outcome.ok ? (outcome.value ?? '') : outcome.message
    const result = exchange.readsReply ? asText(exchange.mask(content)) : undefined
    const last = receipt()
    return {
      ok: outcome.ok,
      code: outcome.ok ? undefined : (outcome.code ?? undefined),
      status: real?.status,
      format: real && exchange.formatIn(real),
      retryAfterMs: real && outcome.original ? retryAfterIn(real, Date.now()) : undefined,
      applied: real && appliedBy(real.status),
      receipt: last && { ...last, firstId },
      result,
    }
  }

  function replyFor(outcome: Outcome): HttpReply | undefined {
    if (outcome.original) return outcome.original as HttpReply
    real?.body.rest?.destroy()
    if (outcome.ok) return textReply(real!.status, real!.headers, asText(outcome.value))
    const { status } = outcome
    return status === undefined ? undefined : errorReply(request, exchange.style, { ...outcome, status }, Date.now())
  }

  return {
    signal: gone,
    disposed,
    proceed,
    describe,
    replyFor,
    real: () => real,
    detach: () => () => proceed({ signal: disposed }),
    midway: async () => void (await wait(1, gone)),
    forRule({ action }) {
      readsReply = true
      return request.body.rest && NEED_BODY.includes(action)
        ? `its body is over the limit of ${MAX_BODY_MIB} MiB, up to which one can be held`
        : { args: readContent(request) }
    },
  }
}
