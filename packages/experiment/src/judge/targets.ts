import { compileGlob, count, didYouMean, type Rule } from '@dsh-chaos/core/internal'
import type { Finding } from '@dsh-chaos/report-schema/internal'
import { calledTools } from '../history/run-report.ts'
import type { Observation } from '../lab/observe.ts'
import type { Scenario } from '../scenario/load.ts'
import { attemptsOf, finding } from './expectations.ts'

function whyNoTarget(rule: Rule, { trace }: Observation): string {
  const { tool } = rule
  const attempts = attemptsOf(trace, tool)
  if (tool !== undefined && attempts === 0) {
    const tools = trace.tools ?? []
    const hint = tools.some(compileGlob(tool)) ? '' : didYouMean(tool, tools)
    return `No call matches "${tool}".${hint} ${calledTools(trace)}`
  }
  const narrowing = [
    rule.scope !== 'all' && 'scope',
    rule.argumentsPattern !== undefined && 'argumentsPattern',
    rule.afterMatches > 0 && 'afterMatches',
    rule.probability < 1 && 'probability',
  ].filter(Boolean)
  const reason = narrowing.length > 0 ? `its ${narrowing.join(' and ')} passed over them` : 'an earlier rule took them'
  const advice = 'If only another fault leads to its target, give it `optional: true`.'
  return `There were ${count(attempts, 'attempt')} of ${tool ?? 'the model'}, but ${reason}. ${advice} ${calledTools(trace)}`
}

/** Every rule that is not optional must have found its target in the preview. */
export function untargeted({ source }: Scenario, preview: Observation): Finding[] {
  const found = new Set(preview.recording.evidence.decisions.map(({ ruleId }) => ruleId))
  return preview.plan.rules.flatMap((rule, at) => {
    if (rule.optional || found.has(rule.id)) return []
    return finding(
      'no-target',
      `${source.locate(['rules', at])}: rule "${rule.id}" found no target. ${whyNoTarget(rule, preview)}`,
    )
  })
}

/** Every rule that is not optional must have injected, and at least one rule in any case. */
export function uninjected(seen: Observation): Finding[] {
  const { decisions } = seen.recording.evidence
  const fired = new Set(decisions.flatMap(({ injected, ruleId }) => (injected ? ruleId : [])))
  const needed = seen.plan.rules.filter(({ optional }) => !optional)
  const idle =
    needed.length === 0 && fired.size === 0 ? seen.plan.rules.slice(0, 5) : needed.filter(({ id }) => !fired.has(id))
  return idle.map((rule) => {
    const missed = decisions.find(({ ruleId }) => ruleId === rule.id)
    const why = missed ? `${missed.message}.` : `the run did not reach its target. ${calledTools(seen.trace)}`
    return finding('not-injected', `Rule "${rule.id}" injected nothing: ${why}`)
  })
}
