import type { ReplyFormat } from './effect.ts'
import type { Moment, RuleSettings } from './rule.ts'

export type Phase = 'pre' | 'execute' | 'post' | 'stream'

/** How a call ended. `original` is the caller's own result, which goes back untouched if the fault keeps it. */
export type Outcome =
  | { ok: true; value: unknown; original?: unknown }
  | {
      ok: false
      code: string | null
      message: string
      exitCode?: number
      /** Of an HTTP reply. With none, the connection drops. */
      status?: number
      retryAfterMs?: number
      reply?: Pick<RuleSettings, 'headers' | 'json' | 'text'>
      original?: unknown
    }

/** How a real stall would end, in a timeout that sits inside the call. */
export interface Stall<End> {
  afterMs: number
  end: End
}

/** Does a call's work while something else goes on. `together` is called once both are under way. */
export type Beside = <T>(work: () => Promise<T>, together: () => void, ahead: number) => Promise<T>

/** What only some back ends can do to a call. A fault names the one that it `needs`. */
export interface Abilities {
  /** Kills the agent outright. It settles, if ever, once the agent is dead. */
  crash(): Promise<void>
  /** Sends the agent SIGTERM, and SIGKILL after `graceMs`. It settles once the agent has had a moment to react. */
  terminate(graceMs: number): Promise<void>
  /** Presses the user's Stop. It settles once the agent has been told. */
  stop(): Promise<void>
  /** Ends the server or its connection, and gives what the caller then hears. */
  disconnect(): Promise<Outcome>
  /** Leaves the server as a client that dies does, and gives what the caller then hears. */
  abandon(): Promise<Outcome>
  /** Makes the server forget the session, and gives what the caller then hears. */
  expire(): Promise<Outcome>
  /** Does the work while its writes to files fail. */
  withFullDisk(work: () => Promise<Outcome>): Promise<Outcome>
  /** Does the work, and fails its first read of a data file. */
  withReadError(work: () => Promise<Outcome>, injection: Injection): Promise<Outcome>
  /** Does the work while another process holds the write lock of its SQLite files. */
  withLockedDatabase(work: () => Promise<Outcome>, injection: Injection): Promise<Outcome>
  /** Makes the agent's own writes to files fail, or work again. */
  fillOwnDisk(full: boolean): Promise<void>
  /** Keeps the work for after this many more calls, or else for the end of the turn. The pipeline makes it of `detach`. */
  landLater(calls: number | undefined): void
  /** Beside a second session that does the same task; or on `direct`, beside the script's call that lies `ahead`. */
  overlap: Beside
  /** Beside the user's next message. */
  interject: Beside
  /** Beside a second delivery of the user's message. */
  redeliver: Beside
}

interface Attempt extends Partial<Abilities> {
  /** The caller's cancellation. */
  signal: AbortSignal
  /** Fires when the injector is disposed: waits must end. */
  disposed: AbortSignal
}

/** One try of a tool call, as the adapter offers it to a fault. */
export interface ToolAttempt extends Attempt {
  /** The arguments, if `proceed` can be given others. */
  args?: unknown
  /** Does the tool's work. `signal` and `args` replace the caller's for this call only; `repeat` marks an injected repeat. */
  proceed(options?: { signal?: AbortSignal; args?: unknown; repeat?: boolean }): Promise<Outcome>
  /** Why this outcome cannot be delivered, if it cannot. */
  refuses?(outcome: Outcome): string | undefined
  stall?(): Stall<Outcome> | undefined
  /** When a timeout outside the call would end a stall. */
  timeoutMs?: number
  /** Settles once work that has been started is under way. */
  midway?(): Promise<void>
  /** Does the work until its nth write to a file, where the server is then frozen. Undefined if it got that far. */
  untilWrite?(nth: number, work: () => Promise<Outcome>): Promise<Outcome | undefined>
  /** Does the work on a disk that has no free block. */
  withNoSpace?(work: () => Promise<Outcome>): Promise<Outcome>
}

/** A `text`, `reasoning` or `tool-call` part of a model's reply. Other types and fields pass through. */
export interface ReplyBlock {
  type: string
  text?: string
  id?: string
  name?: string
  /** JSON, unless it is damaged. */
  arguments?: string
}

/** `code` is the rule's own. Where it is undefined, the back end gives its usual one. */
interface Failure {
  message: string
  code?: string | null
}

/**
 * How a reply ends, in no protocol's terms. `at` is how much of the blocks is sent first: none, the first half of
 * their content, or all of them whole.
 */
export type ReplyEnding =
  | { kind: 'complete' }
  /** Out of tokens. */
  | { kind: 'length' }
  /** The real request failed by itself. */
  | { kind: 'failed' }
  /** The caller cancelled it, or is dead. */
  | { kind: 'cancelled' }
  | ({ kind: 'empty' } & Failure)
  | ({ kind: 'refused'; status?: number; retryAfterMs?: number } & Failure)
  | ({ kind: 'cut'; at: Moment; how: NonNullable<RuleSettings['how']> } & Failure)
  /** Silence, until the caller gives up. */
  | { kind: 'stall'; at: Moment }
  /** The back end calls `interrupt`, and sends no more. */
  | { kind: 'interrupted'; at: Moment; interrupt(): Promise<void> }

