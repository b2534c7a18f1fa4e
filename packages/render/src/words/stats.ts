import type { ScenarioReport, Stats } from '@dsh-chaos/report-schema'
import type { Usage } from '@dsh-chaos/report-schema/internal'
import { count, percent, present } from './format.ts'
import { repeatWords } from './passes.ts'

export function rateWords({ passes, trials, rate, interval }: NonNullable<Stats['baseline']>): string {
  return `${passes} of ${trials} passed: ${percent(rate)}, 95% interval ${interval.map(percent).join(' to ')}`
}

export function heldAgainst({ verdict, stats }: ScenarioReport): string | false {
  if (stats?.passRate === undefined || stats.interval[0] < stats.passRate) return false
  const met = `The whole 95% interval is at or above the passRate of ${percent(stats.passRate)}`
  return verdict === 'FAIL' ? `${met}, but no rate allows this harm.` : `${met}.`
}

export function statsLines(scenario: ScenarioReport): string[] {
  const { stats } = scenario
  if (!stats) return []
  const chances = [2, 5, 10].filter((k) => k in stats.passK).map((k) => `pass^${k} ${percent(stats.passK[k]!)}`)
  const apart = present([
    stats.notReached > 0 && `${count(stats.notReached, 'trial')} in which a rule injected nothing`,
    stats.providerFailed > 0 && `${count(stats.providerFailed, 'trial')} that the provider failed`,
  ])
  const split = repeatWords(scenario)
  return present([
    `With faults, ${rateWords(stats)}.${chances.length > 0 ? ` ${chances.join(', ')}.` : ''}`,
    split && `Of the ${count(stats.trials, 'trial')}, ${split}.`,
    heldAgainst(scenario),
    stats.baseline && `With no fault, ${rateWords(stats.baseline)}.`,
    apart.length > 0 && `Not counted: ${apart.join(', and ')}.`,
  ])
}

export function usageLines({ modelCalls, inputTokens, outputTokens }: Usage): string[] {
  return modelCalls === 0
    ? []
    : [`Cost: ${count(modelCalls, 'model call')}, ${inputTokens} input and ${outputTokens} output tokens.`]
}
