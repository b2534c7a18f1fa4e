import type { Stats } from '@dsh-chaos/report-schema/internal'
import betaincinv from '@stdlib/math-base-special-betaincinv'

export type Rate = NonNullable<Stats['baseline']>

const TAIL = 0.025
const MAX_TRIALS = 1_000_000

/** The exact (Clopper-Pearson) 95% interval. */
export function interval(passes: number, trials: number): [number, number] {
  return [
    passes === 0 ? 0 : betaincinv(TAIL, passes, trials - passes + 1),
    passes === trials ? 1 : betaincinv(1 - TAIL, passes + 1, trials - passes),
  ]
}

/** By k, the unbiased estimate of the chance that k trials all pass: C(passes, k) / C(trials, k). */
export function passK(passes: number, trials: number): Record<string, number> {
  const chances: Record<string, number> = {}
  for (let k = 1, chance = 1; k <= trials; k++) chances[k] = chance *= Math.max(passes - k + 1, 0) / (trials - k + 1)
  return chances
}

export function measureRate(passes: number, trials: number): Rate {
  return {
    trials,
    passes,
    rate: trials === 0 ? 0 : passes / trials,
    interval: interval(passes, trials),
    passK: passK(passes, trials),
  }
}

/** Where the interval lies against the rate that is asked for. */
export function compareRate(passes: number, trials: number, passRate: number): 'above' | 'below' | 'unsettled' {
  const [low, high] = interval(passes, trials)
  return low >= passRate ? 'above' : high < passRate ? 'below' : 'unsettled'
}

/** How many trials would settle it if the rate stayed as it is. Undefined if no practical number would. */
export function trialsToSettle({ rate, trials }: Rate, passRate: number): number | undefined {
  const settles = (n: number): boolean => compareRate(Math.round(rate * n), n, passRate) !== 'unsettled'
  let low = trials
  let high = 2 * trials
  for (; !settles(high); high *= 2) if (high > MAX_TRIALS) return undefined
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2)
    if (settles(middle)) high = middle
    else low = middle
  }
  return high
}
