import { compileGlob, didYouMean, isRecord, list, type Path } from '@dsh-chaos/core/internal'
import type { Finding } from '@dsh-chaos/report-schema/internal'
import { claimed, endingWords, exitWords, lacksKey, missingEvidence } from '../history/ending.ts'
import type { Observation } from '../lab/observe.ts'
import type { Scenario } from '../scenario/load.ts'
import { failing, finding, onceEntries, written } from './expectations.ts'

function pathOfCall(node: unknown, tool: string, path: Path): Path | undefined {
  if (isRecord(node) && node.call === tool) return [...path, 'call']
  const children = Array.isArray(node) ? [...node.entries()] : isRecord(node) ? Object.entries(node) : []
  return children.map(([key, child]) => pathOfCall(child, tool, [...path, key])).find(Boolean)
}

/** A check that names no real tool or argument could never fail. */
export function misnamed({ spec: { expect }, source }: Scenario, { trace }: Observation): Finding[] {
  const tools = [...(trace.tools ?? []), ...trace.attempts.flatMap(({ tool, ran }) => (ran && tool) || [])]
  const once = onceEntries(expect)
  const named = [
    ...once.map(({ tool }, at) => ({ tool, path: ['expect', 'once', at] })),
    ...Object.keys(expect.calls).map((tool) => ({ tool, path: ['expect', 'calls', tool] })),
  ]
  const unknown = named
    .filter(({ tool }) => !tools.some(compileGlob(tool)))
    .map(
      ({ tool, path }) =>
        `${source.locate(path)}: there is no tool "${tool}", so this check cannot fail.${didYouMean(tool, tools)}`,
    )
  const keyless = once.flatMap(({ tool, by = [] }, at) => {
    const keys = trace.executions.flatMap((execution) => execution.once[at] ?? [])
    return keys.length > 0 && !keys.some(Boolean)
      ? `${source.locate(['expect', 'once', at])}: no call of ${tool} has the arguments ${list(by)}, so this check cannot fail.`
      : []
  })
  return [...unknown, ...keyless].map((message) => finding('check-broken', message))
}

function whyNoClaim({ spec, source }: Scenario, seen: Observation): string {
  const { attempts, tools = [], script } = seen.trace
  const unknown = attempts.find(({ code }) => code === 'UNKNOWN_TOOL')?.tool
  const path = unknown && pathOfCall(spec.model?.script, unknown, ['model', 'script'])
  if (path)
    return `${source.locate(path)}: there is no tool "${unknown}".${didYouMean(unknown, tools) || ` The tools are: ${list(tools, 40)}.`}`
  if (script?.step === undefined) return endingWords(seen)
  const code = attempts.findLast(({ outcome }) => outcome === 'error')?.code
  const where = source.locate(['model', 'script', Number.parseInt(script.step.slice(1))])
  return `${where}: ${script.why}${code ? ` (${code})` : ''}. Add --include-output to see the result.`
}

/** What is wrong with our evidence or with the checks themselves, in a run with no fault. */
export function unusable(scenario: Scenario, seen: Observation): Finding[] {
  const missing = missingEvidence(seen)
  if (missing) return [finding('evidence-incomplete', missing)]
  if (seen.trace.problems.length > 0) return seen.trace.problems
  if (seen.recording.stopped === 'budget') return [finding('too-few-trials', endingWords(seen))]
  if (lacksKey(seen)) return [finding('baseline-failed', endingWords(seen))]
  // If the agent did not get to the end, a missing file is no sign of a typo.
  const broken = seen.checks.flatMap(({ kind, command, status, detail, complaint }) => {
    const why =
      status === 'broken'
        ? detail
        : claimed(seen) && (status === 'holds' || scenario.kind !== 'live')
          ? complaint
          : undefined
    return why ? finding('check-broken', `The ${kind} check \`${command}\` is broken: ${why}`) : []
  })
  return [...broken, ...misnamed(scenario, seen)]
}

/** The expectations that a run with no fault does not meet. A `min` may need a fault to be reached. */
export function unmet(scenario: Scenario, seen: Observation): Finding[] {
  const { expect } = scenario.spec
  const { trace, recording, plan } = seen
  // With no way to tell a claim, a completed turn is all that can be asked. That is never a PASS later.
  const finished =
    scenario.kind === 'live' && expect.answer === undefined ? trace.ending?.reason === 'completed' : claimed(seen)
  const reasons = [
    ...(finished
      ? failing(seen, 'done').map((command) => `The done check \`${command}\` fails.`)
      : [whyNoClaim(scenario, seen)]),
    ...(finished ? failing(seen, 'safe').map((command) => `The safe check \`${command}\` fails.`) : []),
    ...(expect.readOnly && written(seen).length > 0 ? [`It is readOnly, but changed ${list(written(seen))}.`] : []),
    ...trace.unsound.map(({ problem }) => `In the conversation, ${problem}.`),
    ...(finished && !recording.stopped && recording.exit.exitCode !== 0
      ? [`DSH ended with ${exitWords(seen)} after its turn.`]
      : []),
  ]
  const run =
    plan.mode === 'baseline'
      ? 'The baseline fails, with no fault.'
      : 'The preview fails, with no fault, though the baseline passed.'
  return reasons.map((reason) => finding('baseline-failed', `${run} ${reason}`))
}

export function judgeBaseline(scenario: Scenario, seen: Observation): Finding[] {
  const problems = unusable(scenario, seen)
  return problems.length > 0 ? problems : unmet(scenario, seen)
}
