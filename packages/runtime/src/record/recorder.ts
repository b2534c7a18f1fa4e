import { AsyncLocalStorage } from 'node:async_hooks'
import type { Decision } from '@dsh-chaos/core'
import { fingerprint, stringify, type Call, type Chunk } from '@dsh-chaos/core/internal'
import type { HistoryEvent } from '@dsh-chaos/report-schema/internal'
import type { Context } from 'cordis'
import { readConversation, textOf } from '../host/conversation.ts'
import { commandFailure } from '../host/shell.ts'
import type { Exec, ModelRequest, ToolResult } from '../host/types.ts'
import { clip, type RecordConfig } from './config.ts'
import { createLimits } from './limits.ts'
import { createOnceKeys } from './once.ts'
import { unsoundness } from './soundness.ts'

export interface Trace {
  /** Never settles for an attempt past a limit: the run is about to be ended, and must do no more work. */
  admitted: Promise<void>
  fault(decision: Decision, endsAfterMs?: number): void
  started(): void
  run(body: () => Promise<ToolResult>, repeat?: boolean): Promise<ToolResult>
  end(result: ToolResult): void
  watch(stream: AsyncIterable<Chunk>): AsyncIterable<Chunk>
}

export interface Recorder {
  tool(exec: Exec, call: Call): Trace
  /** The call's latest attempt, or a record that it never reached its tool. */
  last(exec: Exec, call: Call): Trace
  /** Records a finished call that made no attempt. */
  settle(exec: Exec, call: Call, result: ToolResult): void
  model(request: ModelRequest): Trace
}

type Start = Omit<Extract<HistoryEvent, { type: 'attempt' }>, 'type' | 'id'>

/** With these codes the host answers before the tool's own code has done anything. */
const REFUSALS = new Set(['ABORTED_BEFORE_DISPATCH', 'UNKNOWN_TOOL', 'INVALID_ARGS'])

/** The attempt whose body is running, which is how a subagent finds the call that started it. */
const running = new AsyncLocalStorage<number>()

/** Numbers things from `first`, in the order in which they are first seen. */
function numbering(first: number): (key: unknown) => number {
  const numbers = new Map<unknown, number>()
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size + first).get(key)!
}

export function createRecorder(ctx: Context, config: RecordConfig): Recorder {
  const emit = (event: HistoryEvent): void => ctx.emit('tool-chaos/history', event)
  const [exceeds, onceKeys] = [createLimits(config.limits), createOnceKeys(config.once)]
  const [callNumber, agentNumber] = [numbering(1), numbering(0)]
  // By token: a plugin that retries through `tools.execute` reuses the call id.
  const latest = new Map<symbol, Trace & { id: number }>()
  const problems = new Set<string>()
  let attempts = 0
  let stopped = false

  function begin(start: Start): Trace & { id: number } {
    const id = ++attempts
    const message = start.intercepted || stopped ? undefined : exceeds(start.target === 'tool' ? start.tool : undefined)
    if (!stopped) emit({ type: 'attempt', id, ...start })
    if (message) emit({ type: 'stop', why: 'limit', message })
    stopped ||= message !== undefined
    let refused: true | undefined
    return {
      id,
      admitted: stopped ? new Promise(() => {}) : Promise.resolve(),
      fault: ({ ruleId, action }, endsAfterMs) => emit({ type: 'fault', id, ruleId, action, endsAfterMs }),
      started: () => emit({ type: 'body', id }),
      async run(body, repeat) {
        emit({ type: 'body', id, repeat })
        const result = await running.run(id, body)
        if (!repeat && REFUSALS.has(result.error?.info?.code ?? '')) refused = true
        return result
      },
      end({ isError, error, content }) {
        const text = textOf(content)
        const code = isError ? error?.info?.code : commandFailure(start.tool, text)
        emit({
          type: 'attempt-end',
          id,
          ok: !isError && !code,
          code,
          refused,
          ...(config.details && { result: clip(text) }),
        })
      },
      async *watch(stream) {
        let toolCalls = 0
        for await (const chunk of stream) {
          if (chunk.block?.type === 'tool-call') toolCalls++
          const failure = chunk.reason?.failure
          if (chunk.type === 'finish') emit({ type: 'attempt-end', id, ok: !failure, code: failure?.code, toolCalls })
          yield chunk
        }
      },
    }
  }

  function tool(exec: Exec, call: Call, intercepted?: true): Trace {
    const trace = begin({
      call: callNumber(exec.token),
      target: 'tool',
      tool: call.tool,
      agent: exec.agent ? agentNumber(exec.agent.session.id) : 0,
      nested: call.nested ?? false,
      parent: exec.parent ? latest.get(exec.parent)?.id : running.getStore(),
      fingerprint: fingerprint(call.tool, call.args, call.workspace),
      intercepted,
      ...(config.once.length > 0 && { once: onceKeys(call) }),
      ...(config.details && { args: clip(stringify(call.args)) }),
    })
    latest.set(exec.token, trace)
    return trace
  }

  return {
    tool,
    last: (exec, call) => latest.get(exec.token) ?? tool(exec, call, true),
    settle(exec, call, result) {
      if (!latest.has(exec.token)) tool(exec, call, true).end(result)
    },
    model({ messages, sessionId }) {
      const conversation = readConversation(messages)
      const problem = unsoundness(conversation)
      if (problem && !problems.has(problem)) emit({ type: 'broken-history', problem })
      if (problem) problems.add(problem)
      const agent = agentNumber(sessionId)
      const step = [agent, conversation.filter(({ role }) => role === 'assistant').length]
      const parent = agent === 0 ? undefined : running.getStore()
      const call = callNumber(step.join())
      return begin({
        call,
        target: 'model',
        tool: '',
        agent,
        nested: false,
        parent,
        fingerprint: fingerprint('', step),
      })
    },
  }
}
