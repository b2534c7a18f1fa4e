import type { Trigger } from './engine.ts'
import type { Chunk, Injection, ModelAttempt, Outcome, ToolAttempt } from './fault.ts'
import { modelFaults, toolFaults } from './faults/index.ts'
import { sample } from './hash.ts'
import type { Decision } from './types.ts'

type Report = (decision: Decision) => void

/** Reports the decision exactly once, as soon as it is known whether the fault took effect. */
function prepare({ rule, decision, code }: Trigger, report: Report): Injection {
  let reported = false
  const settle = (change: Partial<Decision>): void => {
    if (reported) return
    reported = true
    report({ ...decision, ...change })
  }
  if (decision.dryRun) settle({})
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

export function injectTool(trigger: Trigger, attempt: ToolAttempt, report: Report): Promise<Outcome> {
  const injection = prepare(trigger, report)
  if (trigger.decision.dryRun) return attempt.proceed()
  return toolFaults[trigger.rule.action as keyof typeof toolFaults].inject(attempt, injection)
}

export function injectModel(trigger: Trigger, attempt: ModelAttempt, report: Report): AsyncIterable<Chunk> {
  const injection = prepare(trigger, report)
  if (trigger.decision.dryRun) return attempt.proceed()
  return modelFaults[trigger.rule.action as keyof typeof modelFaults].inject(attempt, injection)
}
