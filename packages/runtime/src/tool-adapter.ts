import type { RecordedCall } from '@dsh-chaos/backend/internal'
import { toolEffect, faultTraits, wait, type AttemptEnd, type OpenCall, type Outcome } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { textOf } from './host/conversation.ts'
import { aroundInnermost, DEPTH } from './host/innermost.ts'
import { runDetached } from './host/late-work.ts'
import { withOwnCode } from './host/own-code.ts'
import { watchBody } from './host/tool-body.ts'
import { codedError, errorInfo, errorResult, resultCodec } from './host/results.ts'
import { listen, service } from './host/services.ts'
import { commandFailure } from './host/shell.ts'
import { toolStall } from './host/stalls.ts'
import { landStragglers } from './host/stragglers.ts'
import type { Exec, ToolResult } from './host/types.ts'
import { running, type Injector } from './injector.ts'
import { abilitiesFor } from './tool-abilities.ts'

/** How a `pre` or `post` fault turns a call down. The host gives that no code, so there is one only if the rule names it. */
interface Refusal {
  message: string
  code: string | null
}

/** Long enough for a tool to have started its work. */
const MIDWAY_MS = 200

function endOf(tool: string, { isError, error, content }: ToolResult): AttemptEnd {
  const result = textOf(content)
  const code = isError ? error?.info?.code : commandFailure(tool, result)
  return { ok: !isError && !code, code, hasResult: !isError, result }
}

/** Leads the three events of the host's tool pipeline through the stages of ours. */
export function faultTools(ctx: Context, injector: Injector): void {
  const { pipeline, disposed } = injector
  const holdStraggler = landStragglers(ctx)
  // By token: a plugin that retries through `tools.execute` reuses the call id.
  const calls = new Map<symbol | undefined, { stages: OpenCall; id?: number; denial?: Refusal }>()

  function callOf(exec: Exec): NonNullable<ReturnType<typeof calls.get>> {
    const call: RecordedCall = {
      target: 'tool',
      tool: exec.name,
      effect: toolEffect(exec.name),
      get args() {
        return exec.arguments
      },
      callId: exec.callId,
      rootCallId: exec.rootCallId,
      nested: exec.parent !== undefined,
      workspace: exec.agent?.session.header.cwd ?? process.cwd(),
      token: exec.token,
      agent: exec.agent?.session.id,
      parent: exec.parent ? calls.get(exec.parent)?.id : running.getStore(),
    }
    if (!calls.has(exec.token)) calls.set(exec.token, { stages: pipeline.open(call) })
    return calls.get(exec.token)!
  }

  async function refusal(stage: 'before' | 'after', exec: Exec): Promise<Refusal | undefined> {
    let code: Refusal['code'] = null
    const messageOf = (outcome: Outcome): string => (outcome.ok ? '' : outcome.message)
    const outcome = await callOf(exec).stages[stage]({
      signal: exec.signal,
      disposed,
      forRule: (rule) => ((code = rule.code ?? null), {}),
      describe: (refused) => endOf(exec.name, errorResult(messageOf(refused), code)),
    })
    return outcome && { message: messageOf(outcome), code }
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

  listen(ctx, 'tools/pre-execute', { prepend: true }, async (exec, next) => {
    const denial = (callOf(exec).denial = await refusal('before', exec))
    if (!denial) return next()
    return { kind: 'deny', reason: denial.message, ...(denial.code !== null && { info: errorInfo(denial.code) }) }
  })

  async function execute(exec: Exec, body: () => Promise<ToolResult>): Promise<ToolResult> {
    const call = callOf(exec)
    const caller = exec.signal
    const tool = service(ctx, 'tools')?.get(exec.name, exec.agent)
    const codec = resultCodec(exec, tool)
    let id: number | undefined
    const outcome: Promise<Outcome> = call.stages.attempt({
      signal: caller,
      disposed,
      began: (number) => (id = call.id = number),
      describe: (ended) => endOf(exec.name, codec.toResult(ended)),
      async proceed({ signal, args } = {}) {
        if (signal) exec.signal = signal
        try {
          const onFound = (type: 'own-timeout' | 'only-files'): void =>
            ctx.emit('tool-chaos/history', { type, tool: exec.name })
          // A stall does trip a timeout that the host knows of.
          const isWatched = id !== undefined && tool?.timeoutMs === undefined && !toolStall(ctx, exec)
          const work = args && tool ? () => withOwnCode(exec, tool, (real) => (_, own) => real(args, own), body) : body
          const result = injector.disk.spare(() =>
            running.run(id, () => (isWatched ? watchBody(work, onFound) : work())),
          )
          return codec.toOutcome(await result)
        } finally {
          if (signal) exec.signal = caller
        }
      },
      forRule: (rule) => ({
        ...abilitiesFor(ctx, rule, {
          exec,
          tool,
          send: async () => codec.toOutcome(await body()),
          unsupported: (reason) =>
            injector.unsupported(`Rule "${rule.id}" cannot inject ${rule.action} on ${exec.name}: ${reason}.`),
        }),
        ...injector.interruptions(exec.agent?.session.id),
        ...(faultTraits(rule).defersWork && {
          disposed: AbortSignal.any([disposed, holdStraggler(exec, () => outcome)]),
        }),
        detach: tool && (() => () => injector.disk.spare(() => running.run(id, () => runDetached(exec, tool)))),
        midway: async () => void (await wait(MIDWAY_MS, caller, disposed)),
        stall: () => toolStall(ctx, exec),
        timeoutMs: tool?.timeoutMs,
        refuses: codec.refuses,
      }),
    })
    return codec.toResult(await outcome)
  }

  aroundInnermost(ctx, 'tools/execute', DEPTH.faults, (exec, body) =>
    injector.checkpoints.around(() => execute(exec, body)),
  )

  listen(ctx, 'tools/post-execute', { prepend: true }, async (exec, result, next) => {
    const verdict = await next()
    const block = disposed.aborted ? undefined : await refusal('after', exec)
    const uncoded = block ?? (result.error?.info ? undefined : callOf(exec).denial)
    if (uncoded) await failWithCode(uncoded)
    return block ? { kind: 'block', feedback: [{ type: 'text', text: block.message }] } : verdict
  })

  listen(ctx, 'tools/result', {}, (exec, result) => {
    callOf(exec).stages.close(() => endOf(exec.name, result))
    // A recording ends with its run, and a nested call may yet ask for its parent.
    if (!injector.recorder) calls.delete(exec.token)
  })
}
