// A script's next step needs its subagent's work. Where the tool has `run_in_background`, the script turns that off. Where
// it has not, the call returns as soon as the subagent starts, and is held here until the subagent ends.
import { once } from 'node:events'
import { isRecord } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { textOf } from './conversation.ts'
import { aroundInnermost, DEPTH } from './innermost.ts'
import { listen, service } from './services.ts'

export interface ForegroundSubagents {
  /** The arguments that make this tool wait for its subagent, if it has such. */
  argumentsFor(tool: string, sessionId: string): Record<string, unknown>
  /** How the subagent of a held call ended, given the text of that call's result. */
  endingOf(resultText: string): { text: string; failed: boolean } | undefined
}

/** `holds` says whether a call, by its id, is one to wait for. */
export function foregroundSubagents(ctx: Context, holds: (callId: string) => boolean): ForegroundSubagents {
  const endings = new Map<string, { text: string; failed: boolean }>()
  const held = new Set<string>()

  listen(ctx, 'subagent/end', {}, ({ id, stopReason, lastAssistantMessage }) => {
    endings.set(id, { text: textOf(lastAssistantMessage), failed: stopReason !== 'completed' })
  })

  aroundInnermost(ctx, 'tools/execute', DEPTH.script, async (exec, body) => {
    const result = await body()
    const id = isRecord(result.value) ? result.value.subagentId : undefined
    if (typeof id !== 'string' || !exec.agent || !holds(exec.callId) || exec.signal.aborted) return result
    held.add(id)
    await Promise.race([service(ctx, 'subagents')?.waitForChildren?.(exec.agent), once(exec.signal, 'abort')])
    return result
  })

  return {
    argumentsFor(name, sessionId) {
      const tool = service(ctx, 'tools')?.get(name, service(ctx, 'agents')?.get(sessionId))
      return tool?.parameters.properties?.run_in_background ? { run_in_background: false } : {}
    },
    endingOf(resultText) {
      const id = [...held].find((candidate) => resultText.includes(candidate))
      return id === undefined ? undefined : endings.get(id)
    },
  }
}
