import { INPUT_REQUIRED, TURNED_AWAY } from './call.ts'
import { createEngine, type Trigger, type Undo } from './engine.ts'
import type { ModelFault, Outcome, Phase, ToolAttempt, ToolFault } from './fault.ts'
import { createInjection } from './inject.ts'
import { createLateWork } from './late-work.ts'
import { SlowPatternError } from './pattern.ts'
import type {
  AttemptEnd,
  AttemptLog,
  CallAttempt,
  CallRecorder,
  OpenCall,
  Pipeline,
  PipelineEvent,
} from './pipeline-types.ts'
import type { Counts } from './schedule.ts'
import { faultFor, faultTraits, type Call } from './targets.ts'
import type { ChaosConfig, Decision } from './types.ts'

export interface PipelineOptions<C extends Call> {
  emit(event: PipelineEvent): void
  /** With none, nothing is kept of a call. */
  recorder?: CallRecorder<C>
  earlier?: Counts[]
}

/** Takes a fault off a round that turned out to do no work. */
class InputRequired extends Error {
  outcome: Outcome
  constructor(outcome: Outcome) {
    super()
    this.outcome = outcome
  }
}

const errorCode = (outcome: Outcome): string | undefined => (outcome.ok ? undefined : (outcome.code ?? undefined))
const isTurnedAway = (real: Outcome): true | undefined => TURNED_AWAY.includes(errorCode(real) ?? '') || undefined
const needsInput = (real: Outcome): boolean => errorCode(real) === INPUT_REQUIRED

const describeEnd = (outcome: Outcome, attempt: Pick<CallAttempt, 'describe' | 'textOf'>): AttemptEnd =>
  attempt.describe?.(outcome) ?? { ok: outcome.ok, code: errorCode(outcome), result: attempt.textOf?.(outcome) }

