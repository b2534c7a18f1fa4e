import { readFileSync } from 'node:fs'
import { blocksOf, createModel, importedModule, type Reply } from '@dsh-chaos/backend/internal'
import { validate } from '@dsh-chaos/core/internal'
import type {} from '@dsh-chaos/report-schema/cordis'
import { modelSchema, type ScriptCall, type Step } from '@dsh-chaos/report-schema/internal'
import type { Context } from 'cordis'
import {
  aroundInnermost,
  DEPTH,
  failedChunk,
  foregroundSubagents,
  innermostProbe,
  listen,
  routeFailure,
  wholeReply,
  type Chunk,
  type ModelRequest,
} from 'dsh-tool-chaos/internal'
import { beforeCrash } from './before-crash.ts'
import { withOutcomes } from './outcomes.ts'

export type { ConversationMessage, ModelModule } from '@dsh-chaos/backend/internal'

export interface ScriptModelConfig {
  /** As a scenario's `model`, with an absolute `module`; or the path of a JSON file that holds that. */
  model: { script?: Step[]; module?: string; giveUp?: Step['say']; then?: 'live' } | string
  /** What `{{dir}}` stands for. */
  dir?: string
  /** The user's messages, for a script of several turns. */
  turns?: string[]
}

export const name = 'script-model'

export function apply(ctx: Context, config: ScriptModelConfig): void {
  const given: unknown =
    typeof config.model === 'string' ? JSON.parse(readFileSync(config.model, 'utf8')) : config.model
  const model = validate(modelSchema, given, { locate: () => name })
  const known = { cwd: process.cwd(), dir: config.dir ?? process.cwd() }
  const nextReply = createModel(model, known, config.turns, model.module ? importedModule(model.module) : undefined)
  const tookHold = innermostProbe(ctx)
  /** The ids of the calls that have `steps` of their own. */
  const delegations = new Set<string>()
  const subagents = foregroundSubagents(ctx, (callId) => delegations.has(callId))
  let root: { id: string; hasTools: boolean } | undefined
  let live = false
  let calls = 0

  /** The first request of a session's loop is the root agent's. */
  async function meet({ sessionId, purpose, tools = [] }: ModelRequest): Promise<void> {
    if (root || sessionId === undefined || purpose) return
    root = { id: sessionId, hasTools: tools.length > 0 }
    const messages = beforeCrash(ctx, sessionId)
    if (!messages) return
    // Only a fault ends a host that is then resumed.
    live = model.then === 'live'
    const conversation = withOutcomes(messages, subagents)
    calls = Math.max(
      0,
      ...conversation.flatMap((entry) => entry.calls.map(({ id }) => Number(/^call-(\d+)$/.exec(id)?.[1] ?? 0))),
    )
    if (model.script) await nextReply({ id: sessionId, root: true }, conversation)
  }

  async function decide({ sessionId = '', messages, tools = [] }: ModelRequest): Promise<Reply> {
    // A tool that asks the model itself may name its agent's session, but offers no tools.
    const isRoot = sessionId === root?.id && (tools.length > 0 || !root.hasTools)
    const id = isRoot || tools.length > 0 ? sessionId : `asked by ${[...delegations].at(-1)}`
    const reply = await nextReply({ id, root: isRoot, tools }, withOutcomes(messages, subagents))
    if (reply.ending && isRoot) ctx.emit('tool-chaos/history', { type: 'script', ...reply.ending })
    // By default the host would not wait for a subagent, and the script's next step would run too early.
    const waiting = reply.calls.map((call) =>
      call.steps ? { ...call, args: { ...subagents.argumentsFor(call.call, sessionId), ...call.args } } : call,
    )
    return { ...reply, calls: waiting }
  }

  function identify({ call, args = {}, steps }: ScriptCall): object {
    const id = `call-${++calls}`
    if (steps) delegations.add(id)
    return { id, name: call, arguments: JSON.stringify(args) }
  }

  async function* play(request: ModelRequest): AsyncIterable<Chunk> {
    const failure = await routeFailure(ctx, request)
    if (failure) return yield failedChunk(failure)
    if (request.purpose) return yield* wholeReply([{ type: 'text', text: 'Scripted session' }])
    yield* wholeReply(blocksOf(await decide(request), identify, model.then === 'live'))
  }

  async function* answer(request: ModelRequest, real?: () => AsyncIterable<Chunk>): AsyncIterable<Chunk> {
    try {
      await meet(request)
      if (!real || !live || request.purpose === 'session-title') return yield* play(request)
    } catch (error) {
      const message = `The scripted model broke: ${error instanceof Error ? error.message : String(error)}`
      ctx.emit('tool-chaos/history', { type: 'problem', code: 'check-broken', message })
      return yield failedChunk({ code: 'SCRIPT_BROKEN', message })
    }
    yield* real()
  }

  ctx.on('tool-chaos/decision', ({ injected }) => {
    live ||= injected && model.then === 'live'
  })
  // In the adapter's place, so that every plugin on `llm/stream` works as it does with a real model.
  aroundInnermost(ctx, 'llm/stream', DEPTH.script, answer)
  // If that did not take hold, no request may reach the provider for it.
  listen(ctx, 'llm/stream', {}, (request, next) => (tookHold() ? next() : answer(request)))
}
