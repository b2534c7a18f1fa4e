import { injectTool, type Call, type Outcome, type Trigger } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { aroundInnermost, DEPTH } from './host/innermost.ts'
import { errorResult, resultCodec } from './host/results.ts'
import { listen, service } from './host/services.ts'
import { toolStall } from './host/stalls.ts'
import { landStragglers } from './host/stragglers.ts'
import type { Exec, ToolResult } from './host/types.ts'
import type { Injector } from './injector.ts'
import type { ToolLog } from './record/recorder.ts'

type Body = () => Promise<ToolResult>

function callOf(exec: Exec): Call {
  return {
    tool: exec.name,
    args: exec.arguments,
    callId: exec.callId,
    rootCallId: exec.rootCallId,
    nested: exec.parent !== undefined,
    workspace: exec.agent?.session.header.cwd ?? process.cwd(),
  }
}

/** Adapts core's faults to the three events of the host's tool pipeline. */
export function faultTools(ctx: Context, injector: Injector): void {
  const { recorder, disposed } = injector
  const delayed = landStragglers(ctx)

  /** Runs a `pre` or `post` fault, and returns its message if it takes effect. */
  async function refusal(phase: 'pre' | 'post', exec: Exec, log: () => ToolLog | undefined): Promise<string | void> {
    const trigger = injector.decide(phase, callOf(exec))
    if (!trigger) return
    const logged = trigger.decision.dryRun ? undefined : log()
    const proceed = async (): Promise<Outcome> => ({ ok: true, value: undefined })
    await logged?.admitted
    const outcome = await injectTool(trigger, { signal: exec.signal, disposed, proceed }, (decision) =>
      injector.report(decision, logged),
    )
    if (outcome.ok) return
    logged?.finish(errorResult(outcome.message, null))
    return outcome.message
  }

  async function fault(
    trigger: Trigger,
    exec: Exec,
    body: Body,
    log: ToolLog | undefined,
    hurry?: AbortSignal,
  ): Promise<ToolResult> {
    const tool = service(ctx, 'tools')?.get(exec.name, exec.agent)
    const codec = resultCodec(exec, tool)
    const caller = exec.signal
    const stall = (): ReturnType<typeof toolStall> => toolStall(ctx, exec)
    const outcome = await injectTool(
      trigger,
      {
        signal: caller,
        disposed: hurry ? AbortSignal.any([disposed, hurry]) : disposed,
        stall,
        refuses: codec.refuses,
        async proceed({ signal = caller, repeat } = {}) {
          exec.signal = signal
          try {
            return codec.toOutcome(await (log ? log.run(body, repeat) : body()))
          } finally {
            exec.signal = caller
          }
        },
      },
      (decision) => injector.report(decision, log, () => stall()?.afterMs ?? tool?.timeoutMs),
    )
    return codec.toResult(outcome)
  }

  listen(ctx, 'tools/pre-execute', { prepend: true }, async (exec, next) => {
    const reason = await refusal('pre', exec, () => recorder?.tool(exec, callOf(exec)))
    return reason === undefined ? next() : { kind: 'deny', reason }
  })

  aroundInnermost(ctx, 'tools/execute', DEPTH.faults, async (exec, body) => {
    const call = callOf(exec)
    const log = recorder?.tool(exec, call)
    if (log) await log.admitted
    const trigger = injector.decide('execute', call)
    async function attempt(hurry?: AbortSignal): Promise<ToolResult> {
      const result = await (trigger ? fault(trigger, exec, body, log, hurry) : log ? log.run(body) : body())
      log?.finish(result)
      return result
    }
    return trigger?.rule.action === 'delay' ? delayed(exec, attempt) : attempt()
  })

  listen(ctx, 'tools/post-execute', { prepend: true }, async (exec, _result, next) => {
    const verdict = await next()
    const text = await refusal('post', exec, () => recorder?.last(exec, callOf(exec)))
    return text === undefined ? verdict : { kind: 'block', feedback: [{ type: 'text', text }] }
  })

  if (recorder) listen(ctx, 'tools/result', {}, (exec, result) => recorder.settle(exec, callOf(exec), result))
}
