import type { RecordConfig } from '@dsh-chaos/backend/internal'
import type { ChaosConfigInput } from '@dsh-chaos/core'
import { createEngine, isRecord, parseConfig } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { createInjector } from './injector.ts'
import { faultModel } from './model-adapter.ts'
import { createHostRecorder } from './record/recorder.ts'
import { watchTurns } from './record/turns.ts'
import { faultTools } from './tool-adapter.ts'

export const name = 'tool-chaos'
export const inject = ['tools']

export function apply(ctx: Context, input?: ChaosConfigInput): void {
  const { record, ...rest } = (isRecord(input) ? input : {}) as { record?: RecordConfig }
  const config = parseConfig(isRecord(input) ? rest : input)
  // In a run of the CLI only its own row acts, even if a patch has loaded this plugin under another name.
  const overruled = process.env.DSH_CHAOS_RUN !== undefined
  if (!record && (overruled || !config.enabled || config.rules.length === 0)) return
  const recorder = record && createHostRecorder(ctx, record)
  const injector = createInjector(ctx, createEngine(config), recorder)
  faultTools(ctx, injector)
  faultModel(ctx, injector)
  if (recorder) watchTurns(ctx, recorder)
}
