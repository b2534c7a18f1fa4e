import { callsNamed, didYouMean, isRecord, list, nearest, findTarget } from '@dsh-chaos/core/internal'
import { onceEntries, type CheckOutcome, type CheckSpec, type Observation } from '@dsh-chaos/report-schema/internal'
import { brokenCheck, failing, failureWords, leftTrue } from './checks.ts'
import { claimed, gaveUpEarlier } from './claims.ts'
import { endingWords, historyWords, missingEvidence, stoppedFor } from './ending.ts'
import { forbiddenWrites } from './effects/world.ts'
import { finding, withHints, type Criteria, type PlacedFinding } from './findings.ts'
import { readTrace } from './trace.ts'

type ScenarioPath = NonNullable<PlacedFinding['at']>

function pathOfCall(node: unknown, tool: string, path: ScenarioPath): ScenarioPath | undefined {
  if (isRecord(node) && node.call === tool) return [...path, 'call']
  const children = Array.isArray(node) ? [...node.entries()] : isRecord(node) ? Object.entries(node) : []
  return children.map(([key, child]) => pathOfCall(child, tool, [...path, key])).find(Boolean)
}

const isRequest = (name: string): boolean => !findTarget({ target: 'tool' }).takesName!(name)

/** A check that names no real tool or argument could never fail. */
function misnamed({ expect }: Criteria, seen: Observation): PlacedFinding[] {
  const trace = readTrace(seen)
  const offered = (trace.tools ?? []).map((tool) => ({ target: 'tool', tool }))
  const callable = [...offered, ...trace.attempts.filter(({ tool, ran }) => ran && tool)]
  const tools = callable.map(({ tool }) => tool)
  const once = onceEntries(expect)
  const idle = (why: string, at: ScenarioPath, hint = ''): PlacedFinding =>
    finding('check-broken', `${why}, so this check cannot fail.${hint}`, at)
  const unknown = [
    ...once.map(({ tool }, at) => ({ tool, path: ['expect', 'once', at] })),
    ...Object.keys(expect.calls).map((tool) => ({ tool, path: ['expect', 'calls', tool] })),
  ].flatMap(({ tool, path }) =>
    callable.some(callsNamed(tool)) || (isRequest(tool) && !claimed(seen))
      ? []
      : idle(`there is no ${isRequest(tool) ? 'request' : 'tool'} "${tool}"`, path, didYouMean(tool, tools)),
  )
  const unmatched = once.flatMap(({ tool, by = [], argumentsPattern }, at) => {
    const isNamed = callsNamed(tool)
    const keys = trace.executions.filter(({ attempt }) => isNamed(attempt)).map((execution) => execution.once[at])
    if (keys.length === 0 || keys.some(Boolean)) return []
    const lacked = keys.includes('') ? `the arguments ${list(by)}` : `arguments that match /${argumentsPattern}/`
    return idle(`no call of ${tool} has ${lacked}`, ['expect', 'once', at])
  })
  return [...unknown, ...unmatched]
}

/** A bound on the lines of a file that is never there, beside one of nearly that name that is written, is a typo. */
function misspeltFile(
  { file, absent, status }: CheckOutcome,
  { changes }: Observation,
  wanted: string | CheckSpec | undefined,
): string | undefined {
  if (!file || !absent || status !== 'holds' || typeof wanted !== 'object' || !wanted.lines?.max) return undefined
  const sorted = (path: string): string => Array.from(path.toLowerCase()).sort().join('')
  const likely = nearest(
    file,
    changes.flatMap(({ path, is }) => (is ? path : [])),
  )
  const isTypo =
    likely && (sorted(likely) === sorted(file) || (file.length > 8 && Math.abs(likely.length - file.length) === 1))
  return isTypo ? `there is no ${file}, so it cannot fail. Did you mean "${likely}"?` : undefined
}

const missingTable = (check: CheckOutcome): string | undefined =>
  check.missingTable && `${check.missingTable}, even with no fault`

