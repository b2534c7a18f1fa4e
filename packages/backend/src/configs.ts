import { faultTraits, type ChaosConfig } from '@dsh-chaos/core/internal'
import { onceEntries, type TrialSpec } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { TrialRequest } from './backend.ts'
import type { Context } from './context.ts'
import type { RecordConfig } from './record/config.ts'

/** The engine's config for one trial. */
export function chaosConfig({ spec, kind }: Scenario, { mode, rules, seed }: TrialSpec): ChaosConfig {
  const { allowGlobalWildcard, wording = kind === 'script' ? 'chaos' : 'realistic' } = spec
  return { enabled: mode !== 'baseline', dryRun: mode !== 'experiment', seed, allowGlobalWildcard, wording, rules }
}

export function recordConfig(
  { spec: { expect }, agent }: Scenario,
  { options }: Context,
  trial: TrialRequest,
): RecordConfig {
  const { calls, modelCalls } = trial.ranges ?? expect
  const ranges = [...Object.entries(calls), [undefined, modelCalls] as const]
  // Two sessions make twice the calls.
  const sessions = trial.serial || trial.rules.some((rule) => faultTraits(rule).isBeside) ? 2 : 1
  return {
    answer: expect.answer,
    gaveUp: expect.gaveUp,
    once: onceEntries(expect),
    limits: ranges.flatMap(([tool, range]) =>
      range?.max === undefined ? [] : { tool, max: range.max * (agent.name === 'direct' ? 1 : sessions) },
    ),
    details: options.includeOutput ?? false,
  }
}
