import { parseConfig } from './config.ts'
import type { Outcome } from './fault.ts'
import { isGenerator, isGeneratorFunction, lastOf, streamOf, type Started } from './generator.ts'
import { compileGlob } from './glob.ts'
import { InputError } from './input/input-error.ts'
import { didYouMean } from './input/nearest.ts'
import { isRecord } from './json.ts'
import { withMcpData } from './mcp-result.ts'
import { SlowPatternError } from './pattern.ts'
import { createPipeline } from './pipeline.ts'
import type { CallAttempt } from './pipeline-types.ts'
import { findSignal, withSignal } from './signal-argument.ts'
import { faultFor } from './targets.ts'
import type { ChaosConfigInput, Decision } from './types.ts'

/** An injected failure. */
export class ChaosError extends Error {
  override name = 'ChaosError'
  /** The rule's `code`, or the action's own. Undefined for a failure that has none. */
  readonly code: string | undefined
  /** The rule's `exitCode`. */
  readonly exitCode: number | undefined

  constructor(message: string, code?: string, exitCode?: number) {
    super(message)
    this.code = code
    this.exitCode = exitCode
  }
}

export interface ChaosOptions extends ChaosConfigInput {
  onDecision?(decision: Decision): void
}

export interface WrapOptions<Args extends unknown[]> {
  /** What `argumentsPattern` and the fingerprint see. Default: the first argument. */
  arguments?(...args: Args): unknown
}

/** A function that returns an async generator still does. Any other returns a promise. */
type Wrapped<Result> = Result extends AsyncGenerator<infer Item> ? AsyncGenerator<Item> : Promise<Awaited<Result>>

export interface Chaos {
  /**
   * Returns `fn` with faults. An `AbortSignal` is honoured if it is an argument, or the `signal`, `abortSignal` or
   * `mcpReq.signal` of one.
   */
  wrap<Args extends unknown[], Result, This = unknown>(
    name: string,
    fn: (this: This, ...args: Args) => Result,
    options?: WrapOptions<Args>,
  ): (this: This, ...args: Args) => 0 extends 1 & Result ? Promise<Result> : Wrapped<Result>
  /** Does the work that `late-commit` still holds back. Await it when the agent's turn has ended. */
  endTurn(): Promise<void>
  /** Throws unless every rule that is not `optional` has injected its fault, or in a dry run, found its target. */
  assertFired(): void
}

const isStructured = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && Array.isArray(value.content) && value.structuredContent !== undefined

/** `real` is the function's own MCP result, if a fault was given only its data. */
function unwrap(outcome: Outcome, signal: AbortSignal, real: Record<string, unknown> | undefined): unknown {
  if (outcome.ok && real) return outcome.value === real.structuredContent ? real : withMcpData(real, outcome.value)
  if (outcome.ok) return outcome.value
  if ('original' in outcome) throw outcome.original
  signal.throwIfAborted()
  throw new ChaosError(outcome.message, outcome.code ?? undefined, outcome.exitCode)
}

/** Calling this is the opt-in, so unlike the DSH bundle it injects by default. */
export function createChaos({ onDecision, enabled = true, dryRun = false, ...rest }: ChaosOptions = {}): Chaos {
  const config = parseConfig({ enabled, dryRun, ...rest })
  const misaimed = config.rules.find(({ target }) => target !== 'tool')
  if (misaimed) {
    const { id, target } = misaimed
    const fix = `wrap the function that calls the ${target}, and name it in \`tool\``
    throw new InputError('createChaos', `rule "${id}" targets the ${target}, which needs a scenario`, fix)
  }
  const unstaged = config.rules.find((rule) => (faultFor(rule)?.needs ?? 'landLater') !== 'landLater')
  if (unstaged) {
    const problem = `rule "${unstaged.id}" has the action ${unstaged.action}, which cannot be injected around a function`
    throw new InputError('createChaos', problem, 'put it in a scenario, and run `dsh-chaos test`')
  }
  const fired = new Set<string>()
  const wrapped = new Set<string>()
  const pipeline = createPipeline(config, {
    emit(event) {
      if (event.type === 'problem') throw new SlowPatternError(event.message)
      if (event.decision.injected || event.decision.dryRun) fired.add(event.decision.ruleId)
      onDecision?.(event.decision)
    },
  })
  let calls = 0

  function start(tool: string, seen: unknown, args: unknown[], fn: (args: unknown[]) => unknown): Started {
    const never = new AbortController().signal
    const signal = findSignal(args) ?? never
    const started: Partial<Started> = {}
    let isFaulted = false
    let readsData = false
    let unread: AsyncGenerator<unknown> | undefined
    let real: Record<string, unknown> | undefined
    const attempt: CallAttempt = {
      signal,
      disposed: never,
      args: seen === args[0] ? seen : undefined,
      detach: () => () => attempt.proceed({ signal: never }),
      forRule({ replace }) {
        isFaulted = true
        readsData = replace === undefined
        return {}
      },
      async proceed(options) {
        const given = options?.args === undefined ? args : args.with(0, options.args)
        try {
          const returned = fn(options?.signal ? withSignal(given, options.signal) : given)
          if (isGenerator(returned)) started.earlier = []
          // A generator does no work until it is read.
          if (isGenerator(returned) && !isFaulted) unread = returned
          const value = await (isGenerator(returned) && isFaulted ? lastOf(returned, started.earlier!) : returned)
          real = readsData && isStructured(value) ? value : undefined
          return { ok: true, value: real ? real.structuredContent : value }
        } catch (error) {
          return { ok: false, code: null, message: '', original: error }
        }
      },
    }
    async function call(): Promise<unknown> {
      const outcome = await pipeline.run({ target: 'tool', tool, args: seen, callId: `call-${++calls}` }, attempt)
      // The work of a call whose result is withheld must still be done.
      if (unread && !outcome.ok) await lastOf(unread, started.earlier!).catch(() => {})
      return unwrap(outcome, signal, real)
    }
    return Object.assign(started, { result: call() })
  }

  return {
    wrap(name, fn, options) {
      let streams = isGeneratorFunction(fn)
      wrapped.add(name)
      return function (...args) {
        const seen = options?.arguments ? options.arguments(...args) : args[0]
        const begin = (): Started => start(name, seen, args, (given) => fn.apply(this, given as typeof args))
        if (streams) return streamOf(begin) as never
        // A plain function that returns a generator shows that only when it is called.
        const started = begin()
        streams = started.earlier !== undefined
        if (streams) started.result.catch(() => {})
        return (streams ? streamOf(() => started) : started.result) as never
      }
    },
    endTurn: () => pipeline.endTurn(),
    assertFired() {
      if (pipeline.isHolding()) throw new Error('A late commit has not landed yet. Call `await chaos.endTurn()` first.')
      const idle = config.rules.filter(({ id, optional }) => config.enabled && !optional && !fired.has(id))
      const reasons = idle.map(({ id, tool = '' }) =>
        [...wrapped].some(compileGlob(tool))
          ? `Rule "${id}" injected nothing: no call of ${tool} met it, or its fault changed nothing.`
          : `Rule "${id}" injected nothing: no function is wrapped as "${tool}".${didYouMean(tool, wrapped)}`,
      )
      if (reasons.length > 0) throw new Error(reasons.join('\n'))
    },
  }
}
