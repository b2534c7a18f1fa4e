import { readFileSync } from 'node:fs'
import { createModel } from '@dsh-chaos/backend/internal'
import { validate } from '@dsh-chaos/core/internal'
import type {} from '@dsh-chaos/report-schema/cordis'
import { modelSchema, type Step } from '@dsh-chaos/report-schema/internal'
import type { Context } from 'cordis'
import {
  aroundInnermost,
  DEPTH,
  innermostProbe,
  listen,
  readConversation,
  type Chunk,
  type ModelRequest,
} from 'dsh-tool-chaos/internal'
import { chunksOf } from './chunks.ts'
import { withOutcomes } from './outcomes.ts'

export type { ConversationMessage, ModelModule } from '@dsh-chaos/backend/internal'

export interface ScriptModelConfig {
  /** As a scenario's `model`, with an absolute `module`; or the path of a JSON file that holds that. */
  model: { script?: Step[]; module?: string; then?: 'live' } | string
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
  const brain = createModel(model, known, config.turns)
  const tookHold = innermostProbe(ctx)
  let root: string | undefined
  let live = false
  let calls = 0

  async function* answer(request: ModelRequest): AsyncIterable<Chunk> {
    const nextId = (): string => `call-${++calls}`
    if (request.purpose) return yield* chunksOf({ text: 'Scripted session', calls: [] }, nextId, false)
    const id = request.sessionId ?? ''
    root ??= id
    try {
      const reply = await brain({ id, root: id === root }, withOutcomes(readConversation(request.messages)))
      // By default the host would not wait for a subagent, and the script's next step would run too early.
      for (const { call, args = {}, steps } of reply.calls)
        if (steps && call === 'subagent') args.run_in_background ??= false
      if (reply.ending && id === root) ctx.emit('tool-chaos/history', { type: 'script', ...reply.ending })
      yield* chunksOf(reply, nextId, model.then === 'live')
    } catch (error) {
      const message = `The scripted model broke: ${error instanceof Error ? error.message : String(error)}`
      ctx.emit('tool-chaos/history', { type: 'problem', code: 'check-broken', message })
      yield { type: 'finish', reason: { kind: 'error', failure: { code: 'SCRIPT_BROKEN', message } } }
    }
  }

  ctx.on('tool-chaos/decision', ({ injected }) => {
    live ||= injected && model.then === 'live'
  })
  // In the adapter's place, so that every plugin on `llm/stream` works as it does with a real model.
  aroundInnermost(ctx, 'llm/stream', DEPTH.script, (request, real) =>
    live && request.purpose !== 'session-title' ? real() : answer(request),
  )
  // If that did not take hold, no request may reach the provider for it.
  listen(ctx, 'llm/stream', {}, (request, next) => (tookHold() ? next() : answer(request)))
}