export interface ModelReply {
  blocks: ReplyBlock[]
  ending: ReplyEnding
  /** The back end's own form of a real reply, which goes back untouched if the fault keeps it. */
  original?: unknown
}

/** One request to the model. */
export interface ModelAttempt extends Attempt {
  /** Gets the whole of the real reply. */
  proceed(): Promise<ModelReply>
  /** How long the caller waits for a silent model, if its timer sits inside the call. */
  idleTimeoutMs?(): number
}

/** What a fault knows of the rule that chose it. */
export interface Injection {
  rule: RuleSettings
  code: string | null
  message: string
  /** A seeded number in [0, 1), for the fault's own choices. */
  random: number
  /** Call at the moment the fault takes effect: the run may not live to see it end. */
  landed(): void
  /** Call instead of `landed` when the fault changed nothing. */
  missed(why: string): void
}

/** What the search and the reports need to know of a fault. */
export interface Traits {
  /** How it looks to the code that handles it. A search groups failures by this. Default: the action's name. */
  looksLike?: 'failure' | 'stall' | 'lost reply' | 'wrong result'
  /** It changes nothing unless the real call gives a result, the real reply holds a tool call, the call is a batch, or it commits a write. Or it is real only where the reply has that format. */
  requires?: 'result' | 'tool call' | 'batch' | 'commit' | ReplyFormat
  /** A script cannot notice it. */
  silent?: boolean
  /** It hits the agent's process, so its run cannot be made in one that serves others too. */
  needsFreshAgent?: boolean
  /** Its run may go differently each time. */
  races?: boolean
  /** What a timeline says of an attempt on which it took effect and that ended as `outcome`. */
  story?: { outcome: 'ok' | 'error'; words: string }
  /** What a timeline adds, where the attempt's own ending does not show what the fault did. */
  effect?: string
  /** It gives no reply, until a timeout or the caller ends the call. */
  stalls?: boolean
  /** It holds the work back, which must still happen if the caller gives up on the call. */
  defersWork?: boolean
  /** Its work happens after the call has ended. */
  landsLate?: boolean
  /** Only a part of its work happens. */
  isPartial?: boolean
  /** What keeps the work from being done twice under it. */
  cure?: string
  /** What cures another failure that it leads to, by the finding's code, where the code's own advice would not. */
  cures?: Record<string, string>
  /** Of a fault on the model: the requests that a search tries it on, by their purposes. Default: the loop's, which is ''. */
  purposes?: string[]
  /** A search tries it only on a tool that has changed a file, or a SQLite file, with no fault. */
  onlyWith?: 'file' | 'database'
  /** A search tries it on one call of each tool's server. */
  isPerServer?: boolean
  /** It tests the agent, and the call only gives its moment. So to a search, the calls of all tools are alike. */
  isOfAgent?: boolean
  /** Another session or message goes on while its call is held. */
  isBeside?: boolean
  /** It leaves the work as it is, so it also reaches a tool that runs inside an agent. */
  changesOnlyResult?: boolean
  /** Why a search tries it only on request. */
  onRequest?: string
  /** The keys that a search gives its rule. */
  searchWith?: Partial<RuleSettings>
  /** A key of that rule whose value the search finds out: the agent's code for a timeout, half of the call's usual time, or a share of the scenario's timeout. */
  searchFills?: 'code' | 'delayMs' | 'outageMs'
  /** The one tool on which a search tries it. */
  onlyOn?: string
  /**
   * On `direct` it tests the tool itself, in this many tries. With `only`, no other search has it. With `sweeps`, those
   * tries are made for each value of that key of its rule. With `onlyWrites`, it is for calls that change the state.
   */
  testsTool?: { tries: number; only?: boolean; sweeps?: 'ahead' | 'atWrite'; onlyWrites?: boolean }
  /** Other ways in which a search tries it, named `action:variant`, each with the traits that differ. */
  variants?: Record<string, Traits>
}

export interface Fault {
  phase: Phase
  /** The rule's keys that only some faults use. */
  takes?: (keyof RuleSettings)[]
  needs?: keyof Abilities
  /** Its default `delayMs`, if that is not the usual one. */
  delayMs?: number
  traits: Traits
  /** The default `code` and `message`. A realistic message must not give the test away. */
  words(rule: RuleSettings, realistic: boolean): { code?: string; message: string }
}

export interface ToolFault extends Fault {
  inject(attempt: ToolAttempt, injection: Injection): Promise<Outcome>
}

export interface ModelFault extends Fault {
  /** Undefined lets the request go on as if there were no fault. */
  inject(attempt: ModelAttempt, injection: Injection): Promise<ModelReply | undefined>
}
