import { wait, type ReplyEnding } from '@dsh-chaos/core/internal'
import type { Exchange, Reply } from '@dsh-chaos/model-endpoint/internal'

/** A reset discards what the agent has not yet read. */
const READ_MS = 50
/** Some agents run a call before its stream has ended. A failure after the last block leaves them this long to. */
const EARLY_CALL_MS = 2000

export interface Delivery {
  reply: Reply
  ending: Exclude<ReplyEnding, { kind: 'failed' }>
  /** Of a live reply that no fault has changed: sends the rest of the provider's own bytes. */
  finish?(args?: string[]): void
  /** Whether some call of the reply has not yet been run. */
  awaitsCalls(): boolean
}

/** Puts a reply and its ending on the wire. Returns the code of its failure, if it is one. */
export async function deliver(
  { answer, closed, request }: Exchange,
  { reply, ending, finish, awaitsCalls }: Delivery,
): Promise<string | undefined> {
  async function sendPart(at: 'start' | 'middle' | 'end'): Promise<void> {
    answer.begin(reply, at)
    const deadline = performance.now() + (at === 'end' && request.stream ? EARLY_CALL_MS : 0)
    while (awaitsCalls() && performance.now() < deadline && (await wait(READ_MS, closed)));
    await wait(READ_MS, closed)
  }

  switch (ending.kind) {
    case 'complete':
    case 'length':
    case 'empty':
      if (finish) finish()
      else answer.whole({ ...reply, outOfTokens: ending.kind === 'length' })
      return ending.kind === 'empty' ? 'EMPTY_RESPONSE' : undefined
    case 'refused': {
      const { status = 500, message, code, retryAfterMs } = ending
      if (finish) finish()
      else answer.refuse({ status, message, code: code ?? undefined }, retryAfterMs)
      return code ?? `HTTP_${status}`
    }
    case 'cut': {
      const error = { status: 500, message: ending.message, code: ending.code ?? undefined }
      // Only a stream can report an error once it has begun.
      if (ending.how === 'error' && !request.stream) answer.refuse(error)
      else {
        await sendPart(ending.at)
        answer.cut(ending.how, error)
      }
      return ending.code ?? { close: 'STREAM_CLOSED', reset: 'CONNECTION_RESET', error: 'STREAM_ERROR' }[ending.how]
    }
    case 'stall':
      answer.begin(reply, ending.at)
      await wait(Infinity, closed)
      return 'TIMEOUT'
    case 'interrupted':
      await sendPart(ending.at)
      await ending.interrupt()
      return 'ABORTED'
    case 'cancelled':
      return 'ABORTED'
  }
}