export function createPipeline<C extends Call>(
  config: ChaosConfig,
  { emit, recorder, earlier }: PipelineOptions<C>,
): Pipeline<C> {
  const engine = createEngine(config, earlier)
  const late = createLateWork()
  // A search learns from a run with no rule whether there are compactions and embeddings to fault.
  const purposes = new Set([
    ...(recorder ? ['compaction', 'embedding'] : []),
    ...config.rules.map(({ purpose }) => purpose),
  ])
  let isOff = false
  let fillDisk: ((full: boolean) => Promise<void>) | undefined

  function freeDisk(): Promise<void> | undefined {
    const fill = fillDisk
    fillDisk = undefined
    return fill?.(false)
  }

  function findTrigger(phase: Phase, call: C, undo?: Undo[]): Trigger | undefined {
    try {
      return isOff ? undefined : engine.decide(phase, call, undo)
    } catch (error) {
      if (!(error instanceof SlowPatternError)) throw error
      // A bad rule must not become the tool's error, or stall every later call as well.
      emit({ type: 'problem', code: 'check-broken', message: error.message })
      isOff = true
      return undefined
    }
  }

  /** The rule whose fault is to be injected. In a dry run, it is only reported. */
  function decide(phase: Phase, call: C, log?: AttemptLog, undo?: Undo[]): Trigger | undefined {
    const trigger = findTrigger(phase, call, undo)
    return trigger?.decision.dryRun ? void emit({ type: 'decision', id: log?.id, decision: trigger.decision }) : trigger
  }

  function report(decision: Decision, log: AttemptLog | undefined, timeoutMs: () => number | undefined): void {
    const endsAfterMs = decision.injected && faultTraits(decision).stalls ? timeoutMs() : undefined
    emit({ type: 'decision', id: log?.id, decision, endsAfterMs })
  }

  function withLateWork(offer: CallAttempt, { target }: C, log: AttemptLog | undefined): CallAttempt {
    function landLater(calls: number | undefined): void {
      const work = offer.detach!()
      late.hold(target, calls, async () => {
        log?.started()
        const real = await work()
        // With no reply, nobody knows if the work was done.
        if (real.ok || 'original' in real) log?.landed({ ...describeEnd(real, offer), refused: isTurnedAway(real) })
      })
    }
    return offer.detach ? { ...offer, landLater } : offer
  }

  function inject(trigger: Trigger, call: C, attempt: CallAttempt, log: AttemptLog | undefined): Promise<Outcome> {
    const more = attempt.forRule?.(trigger.rule)
    const offer = typeof more === 'string' ? more : withLateWork({ args: call.args, ...attempt, ...more }, call, log)
    const injection = createInjection(trigger, offer, (decision) => {
      report(decision, log, () => (offer as ToolAttempt).stall?.()?.afterMs ?? (offer as ToolAttempt).timeoutMs)
      attempt.decided?.(decision)
    })
    return injection ? (faultFor(trigger.rule) as ToolFault).inject(offer as ToolAttempt, injection) : attempt.proceed()
  }

  function open(call: C): OpenCall {
    const undo: Undo[] = []
    let latest: AttemptLog | undefined
    let isUncounted = false

    /** A fault before or after the attempts has no work of its own to do. */
    async function refuse(trigger: Trigger, attempt: Omit<CallAttempt, 'proceed'>): Promise<Outcome | undefined> {
      const log = (latest ??= recorder?.begin(call, trigger.decision.phase === 'post' || undefined))
      if (log) attempt.began?.(log.id)
      if (log) await log.admitted
      const outcome = await inject(
        trigger,
        call,
        { ...attempt, proceed: async () => ({ ok: true, value: undefined }) },
        log,
      )
      if (outcome.ok) return undefined
      log?.end(describeEnd(outcome, attempt))
      return outcome
    }

    const around = (phase: Phase) => (attempt: Omit<CallAttempt, 'proceed'>) => {
      const trigger = isUncounted ? undefined : decide(phase, call, latest, undo)
      return trigger && refuse(trigger, attempt)
    }

    async function attemptOnce(attempt: CallAttempt): Promise<Outcome> {
      const count = late.isIdle() ? undefined : await late.count(call.target)
      const log = (latest = recorder?.begin(call))
      if (log) attempt.began?.(log.id)
      if (log) await log.admitted
      let refused: true | undefined
      const proceed: ToolAttempt['proceed'] = async (options) => {
        log?.started(options?.repeat)
        const real = await attempt.proceed(options)
        if (options?.repeat) return real
        refused ??= isTurnedAway(real)
        if (needsInput(real)) throw new InputRequired(real)
        return real
      }
      const trigger = decide('execute', call, log, undo)
      const outcome = await (trigger ? inject(trigger, call, { ...attempt, proceed }, log) : proceed()).catch(
        (error) => {
          if (!(error instanceof InputRequired)) throw error
          for (const uncount of undo.splice(0)) uncount()
          isUncounted = true
          return error.outcome
        },
      )
      log?.end({ ...describeEnd(outcome, attempt), refused })
      if (count) await count()
      return outcome
    }

    return {
      before: around('pre'),
      attempt: attemptOnce,
      after: around('post'),
      close(describe) {
        if (!latest) (latest = recorder?.begin(call, true))?.end(describe())
        return latest?.id
      },
    }
  }

  return {
    open,
    passes(call) {
      const undo: Undo[] = []
      if (!findTrigger('execute', call, undo)) return true
      for (const uncount of undo) uncount()
      return false
    },
    counts: engine.counts,
    isHolding: () => !late.isIdle(),
    disarm: () => void (isOff = true),
    async endTurn(withinMs) {
      engine.endOutages()
      await freeDisk()
      await late.land(withinMs)
    },
    async run(call, attempt) {
      const stages = open(call)
      const denying = stages.before(attempt)
      const outcome = (denying && (await denying)) ?? (await stages.attempt(attempt))
      return (await stages.after(attempt)) ?? outcome
    },
    async ask(call, attempt) {
      if (call.purpose && !purposes.has(call.purpose)) return {}
      if (fillDisk && !call.purpose) await freeDisk()
      const log = recorder?.begin(call)
      if (log) await log.admitted
      const trigger = decide('stream', call, log)
      const injection =
        trigger &&
        createInjection(trigger, attempt, (decision) => report(decision, log, () => attempt.idleTimeoutMs?.()))
      const proceed: typeof attempt.proceed = () => (log?.started(), attempt.proceed())
      const fault = injection && (faultFor(trigger.rule) as ModelFault)
      if (fault?.needs === 'fillOwnDisk') fillDisk = (full) => attempt.fillOwnDisk!(full)
      return { log, reply: await fault?.inject({ ...attempt, proceed }, injection!) }
    },
  }
}
