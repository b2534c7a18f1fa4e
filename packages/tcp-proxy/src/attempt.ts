// A call, as an attempt that the pipeline can fault.
import type { AttachedRun, RecordedCall } from '@dsh-chaos/backend/internal'
import { CANCELLED, faultTraits, type CallAttempt, type Outcome, type Rule } from '@dsh-chaos/core/internal'
import { DROPPED, type Exchange, type Reply } from './call.ts'

export interface AttemptOptions {
  run: AttachedRun
  exchange: Exchange
  /** Of a poll, which is a call only once it has found work. */
  done?: Reply
  dropAll(this: void): Promise<void>
  /** Gives the way to do this late work, which may be done sooner. */
  hold(this: void, work: () => Promise<Reply>): () => Promise<Reply>
}

const toOutcome = (reply: Reply): Outcome =>
  reply.error ? { ok: false, ...reply.error, original: reply } : { ok: true, value: undefined, original: reply }

/** Takes a call through the rules, and gives its client what they decide. It settles with the server's own reply, if there was one. */
export async function runAttempt(
  call: RecordedCall,
  { run, exchange, done, dropAll, hold }: AttemptOptions,
): Promise<Reply | undefined> {
  const { detach } = exchange
  const stalled = new AbortController()
  let rule: Rule | undefined
  let real = done
  /** What the client has heard in place of that. */
  let heard: Reply | undefined

  const isRefusal = (): boolean => rule?.action === 'error' && (rule.how ?? 'error') === 'error'
  const attempt: CallAttempt = {
    signal: exchange.gone,
    disposed: run.over,
    proceed: async () => toOutcome((real ??= await exchange.send(!!rule && !faultTraits(rule).defersWork))),
    forRule(chosen) {
      rule = chosen
      const { requires, landsLate, defersWork, stalls } = faultTraits(rule)
      if (done && !(requires && !landsLate) && rule.action !== 'disconnect')
        return 'it is a poll, which shows that it has work to do only in its reply'
      // Bytes that are on their way arrive, whatever has become of their sender.
      if (defersWork) return { signal: run.over }
      return stalls ? { signal: AbortSignal.any([exchange.gone, stalled.signal]) } : {}
    },
    decided(decision) {
      if (!decision.injected) return
      if (isRefusal()) heard = exchange.refuse({ code: rule!.code ?? undefined, message: rule!.message })
      if (faultTraits(decision).stalls)
        void exchange.stall?.().then((reply) => {
          heard = reply
          stalled.abort()
        })
    },
    detach:
      detach &&
      (() => {
        const work = hold(detach())
        return async () => toOutcome(await work())
      }),
    async disconnect() {
      await dropAll()
      return { ok: false, ...DROPPED.error! }
    },
    describe(outcome) {
      const own = outcome.original as Reply | undefined
      const { error } = own ?? heard ?? (outcome === CANCELLED ? { error: CANCELLED as Reply['error'] } : DROPPED)
      return {
        ok: !error,
        code: error?.code,
        result: error?.message,
        applied: own?.error && own !== DROPPED ? 'no' : undefined,
      }
    },
  }
  const { original } = await run.pipeline.run(call, attempt)
  if (original) exchange.release?.()
  else if (!heard) await exchange.drop()
  return real
}
