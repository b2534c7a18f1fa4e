import { sample } from './hash.ts'
import type { Rule } from './types.ts'

export interface Counts {
  matches: number
  triggers: number
}

/** The sample of the latest match if the rule triggers on it, else undefined. */
export function draw(rule: Rule, seed: string, { matches, triggers }: Counts): number | undefined {
  const { afterMatches, every, maxInjections = 1 } = rule
  if (maxInjections !== 'unlimited' && triggers >= maxInjections) return undefined
  if (matches <= afterMatches || (matches - afterMatches - 1) % every !== 0) return undefined
  const drawn = sample(seed, rule.id, matches)
  return drawn < rule.probability ? drawn : undefined
}
