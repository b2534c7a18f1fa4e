import type { TrialRequest } from '@dsh-chaos/backend/internal'
import { callsNamed, compileGlob, isModel, isTool } from '@dsh-chaos/core/internal'
import type { Attempt } from '@dsh-chaos/report-schema/internal'

export type Ranges = NonNullable<TrialRequest['ranges']>

const SPARE_ATTEMPTS = 100

/** Gives a `max` to whatever the baseline calls and the scenario does not bound, so that no storm is sat out. */
export function withStormLimits({ calls, modelCalls }: Ranges, attempts: Attempt[]): Ranges {
  const limitFor = (isOwn: (attempt: Attempt) => boolean): { max: number } => ({
    max: 2 * attempts.filter(isOwn).length + SPARE_ATTEMPTS,
  })
  const bounded = Object.entries(calls).flatMap(([glob, { max }]) => (max === undefined ? [] : compileGlob(glob)))
  const tools = attempts.filter(isTool).map(({ tool }) => tool)
  const open = [...new Set(tools)].filter((tool) => !bounded.some((matches) => matches(tool)))
  const asksModel = attempts.some(isModel)
  return {
    calls: { ...calls, ...Object.fromEntries(open.map((name) => [name, limitFor(callsNamed(name))])) },
    modelCalls: modelCalls?.max === undefined && asksModel ? limitFor(isModel) : modelCalls,
  }
}
