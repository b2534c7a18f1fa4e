import { parseConfig } from './config.ts'
import { createEngine } from './engine.ts'
import type { Outcome, Phase, ToolAttempt } from './fault.ts'
import { injectTool } from './inject.ts'
import { InputError } from './input/input-error.ts'
import { findSignal, withSignal } from './signal-argument.ts'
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

export interface Chaos {
  /**
   * Returns `fn` with faults. An `AbortSignal` is honoured if it is an argument, or the `signal` or
   * `abortSignal` of one.
   */
  wrap<Args extends unknown[], Result, This = unknown>(
    name: string,
    fn: (this: This, ...args: Args) => Result,
    options?: WrapOptions<Args>,
  ): (this: This, ...args: Args) => Promise<Awaited<Result>>
}

function unwrap(outcome: Outcome, signal: AbortSignal): unknown {
  if (outcome.ok) return outcome.value
  if ('original' in outcome) throw outcome.original
  signal.throwIfAborted()
  throw new ChaosError(outcome.message, outcome.code ?? undefined, outcome.exitCode)
}

/** Calling this is the opt-in, so unlike the DSH bundle it injects by default. */
export function createChaos({ onDecision, enabled = true, dryRun = false, ...rest }: ChaosOptions = {}): Chaos {
  const config = parseConfig({ enabled, dryRun, ...rest })
  const modelRule = config.rules.find((rule) => rule.target === 'model')
  if (modelRule) {
    const fix = 'wrap the function that calls the model, and name it in `tool`'
    throw new InputError('createChaos', `rule "${modelRule.id}" targets the model, which needs DSH`, fix)
  }
  const engine = createEngine(config)
  let calls = 0

  async function call(
    tool: string,
    seen: unknown,
    args: unknown[],
    fn: (args: unknown[]) => unknown,
  ): Promise<unknown> {
    const callId = `call-${++calls}`
    const never = new AbortController().signal
    const signal = findSignal(args) ?? never
    const through = (phase: Phase, proceed: ToolAttempt['proceed']): Promise<Outcome> => {
      const trigger = engine.decide(phase, { tool, args: seen, callId })
      if (!trigger) return proceed()
      return injectTool(trigger, { signal, disposed: never, proceed }, (decision) => onDecision?.(decision))
    }
    const work: ToolAttempt['proceed'] = async (options) => {
      try {
        return { ok: true, value: await fn(options?.signal ? withSignal(args, options.signal) : args) }
      } catch (error) {
        return { ok: false, code: null, message: '', original: error }
      }
    }
    return unwrap(await through('pre', () => through('post', () => through('execute', work))), signal)
  }

  return {
    wrap: (name, fn, options) =>
      function (...args) {
        const seen = options?.arguments ? options.arguments(...args) : args[0]
        return call(name, seen, args, (given) => fn.apply(this, given as typeof args)) as Promise<never>
      },
  }
}
