import { AsyncLocalStorage } from 'node:async_hooks'
import {
  createRecorder,
  type AttemptLog,
  type RecordConfig,
  type Recorder,
  type RecorderState,
} from '@dsh-chaos/backend/internal'
import type { Call } from '@dsh-chaos/core/internal'
import type { HistoryEvent } from '@dsh-chaos/report-schema/internal'
import type { Context } from 'cordis'
import { readConversation, textOf } from '../host/conversation.ts'
import { isShell } from '../host/payloads.ts'
import { commandFailure } from '../host/shell.ts'
import type { Chunk, Exec, ModelRequest, ToolResult } from '../host/types.ts'

/** Records one attempt of a tool, from the host's own results. */
export interface ToolLog extends AttemptLog {
  run(body: () => Promise<ToolResult>, repeat?: boolean): Promise<ToolResult>
  finish(result: ToolResult): void
}

export interface HostRecorder extends Omit<Recorder, 'tool' | 'model'> {
  tool(exec: Exec, call: Call): ToolLog
  /** The call's latest attempt, or a record that it never reached its tool. */
  last(exec: Exec, call: Call): ToolLog
  /** Records a finished call that made no attempt. */
  settle(exec: Exec, call: Call, result: ToolResult): void
  model(request: ModelRequest, call: Call): AttemptLog
}

/** With these codes the host answers before the tool's own code has done anything. */
const REFUSALS = new Set(['ABORTED_BEFORE_DISPATCH', 'UNKNOWN_TOOL', 'INVALID_ARGS'])
/** A command that is sent again with more time is still the same command. */
const INCIDENTAL = ['description', 'timeoutMs', 'run_in_background']

/** The attempt whose body is running, which is how a subagent finds the call that started it. */
const running = new AsyncLocalStorage<number>()

export async function* watchStream(log: AttemptLog, stream: AsyncIterable<Chunk>): AsyncIterable<Chunk> {
  let toolCalls = 0
  for await (const chunk of stream) {
    if (chunk.block?.type === 'tool-call') toolCalls++
    const failure = chunk.reason?.failure
    if (chunk.type === 'finish') log.end({ ok: !failure, code: failure?.code, toolCalls })
    yield chunk
  }
}

function toolLog(log: AttemptLog, tool: string): ToolLog {
  let refused: true | undefined
  return {
    ...log,
    async run(body, repeat) {
      log.started(repeat)
      const result = await running.run(log.id, body)
      if (!repeat && REFUSALS.has(result.error?.info?.code ?? '')) refused = true
      return result
    },
    finish({ isError, error, content }) {
      const result = textOf(content)
      const code = isError ? error?.info?.code : commandFailure(tool, result)
      log.end({ ok: !isError && !code, code, refused, hasResult: !isError, result })
    },
  }
}

export function createHostRecorder(ctx: Context, config: RecordConfig, earlier?: RecorderState): HostRecorder {
  const emit = (event: HistoryEvent): void => ctx.emit('tool-chaos/history', event)
  const recorder = createRecorder(
    config,
    { emit, halt: (message) => emit({ type: 'stop', why: 'limit', message }) },
    earlier,
  )
  // By token: a plugin that retries through `tools.execute` reuses the call id.
  const latest = new Map<symbol, ToolLog>()

  function tool(exec: Exec, call: Call, intercepted?: true): ToolLog {
    const log = recorder.tool(call, {
      token: exec.token,
      agent: exec.agent?.session.id,
      parent: exec.parent ? latest.get(exec.parent)?.id : running.getStore(),
      intercepted,
      incidental: isShell(call.tool) ? INCIDENTAL : [],
    })
    latest.set(exec.token, toolLog(log, call.tool))
    return latest.get(exec.token)!
  }

  return {
    ...recorder,
    tool,
    last: (exec, call) => latest.get(exec.token) ?? tool(exec, call, true),
    settle(exec, call, result) {
      if (!latest.has(exec.token)) tool(exec, call, true).finish(result)
    },
    model: ({ messages, sessionId }, { route, purpose }) =>
      recorder.model(readConversation(messages), { agent: sessionId, parent: running.getStore(), route, purpose }),
  }
}
