import {
  fingerprint,
  isBatch,
  SlowPatternError,
  stringify,
  testPattern,
  type AttemptLog,
  type Call,
  type CallRecorder,
} from '@dsh-chaos/core/internal'
import type { UntimedEvent } from '@dsh-chaos/report-schema/internal'
import { offendingContent, outlineOf, unsoundness, type Entry } from '../conversation.ts'
import { clip, type RecordConfig } from './config.ts'
import { lastLine, lineHashes } from './lines.ts'
import { createLimits, type LimitCounts } from './limits.ts'
import { createOnceKeys } from './once.ts'

type Fields<Type extends UntimedEvent['type']> = Omit<Extract<UntimedEvent, { type: Type }>, 'type' | 'id'>

/** A call, and where it comes from. */
export interface RecordedCall extends Call {
  /** Anything that tells one subagent from another. The first that is seen is the root agent. */
  agent?: unknown
  /** 1 if a second session or message made it. */
  session?: number
  /** The attempt that started this program or subagent. */
  parent?: number
  /** Anything that the attempts of one call share. Default: its `callId`, or it is a call of its own. */
  token?: unknown
  /** Of a request to the model. It is checked, and its length tells which call this is. */
  conversation?: Entry[]
  /** Equal for requests with the same instructions and tools. */
  asker?: string
  /** What else its provider would reject in it. */
  flaw?: string
}

/** What a recorder has counted, as plain JSON. One in another process can go on from it. */
export interface RecorderState {
  attempts: number
  calls: number
  /** The keys of the agents, in order. */
  agents: unknown[]
  /** How many attempts count against each limit. */
  limits: LimitCounts
}

export interface Recorder extends CallRecorder<RecordedCall> {
  state(): RecorderState
  /** Records, once, why a provider would reject the conversation. Undefined is no problem. */
  brokenHistory(problem: string | undefined, conversation?: Entry[]): void
  /** The agent has sent a sound conversation, in place of one that the provider refused. */
  historyRepaired(): void
  turnEnd(
    ending: Omit<Fields<'turn-end'>, 'answerMatched' | 'gaveUpMatched' | 'lastLine' | 'lines'> & { answer: string },
  ): void
}

export interface Sink {
  emit(event: UntimedEvent): void
  /** A limit on attempts is passed. End the run, and keep no event that follows. */
  halt(message: string): void
}

/** The number of a thing in `numbers`. One that is new gets the next, counting from `first`. */
function assignNumber(key: unknown, numbers: Map<unknown, number>, first: number): number {
  return numbers.get(key) ?? numbers.set(key, numbers.size + first).get(key)!
}

const FRESH: RecorderState = { attempts: 0, calls: 0, agents: [], limits: [] }

export function createRecorder(config: RecordConfig, { emit, halt }: Sink, earlier = FRESH): Recorder {
  const limits = createLimits(config.limits, earlier.limits)
  const onceKeys = createOnceKeys(config.once)
  const calls = new Map<unknown, number>()
  const agents = new Map(earlier.agents.map((key, number) => [key, number]))
  const callNumber = (key: unknown): number => assignNumber(key, calls, earlier.calls + 1)
  const agentNumber = (key: unknown): number => assignNumber(key, agents, 0)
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

  function identify(call: RecordedCall): Omit<Fields<'attempt'>, 'target' | 'tool' | 'nested'> {
    const { conversation, purpose, parent } = call
    if (conversation) {
      brokenHistory(unsoundness(conversation) ?? call.flaw, conversation, attempts + 1)
      const agent = agentNumber(call.agent)
      const replies = conversation.filter(({ role }) => role === 'assistant').length
      const step = purpose ? [agent, replies, purpose] : [agent, replies]
      const origin = { agent, parent: agent === 0 ? undefined : parent }
      return {
        ...origin,
        call: callNumber([call.session, ...step].join()),
        route: call.route,
        asker: call.asker,
        purpose,
        fingerprint: fingerprint('', step),
      }
    }
    return {
      call: callNumber(call.token ?? (call.callId || Symbol())),
      callId: call.callId,
      agent: call.agent === undefined ? 0 : agentNumber(call.agent),
      parent,
      service: call.service,
      effect: call.effect,
      nth: call.nth,
      actions: call.actions,
      unreal: call.unreal,
      isBatch: (!call.effect?.key && isBatch(call.args)) || undefined,
      fingerprint: fingerprint(call.aliases?.at(-1) ?? call.tool, call.args, call.workspace),
      once: config.once.length > 0 ? guarded(() => onceKeys(call)) : undefined,
      args: config.details ? clip(stringify(call.args)) : undefined,
    }
  }

  function begin(call: RecordedCall, intercepted?: true): AttemptLog {
    const start = {
      session: call.session,
      target: call.target,
      tool: call.tool,
      nested: call.nested ?? false,
      intercepted,
      ...identify(call),
    }
    const id = ++attempts
    const counts = !start.intercepted && !start.purpose && !halted
    const message = counts ? limits.exceeded(call) : undefined
    if (!halted) emit({ type: 'attempt', id, ...start })
    if (message) halt(message)
    halted ||= message !== undefined
    return {
      id,
      admitted: halted ? new Promise(() => {}) : Promise.resolve(),
      started: (repeat) => emit({ type: 'body', id, repeat }),
      end: (ending) => emit({ type: 'attempt-end', id, ...ending, result: detail(ending.result) }),
      landed: ({ refused, status, applied, receipt }) =>
        emit({ type: 'landed', id, refused, status, applied, receipt }),
    }
  }

  function brokenHistory(problem: string | undefined, conversation?: Entry[], request?: number): void {
    if (problem === undefined || problems.has(problem)) return
    problems.add(problem)
    const shown = conversation && { messages: outlineOf(conversation), content: detail(offendingContent(conversation)) }
    emit({ type: 'broken-history', problem, request, ...shown })
  }

  return {
    state: () => ({ attempts, calls: earlier.calls + calls.size, agents: [...agents.keys()], limits: limits.counts() }),
    brokenHistory,
    historyRepaired() {
      problems.clear()
      emit({ type: 'history-repaired' })
    },
    begin,
    turnEnd({ answer, ...ending }) {
      const last = lastLine(answer)
      const matches = (key: 'answer' | 'gaveUp', ...texts: string[]): boolean | undefined =>
        config[key] === undefined
          ? undefined
          : guarded(() => texts.some((text) => testPattern(`The ${key} pattern`, new RegExp(config[key]!), text)))
      emit({
        type: 'turn-end',
        ...ending,
        answerMatched: matches('answer', answer),
        gaveUpMatched: matches('gaveUp', answer, last),
        lines: lineHashes(answer),
        lastLine: clip(last),
        answer: detail(answer),
      })
    },
  }
}