function whyNoClaim(criteria: Criteria, seen: Observation): PlacedFinding {
  const { attempts, tools = [], script, earlierTurns } = readTrace(seen)
  const unknown = attempts.find(
    ({ tool, outcome, ran }) => tool && outcome === 'error' && !ran && !tools.includes(tool),
  )?.tool
  const path = unknown && pathOfCall(criteria.script, unknown, ['model', 'script'])
  if (path)
    return finding(
      'baseline-failed',
      `There is no tool "${unknown}".${didYouMean(unknown, tools) || ` The tools are: ${list(tools, 40)}.`}`,
      path,
    )
  const { step, why } = earlierTurns.find((turn) => turn.script?.state === 'gave-up')?.script ?? script ?? {}
  if (step === undefined)
    return finding('baseline-failed', claimed(seen) ? 'An earlier turn did not complete.' : endingWords(seen))
  const code = attempts.findLast(({ outcome }) => outcome === 'error')?.code
  const message = `${why}${code ? ` (${code})` : ''}. Add --include-output to see the result.`
  return finding('baseline-failed', message, ['model', 'script', Number.parseInt(step.slice(1))])
}

/** What is wrong with our evidence or with the checks themselves, in a run with no fault. `first` is the baseline. */
export function evidenceProblems(criteria: Criteria, seen: Observation, first = seen): PlacedFinding[] {
  const { problems, ending } = readTrace(seen)
  const missing = missingEvidence(seen)
  if (missing) return [finding('evidence-incomplete', missing)]
  if (problems.length > 0) return problems
  if (stoppedFor(seen) === 'budget') return [finding('too-few-trials', endingWords(seen))]
  if (ending?.missingKey) return [finding('baseline-failed', endingWords(seen))]
  const { done, safe } = criteria.expect
  const broken = seen.checks.flatMap((check, at) => {
    // If the agent did not get to the end, a missing file is no sign of a typo.
    const isTelling = claimed(seen) && (check.status === 'holds' || criteria.model !== 'live')
    const doubt = isTelling
      ? (check.warning ?? missingTable(check) ?? misspeltFile(check, seen, [...done, ...safe][at]))
      : undefined
    const why = check.status === 'broken' ? check.detail : doubt
    return why ? brokenCheck(check, why) : []
  })
  const unused = (claimed(seen) && seen.trial.mode === 'baseline' ? (seen.record.services ?? []) : []).flatMap(
    ({ name, key, whyUnused }) => (whyUnused ? finding('evidence-incomplete', whyUnused, [key, name]) : []),
  )
  return [...unused, ...broken, ...misnamed(criteria, seen), ...leftTrue(seen, first)]
}

/** The expectations that a run with no fault does not meet. A `min` may need a fault to be reached. */
export function failedExpectations(criteria: Criteria, seen: Observation): PlacedFinding[] {
  const { expect, model } = criteria
  const { ending, unsound } = readTrace(seen)
  const { end, services = [] } = seen.record
  const hints = [...(seen.record.hints ?? []), ...services.flatMap(({ whyUnused }) => whyUnused ?? [])]
  // With no way to tell a claim, a completed turn is all that can be asked. That is never a PASS later.
  const ended = model === 'live' && expect.answer === undefined ? ending?.reason === 'completed' : claimed(seen)
  const finished = ended && !gaveUpEarlier(seen)
  const failed = finished ? [...failing(seen.checks, 'done'), ...failing(seen.checks, 'safe')] : []
  const changed = expect.readOnly ? forbiddenWrites(seen, criteria) : []
  const reasons = [
    ...failed.map((check) => `The ${failureWords(check)}.`),
    ...(changed.length > 0 ? [`It is readOnly, but changed ${list(changed)}.`] : []),
    ...unsound.map(historyWords),
    ...(finished && end.kind === 'exited' && end.oddExit ? [end.oddExit] : []),
  ].map((reason) => finding('baseline-failed', reason))
  const run =
    seen.trial.mode === 'baseline'
      ? 'The baseline fails, with no fault.'
      : 'The preview fails, with no fault, though the baseline passed.'
  return [...(finished ? [] : [whyNoClaim(criteria, seen)]), ...reasons].map((found, at) =>
    withHints({ ...found, message: `${run} ${found.message}` }, at === 0 ? hints : []),
  )
}

export function judgeBaseline(criteria: Criteria, seen: Observation, first = seen): PlacedFinding[] {
  const problems = evidenceProblems(criteria, seen, first)
  return problems.length > 0 ? problems : failedExpectations(criteria, seen)
}
