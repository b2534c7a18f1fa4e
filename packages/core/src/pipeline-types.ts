import type { Applied, Receipt, ReplyFormat } from './effect.ts'
import type { ModelAttempt, ModelReply, Outcome, ToolAttempt } from './fault.ts'
import type { Counts } from './schedule.ts'
import type { Call } from './targets.ts'
import type { Decision, Rule } from './types.ts'

/** How an attempt ended, as it is recorded. */
export interface AttemptEnd {
  ok: boolean
  code?: string
  /** It was turned away at the door, so the work that was announced never happened. */
  refused?: boolean
  /** It is not `ok`, but gave a result all the same. */
  hasResult?: boolean
  toolCalls?: number
  /** Of an HTTP request: what its service really answered. */
  status?: number
  format?: ReplyFormat
  /** The wait that its service itself asked for. */
  retryAfterMs?: number
  /** What its service's reply says of its effect. */
  applied?: Applied
  receipt?: Receipt
  result?: string
}

/** Records one attempt. */
export interface AttemptLog {
  id: number
  /** Never settles for an attempt past a limit: the run is about to be ended, and must do no more work. */
  admitted: Promise<void>
  /** Its work starts. `repeat` marks an injected repeat. */
  started(repeat?: boolean): void
  end(ending: AttemptEnd): void
  /** The work of an attempt that has long ended is done. */
  landed(ending: AttemptEnd): void
}

export interface CallRecorder<C extends Call> {
  /** `intercepted`: it was answered without reaching its target. */
  begin(call: C, intercepted?: true): AttemptLog
}

export type PipelineEvent =
  | { type: 'decision'; id?: number; decision: Decision; endsAfterMs?: number }
  | { type: 'problem'; code: 'check-broken'; message: string }

/** An attempt, as a transport offers it. */
export interface CallAttempt extends ToolAttempt {
  /** What the caller will read. */
  textOf?(outcome: Outcome): string
  /** For a transport that records an outcome otherwise than it stands. */
  describe?(outcome: Outcome): AttemptEnd
  /** Takes the work away from its caller, and gives the way to do it later, whatever has become of that caller. */
  detach?(): () => Promise<Outcome>
  /** A rule has chosen this attempt. Gives what is set up only for a fault, or why this fault cannot reach it. */
  forRule?(rule: Rule): Partial<CallAttempt> | string
  /** Hears the number under which it is recorded. */
  began?(id: number): void
  decided?(decision: Decision): void
}

/** The stages of one call, for a host that runs them itself, and may make several attempts between the first and last. */
export interface OpenCall {
  /** The denial, if a rule refuses the call. It is undefined at once if none triggers. */
  before(attempt: Omit<CallAttempt, 'proceed'>): Promise<Outcome | undefined> | undefined
  attempt(attempt: CallAttempt): Promise<Outcome>
  /** What replaces the result, if a rule withholds it. */
  after(attempt: Omit<CallAttempt, 'proceed'>): Promise<Outcome | undefined> | undefined
  /** Records the call as intercepted, unless it has made an attempt. Gives the id of its last one. */
  close(describe: () => AttemptEnd): number | undefined
}

/** Counts, injects and records every call of a run. */
export interface Pipeline<C extends Call = Call> {
  /** Takes a call of one attempt through the rules, and gives what its caller is to hear. */
  run(call: C, attempt: CallAttempt): Promise<Outcome>
  open(call: C): OpenCall
  /** For a call that need not be recorded. If no rule triggers on it, it has been counted, and may go on untouched. */
  passes(call: C): boolean
  /**
   * Takes a request to the model through the rules. With no `reply`, it goes on untouched, and the transport calls
   * `log.started`. A reply streams, so the transport ends the `log`.
   */
  ask(call: C, attempt: ModelAttempt): Promise<{ reply?: ModelReply; log?: AttemptLog }>
  /** Call when a turn has ended. It ends the faults that last that long: late work lands, an outage is over, and a full disk is freed. */
  endTurn(withinMs?: number): Promise<void>
  /** No rule fires from now on. */
  disarm(): void
  /** Some work has not landed yet. */
  isHolding(): boolean
  /** Of each rule, in order. A pipeline in another process can go on from them. */
  counts(): Counts[]
}
