import type { AttemptLog } from '@dsh-chaos/backend/internal'
import type { Decision } from '@dsh-chaos/core'
import { SlowPatternError, type Engine } from '@dsh-chaos/core/internal'
import type {} from '@dsh-chaos/report-schema/cordis'
import type { Context } from 'cordis'
import { createInterruptions, type Interruptions } from './interruptions.ts'
import type { HostRecorder } from './record/recorder.ts'

/** What the tool and model adapters share. */
export interface Injector extends Pick<Engine, 'decide'> {
  interruptions: Interruptions
  recorder: HostRecorder | undefined
  disposed: AbortSignal
  /** A fault cannot be staged as its rule asks. */
  unsupported(message: string): void
  /** Emits a decision, and records it with its attempt. */
  report(decision: Decision, log: AttemptLog | undefined, endsAfterMs?: () => number | undefined): void
}

export function createInjector(
  ctx: Context,
  engine: Engine,
  recorder: HostRecorder | undefined,
  resumed: boolean,
): Injector {
  const lifetime = new AbortController()
  ctx.effect(() => () => lifetime.abort())
  let broken = false
  return {
    recorder,
    interruptions: createInterruptions(ctx, engine, recorder, resumed),
    unsupported(message) {
      ctx.logger.warn(`dsh-tool-chaos: ${message}`)
      ctx.emit('tool-chaos/history', { type: 'problem', code: 'unsupported', message })
    },
    disposed: lifetime.signal,
    decide(phase, call) {
      try {
        return broken || lifetime.signal.aborted ? undefined : engine.decide(phase, call)
      } catch (error) {
        if (!(error instanceof SlowPatternError)) throw error
        // A bad rule must not become the tool's error, or stall every later call as well.
        broken = true
        ctx.logger.warn(`dsh-tool-chaos: ${error.message}`)
        ctx.emit('tool-chaos/history', { type: 'problem', code: 'check-broken', message: error.message })
        return undefined
      }
    },
    report(decision, log, endsAfterMs) {
      recorder?.decision(decision, log, decision.action === 'hang' ? endsAfterMs?.() : undefined)
      ctx.emit('tool-chaos/decision', decision)
    },
  }
}
