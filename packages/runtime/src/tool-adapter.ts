import { injectTool, wait, type Call, type Outcome, type Trigger } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { aroundInnermost, DEPTH } from './host/innermost.ts'
import { codedError, errorInfo, errorResult, resultCodec } from './host/results.ts'
import { listen, service } from './host/services.ts'
import { toolStall } from './host/stalls.ts'
import { landStragglers } from './host/stragglers.ts'
import type { Exec, ToolResult } from './host/types.ts'
import type { Injector } from './injector.ts'
import type { ToolLog } from './record/recorder.ts'
import { abilitiesFor } from './tool-abilities.ts'

/** How a `pre` or `post` fault turns a call down. The host gives that no code, so there is one only if the rule names it. */
interface Refusal {
  message: string
  code: string | null
}

/** Long enough for a tool to have started its work. */
const MIDWAY_MS = 200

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
  const denials = new WeakMap<Exec, Refusal>()

  /** Runs a `pre` or `post` fault, and returns its refusal if it takes effect. */
  async function refusal(
    phase: 'pre' | 'post',
    exec: Exec,
    log: () => ToolLog | undefined,
  ): Promise<Refusal | undefined> {
    const trigger = injector.decide(phase, callOf(exec))
    if (!trigger) return undefined
    const logged = trigger.decision.dryRun ? undefined : log()
    const proceed = async (): Promise<Outcome> => ({ ok: true, value: undefined })
    await logged?.admitted
    const outcome = await injectTool(trigger, { signal: exec.signal, disposed, proceed }, (decision) =>
      injector.report(decision, logged),
    )
    if (outcome.ok) return undefined
    const code = trigger.rule.code ?? null
    logged?.finish(errorResult(outcome.message, code))
    return { message: outcome.message, code }
  }

  /** Ends the call with this code, which neither a block nor, in some releases, a denial can carry. */
  async function failWithCode({ message, code }: Refusal): Promise<void> {
    if (code === null) return
    const error = await codedError(ctx, message, code)
    if (error) throw error
    injector.unsupported(
      `This DSH release cannot give a denied or blocked call the code ${code}. Remove \`code\` from the rule.`,
    )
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
    const { rule, decision } = trigger
    const beneath = decision.dryRun
      ? {}
      : abilitiesFor(ctx, rule, {
          exec,
          tool,
          send: async () => codec.toOutcome(await body()),
          unsupported: (reason) =>
            injector.unsupported(`Rule "${rule.id}" cannot stage ${rule.action} on ${exec.name}: ${reason}.`),
        })
    const outcome = await injectTool(
      trigger,
      {
        ...beneath,
        ...injector.interruptions(exec.agent?.session.id),
        midway: async () => void (await wait(MIDWAY_MS, caller, disposed)),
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
      (made) => injector.report(made, log, () => stall()?.afterMs ?? tool?.timeoutMs),
    )
    return codec.toResult(outcome)
  }

  listen(ctx, 'tools/pre-execute', { prepend: true }, async (exec, next) => {
    const denial = await refusal('pre', exec, () => recorder?.tool(exec, callOf(exec)))
    if (!denial) return next()
    denials.set(exec, denial)
    return { kind: 'deny', reason: denial.message, ...(denial.code !== null && { info: errorInfo(denial.code) }) }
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

  listen(ctx, 'tools/post-execute', { prepend: true }, async (exec, result, next) => {
    const verdict = await next()
    const block = await refusal('post', exec, () => recorder?.last(exec, callOf(exec)))
    const uncoded = block ?? (result.error?.info ? undefined : denials.get(exec))
    if (uncoded) await failWithCode(uncoded)
    return block ? { kind: 'block', feedback: [{ type: 'text', text: block.message }] } : verdict
  })

  if (recorder) listen(ctx, 'tools/result', {}, (exec, result) => recorder.settle(exec, callOf(exec), result))
}
