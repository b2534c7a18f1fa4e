import { calleeName, compileGlob, count, didYouMean, findTarget, type Rule } from '@dsh-chaos/core/internal'
import type { Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { finding, type PlacedFinding } from './findings.ts'
import { attemptsTo, calledTools, readTrace, type Trace } from './trace.ts'

/** The target whose names would help the reader to aim this rule. */
const listed = (rule: Rule): string => (findTarget(rule).aim ? rule.target : 'tool')

function whyNoTarget(rule: Rule, trace: Trace): string {
  const { tool } = rule
  const { noun } = findTarget(rule)
  const attempts = attemptsTo(trace, rule).length
  if (tool !== undefined && attempts === 0) {
    const tools = trace.tools ?? []
    const hint = tools.some(compileGlob(tool)) ? '' : didYouMean(tool, tools)
    return `No call matches "${tool}".${hint} ${calledTools(trace)}`
  }
  const narrowing = [
    rule.scope !== 'all' && 'scope',
    ...findTarget(rule).keys.filter((key) => rule[key] !== undefined),
    rule.afterMatches > 0 && 'afterMatches',
    rule.probability < 1 && 'probability',
  ].filter(Boolean)
  const reason = narrowing.length > 0 ? `its ${narrowing.join(' and ')} passed over them` : 'an earlier rule took them'
  const advice = 'If only another fault leads to its target, give it `optional: true`.'
  return `There were ${noun ? count(attempts, noun) : `${count(attempts, 'attempt')} of ${calleeName(rule)}`}, but ${reason}. ${advice} ${calledTools(trace, listed(rule))}`
}

/** The ids of the rules that made a decision. */
export const triggered = (seen: Observation): string[] =>
  readTrace(seen).decisions.map(({ decision }) => decision.ruleId)

/** Every rule that is not optional must have found its target in some preview. */
export function untargeted(rules: Rule[], previews: Observation[]): PlacedFinding[] {
  const found = new Set(previews.flatMap(triggered))
  return rules.flatMap((rule, at) => {
    if (rule.optional || found.has(rule.id)) return []
    return finding('no-target', `rule "${rule.id}" found no target. ${whyNoTarget(rule, readTrace(previews[0]!))}`, [
      'rules',
      at,
    ])
  })
}

/** Every rule that is not optional must have injected, and at least one rule in any case. */
export function uninjected(seen: Observation): Finding[] {
  const decisions = readTrace(seen).decisions.map(({ decision }) => decision)
  const fired = new Set(decisions.flatMap(({ injected, ruleId }) => (injected ? ruleId : [])))
  // A rule that fires by chance may sit a run out, if another fault is there to be judged.
  const needed = seen.trial.rules.filter(
    ({ optional, probability }) => !optional && (probability >= 1 || fired.size === 0),
  )
  const idle =
    needed.length === 0 && fired.size === 0 ? seen.trial.rules.slice(0, 5) : needed.filter(({ id }) => !fired.has(id))
  return idle.map((rule) => {
    const missed = decisions.find(({ ruleId }) => ruleId === rule.id)
    const why = missed
      ? `${missed.message}.`
      : `the run did not reach its target. ${calledTools(readTrace(seen), listed(rule))}`
    return finding('not-injected', `Rule "${rule.id}" injected nothing: ${why}`)
  })
}
