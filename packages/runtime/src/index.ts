import type { RecordConfig } from '@dsh-chaos/backend/internal'
import type { ChaosConfigInput } from '@dsh-chaos/core'
import { isRecord, parseConfig } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { allowBothKindsOfCall } from './host/code-mode.ts'
import { listen } from './host/services.ts'
import { createInjector } from './injector.ts'
import { faultModel } from './model-adapter.ts'
import { watchStoredSessions } from './record/stored-sessions.ts'
import { watchTurns } from './record/turns.ts'
import { faultTools } from './tool-adapter.ts'

export const name = 'tool-chaos'
export const inject = ['tools']

export function apply(ctx: Context, input?: ChaosConfigInput): void | Promise<void> {
  const { record, ...rest } = (isRecord(input) ? input : {}) as { record?: RecordConfig }
  const config = parseConfig(isRecord(input) ? rest : input)
  // In a run of the CLI only its own row acts, even if a patch has loaded this plugin under another name.
  const overruled = process.env.DSH_CHAOS_RUN !== undefined
  if (!record && (overruled || !config.enabled || config.rules.length === 0)) return
  const injector = createInjector(ctx, config, record)
  const { recorder } = injector
  faultTools(ctx, injector)
  faultModel(ctx, injector)
  ctx.on('tool-chaos/end-turn', () => injector.pipeline.endTurn())
  listen(ctx, 'session/event', {}, ({ header }, { type }) => {
    if (type === 'turn/end' && header.origin !== 'subagent') void injector.pipeline.endTurn()
  })
  if (!recorder) return
  ctx.on('tool-chaos/interrupt', (order, id) => {
    const [how, graceMs] = order.split(' ') as ['crash' | 'stop' | 'terminate', string?]
    void injector.interruptions(id)[how]?.(Number(graceMs))
  })
  allowBothKindsOfCall(ctx)
  watchTurns(ctx, recorder, record!.details)
  return watchStoredSessions(ctx, recorder)
}
