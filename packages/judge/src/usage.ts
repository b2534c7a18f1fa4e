import type { Usage } from '@dsh-chaos/report-schema/internal'

export const noUsage = (): Usage => ({ modelCalls: 0, inputTokens: 0, outputTokens: 0 })

export function addUsage(total: Usage, more: Usage): Usage {
  const sum = (key: keyof Usage): number => total[key] + more[key]
  return { modelCalls: sum('modelCalls'), inputTokens: sum('inputTokens'), outputTokens: sum('outputTokens') }
}
