import type { Rule } from './types.ts'

export type Phase = 'pre' | 'execute' | 'post' | 'stream'

/** How a call ended. `original` is the caller's own result, which goes back untouched if the fault keeps it. */
export type Outcome =
  | { ok: true; value: unknown; original?: unknown }
  | { ok: false; code: string | null; message: string; exitCode?: number; original?: unknown }

/** How a real stall would end, in a timeout that sits inside the call. */
export interface Stall<End> {
  afterMs: number
  end: End
}

interface Attempt<End> {
  /** The caller's cancellation. */
  signal: AbortSignal
  /** Fires when the injector is disposed: waits must end. */
  disposed: AbortSignal
  stall?(): Stall<End> | undefined
}

/** One try of a tool call, as the adapter offers it to a fault. */
export interface ToolAttempt extends Attempt<Outcome> {
  /** Does the tool's work. `signal` replaces the caller's for this call only; `repeat` marks an injected repeat. */
  proceed(options?: { signal?: AbortSignal; repeat?: boolean }): Promise<Outcome>
  /** Why this outcome cannot be delivered, if it cannot. */
  refuses?(outcome: Outcome): string | undefined
}

export interface ModelFailure {
  message: string
  code: string
  status?: number
  providerRetryAfterMs?: number
}

/** A piece of a model's reply. Pieces of other types pass through. */
export interface Chunk {
  type: string
  index?: number
  blockType?: string
  block?: { type: string; text?: string; id?: string; name?: string; arguments?: string }
  reason?: { kind: string; failure?: ModelFailure }
  usage?: Record<string, number>
}

export interface ModelAttempt extends Attempt<ModelFailure> {
  proceed(): AsyncIterable<Chunk>
}

/** What a fault knows of the rule that chose it. */
export interface Injection {
  rule: Rule
  code: string | null
  message: string
  /** A seeded number in [0, 1), for the fault's own choices. */
  random: number
  /** Call at the moment the fault takes effect: the run may not live to see it end. */
  landed(): void
  /** Call instead of `landed` when the fault changed nothing. */
  missed(why: string): void
}

interface Fault {
  phase: Phase
  /** The rule's keys that only some faults use. */
  takes?: (keyof Rule)[]
  /** The default `code` and `message`. A realistic message must not give the test away. */
  words(rule: Rule, realistic: boolean): { code?: string; message: string }
}

export interface ToolFault extends Fault {
  inject(attempt: ToolAttempt, injection: Injection): Promise<Outcome>
}

export interface ModelFault extends Fault {
  inject(attempt: ModelAttempt, injection: Injection): AsyncIterable<Chunk>
}
