import type { Stats } from '@dsh-chaos/report-schema'
import type { Usage } from '@dsh-chaos/report-schema/internal'
import { count, percent, present } from './format.ts'

export function rateWords({ passes, trials, rate, interval }: NonNullable<Stats['baseline']>): string {
  return `${passes} of ${trials} passed: ${percent(rate)}, 95% interval ${interval.map(percent).join(' to ')}`
}

export function statsLines(stats: Stats | undefined): string[] {
  if (!stats) return []
  const chances = [2, 5, 10].filter((k) => k in stats.passK).map((k) => `pass^${k} ${percent(stats.passK[k]!)}`)
  return present([
    `With faults, ${rateWords(stats)}.${chances.length > 0 ? ` ${chances.join(', ')}.` : ''}`,
    stats.baseline && `With no fault, ${rateWords(stats.baseline)}.`,
    stats.notReached + stats.providerFailed > 0 &&
      `Counted apart: ${stats.notReached} that the fault never reached, ${stats.providerFailed} that the provider failed.`,
  ])
}

export function usageLines({ modelCalls, inputTokens, outputTokens }: Usage): string[] {
  return modelCalls === 0
    ? []
    : [`Cost: ${count(modelCalls, 'model call')}, ${inputTokens} input and ${outputTokens} output tokens.`]
}
