import type { AttemptLog, Recorder } from '@dsh-chaos/backend/internal'
import type { Decision } from '@dsh-chaos/core'
import {
  injectTool,
  SlowPatternError,
  type Call,
  type Engine,
  type Outcome,
  type ToolAttempt,
  type Trigger,
} from '@dsh-chaos/core/internal'
import type { UntimedEvent } from '@dsh-chaos/report-schema/internal'

export interface McpAttempt extends ToolAttempt {
  /** What the caller will read. */
  textOf(outcome: Outcome): string
  /** Hears of each rule that triggers on it. */
  decided?(decision: Decision): void
}

/** Takes a tool call through the rules, and gives what its caller is to hear. */
export type Stage = (call: Call, attempt: McpAttempt) => Promise<Outcome>

/** Hears how a call ended, and what its caller will read. */
export type Witness = (outcome: Outcome, text: string) => void

/**
 * The short way for a call that nothing will touch: it is sent at once, and recorded while its tool works. Undefined if
 * the call must go through the stage, and then nothing has been sent or counted.
 */
export type Watch = (call: Call, send: () => void) => Witness | undefined

/** With these codes a server answers before the tool has done its work. */
const TURNED_AWAY = ['INVALID_ARGS', 'UNKNOWN_TOOL', 'INPUT_REQUIRED']

const isTurnedAway = (real: Outcome): true | undefined =>
  (!real.ok && TURNED_AWAY.includes(real.code ?? '')) || undefined

function endLog(log: AttemptLog, outcome: Outcome, result: string, refused: true | undefined): void {
  log.end({ ok: outcome.ok, code: outcome.ok ? undefined : (outcome.code ?? undefined), refused, result })
}

/** Records a call that goes straight to its tool. */
export function witnessFor(log: AttemptLog): Witness {
  log.started()
  return (outcome, text) => endLog(log, outcome, text, isTurnedAway(outcome))
}

/** With no `recorder`, nothing is kept of a call. */
export function createStage(engine: Engine, emit: (event: UntimedEvent) => void, recorder?: Recorder): Stage {
  let broken = false

  function decide(...question: Parameters<Engine['decide']>): Trigger | undefined {
    try {
      return broken ? undefined : engine.decide(...question)
    } catch (error) {
      if (!(error instanceof SlowPatternError)) throw error
      // A bad rule must not become the tool's error, or stall every later call as well.
      broken = true
      emit({ type: 'problem', code: 'check-broken', message: error.message })
      return undefined
    }
  }

  return async (call, attempt) => {
    const log = recorder?.tool(call)
    await log?.admitted
    let refused: true | undefined

    async function work(options?: Parameters<ToolAttempt['proceed']>[0]): Promise<Outcome> {
      log?.started(options?.repeat)
      const real = await attempt.proceed(options)
      if (!options?.repeat) refused ??= isTurnedAway(real)
      return real
    }

    function report(decision: Decision): void {
      const endsAfterMs = decision.injected && decision.action === 'hang' ? attempt.stall?.()?.afterMs : undefined
      emit({ type: 'decision', id: log?.id, decision, endsAfterMs })
      attempt.decided?.(decision)
    }

    function through(phase: 'pre' | 'execute' | 'post', proceed: ToolAttempt['proceed']): Promise<Outcome> {
      const trigger = decide(phase, call)
      return trigger ? injectTool(trigger, { ...attempt, proceed }, report) : proceed()
    }

    const outcome = await through('pre', () => through('post', () => through('execute', work)))
    if (log) endLog(log, outcome, attempt.textOf(outcome), refused)
    return outcome
  }
}
