import type { Decision } from '@dsh-chaos/core'
import { fingerprint, SlowPatternError, stringify, testPattern, type Call } from '@dsh-chaos/core/internal'
import type { UntimedEvent } from '@dsh-chaos/report-schema/internal'
import { unsoundness, type Entry } from '../conversation.ts'
import { clip, type RecordConfig } from './config.ts'
import { createLimits } from './limits.ts'
import { createOnceKeys } from './once.ts'

type Fields<Type extends UntimedEvent['type']> = Omit<Extract<UntimedEvent, { type: Type }>, 'type' | 'id'>

/** Records one attempt. */
export interface AttemptLog {
  id: number
  /** Never settles for an attempt past a limit: the run is about to be ended, and must do no more work. */
  admitted: Promise<void>
  /** Its work starts. `repeat` marks an injected repeat. */
  started(repeat?: boolean): void
  /** `result` is kept only if details were asked for. */
  end(ending: Fields<'attempt-end'>): void
}

interface Origin {
  /** Anything that tells one subagent from another. The first that is seen is the root agent. */
  agent?: unknown
  /** The attempt that started this program or subagent. */
  parent?: number
}

interface ToolOrigin extends Origin {
  /** Anything that the attempts of one call share. Default: it is a call of its own. */
  token?: unknown
  /** It was answered without reaching its tool. */
  intercepted?: boolean
  /** Arguments that do not change its effect, such as a command's timeout. */
  incidental?: string[]
}

/** What a recorder has counted, as plain JSON. One in another process can go on from it. */
export interface RecorderState {
  attempts: number
  calls: number
  /** The keys of the agents, in order. */
  agents: unknown[]
  /** How many attempts count against each limit. */
  limits: number[]
}

export interface Recorder {
  state(): RecorderState
  /** Whether the next attempt of this tool would be admitted. */
  admits(tool: string): boolean
  tool(call: Call, origin?: ToolOrigin): AttemptLog
  /** It also checks the conversation of the request. */
  model(conversation: Entry[], origin?: Origin & Pick<Call, 'route' | 'purpose'>): AttemptLog
  decision(decision: Decision, attempt?: AttemptLog, endsAfterMs?: number): void
  /** Records, once, why a provider would reject the conversation. Undefined is no problem. */
  brokenHistory(problem: string | undefined): void
  turnEnd(ending: Omit<Fields<'turn-end'>, 'answerMatched'> & { answer: string }): void
}

export interface Sink {
  emit(event: UntimedEvent): void
  /** A limit on attempts is passed. End the run, and keep no event that follows. */
  halt(message: string): void
}

/** The number of a thing in `numbers`. One that is new gets the next, counting from `first`. */
function numberOf(key: unknown, numbers: Map<unknown, number>, first: number): number {
  return numbers.get(key) ?? numbers.set(key, numbers.size + first).get(key)!
}

const FRESH: RecorderState = { attempts: 0, calls: 0, agents: [], limits: [] }

export function createRecorder(config: RecordConfig, { emit, halt }: Sink, earlier = FRESH): Recorder {
  const [limits, onceKeys] = [createLimits(config.limits, earlier.limits), createOnceKeys(config.once)]
  const [calls, agents] = [new Map<unknown, number>(), new Map(earlier.agents.map((key, number) => [key, number]))]
  const callNumber = (key: unknown): number => numberOf(key, calls, earlier.calls + 1)
  const agentNumber = (key: unknown): number => numberOf(key, agents, 0)
  const problems = new Set<string>()
  const detail = (text: string | undefined): string | undefined =>
    config.details && text !== undefined ? clip(text) : undefined
  let { attempts } = earlier
  let halted = false

  /** A user's pattern that never ends is a broken check, not the tool's error. */
  function guarded<T>(match: () => T): T | undefined {
    try {
      return match()
    } catch (error) {
      if (!(error instanceof SlowPatternError)) throw error
      emit({ type: 'problem', code: 'check-broken', message: error.message })
      return undefined
    }
  }

  function begin(start: Fields<'attempt'>): AttemptLog {
    const id = ++attempts
    const counts = !start.intercepted && !start.purpose && !halted
    const message = counts ? limits.exceeded(start.target === 'tool' ? start.tool : undefined) : undefined
    if (!halted) emit({ type: 'attempt', id, ...start })
    if (message) halt(message)
    halted ||= message !== undefined
    return {
      id,
      admitted: halted ? new Promise(() => {}) : Promise.resolve(),
      started: (repeat) => emit({ type: 'body', id, repeat }),
      end: (ending) => emit({ type: 'attempt-end', id, ...ending, result: detail(ending.result) }),
    }
  }

  function brokenHistory(problem: string | undefined): void {
    if (problem === undefined || problems.has(problem)) return
    problems.add(problem)
    emit({ type: 'broken-history', problem })
  }

  return {
    state: () => ({ attempts, calls: earlier.calls + calls.size, agents: [...agents.keys()], limits: limits.counts() }),
    brokenHistory,
    admits: (tool) => !halted && limits.allows(tool),
    tool: (call, { token = Symbol(), agent, parent, intercepted, incidental = [] } = {}) =>
      begin({
        call: callNumber(token),
        target: 'tool',
        tool: call.tool,
        agent: agent === undefined ? 0 : agentNumber(agent),
        nested: call.nested ?? false,
        parent,
        fingerprint: fingerprint(call.tool, call.args, call.workspace),
        intercepted,
        once: config.once.length > 0 ? guarded(() => onceKeys(call, incidental)) : undefined,
        args: config.details ? clip(stringify(call.args)) : undefined,
      }),
    model(conversation, { agent: key, parent, route, purpose } = {}) {
      brokenHistory(unsoundness(conversation))
      const agent = agentNumber(key)
      const replies = conversation.filter(({ role }) => role === 'assistant').length
      const step = purpose ? [agent, replies, purpose] : [agent, replies]
      return begin({
        call: callNumber(step.join()),
        target: 'model',
        tool: '',
        route,
        purpose,
        agent,
        nested: false,
        parent: agent === 0 ? undefined : parent,
        fingerprint: fingerprint('', step),
      })
    },
    decision: (decision, attempt, endsAfterMs) => emit({ type: 'decision', id: attempt?.id, decision, endsAfterMs }),
    turnEnd({ answer, ...ending }) {
      const { answer: pattern } = config
      const answerMatched =
        pattern === undefined
          ? undefined
          : guarded(() => testPattern('The answer pattern', new RegExp(pattern), answer))
      emit({ type: 'turn-end', ...ending, answerMatched, answer: detail(answer) })
    },
  }
}
