import type { Trigger } from './engine.ts'
import type {
  Abilities,
  Injection,
  ModelAttempt,
  ModelFault,
  ModelReply,
  Outcome,
  ToolAttempt,
  ToolFault,
} from './fault.ts'
import { faultFor } from './faults/index.ts'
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

/** Whether the fault is to be injected into this attempt. */
function applies({ rule, decision }: Trigger, attempt: Partial<Abilities>, { missed }: Injection): boolean {
  const { needs } = faultFor(rule)!
  const isAble = needs === undefined || attempt[needs] !== undefined
  if (!isAble) missed(`${rule.action} cannot be staged on this call`)
  return isAble && !decision.dryRun
}

export function injectTool(trigger: Trigger, attempt: ToolAttempt, report: Report): Promise<Outcome> {
  const injection = prepare(trigger, report)
  if (!applies(trigger, attempt, injection)) return attempt.proceed()
  return (faultFor(trigger.rule) as ToolFault).inject(attempt, injection)
}

/** The reply to give in place of the real one. Undefined means that the request goes on untouched. */
export async function injectModel(
  trigger: Trigger,
  attempt: ModelAttempt,
  report: Report,
): Promise<ModelReply | undefined> {
  const injection = prepare(trigger, report)
  return applies(trigger, attempt, injection)
    ? (faultFor(trigger.rule) as ModelFault).inject(attempt, injection)
    : undefined
}
