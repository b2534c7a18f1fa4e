import type { Trigger } from './engine.ts'
import type { Abilities, Injection } from './fault.ts'
import { sample } from './hash.ts'
import { faultFor } from './targets.ts'
import type { Decision } from './types.ts'

/**
 * What a fault is told. It reports the decision exactly once, as soon as it is known whether the fault took effect.
 * Undefined if this attempt cannot take the fault, which `offer` may say in its own words.
 */
export function createInjection(
  { rule, decision, code }: Trigger,
  offer: Partial<Abilities> | string,
  report: (decision: Decision) => void,
): Injection | undefined {
  let reported = false
  const settle = (change: Partial<Decision>): void => {
    if (!reported) report({ ...decision, ...change })
    reported = true
  }
  const { needs } = faultFor(rule)!
  if (typeof offer === 'string') return void settle({ message: offer })
  if (needs && !offer[needs]) return void settle({ message: `${rule.action} cannot be injected into this call` })
  return {
    rule,
    code,
    message: decision.message,
    // The decision's own sample is below `probability`, so it is not uniform.
    random: sample(String(decision.sample), rule.id, decision.matchIndex),
    landed: () => settle({ injected: true }),
    missed: (why) => settle({ message: why }),
  }
}
