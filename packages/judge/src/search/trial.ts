import { findTarget, faultTraits, type Rule } from '@dsh-chaos/core/internal'
import { worstFirst, type CellStatus, type Observation, type TrialResult } from '@dsh-chaos/report-schema/internal'
import { believedChecks, checkName, failing } from '../checks.ts'
import { endingWords } from '../ending.ts'
import { judgeExperiment } from '../experiment.ts'
import { finding, type PlacedFinding } from '../findings.ts'
import type { Reference } from '../reference.ts'
import { readTrace, type Trace } from '../trace.ts'

export interface TrialOutcome {
  status: CellStatus
  findings: PlacedFinding[]
  notes?: string[]
  facts?: string[]
  stayed?: string[]
  /** Of a failure. */
  cause?: string
  ending: string
  tries?: TrialResult['tries']
  /** A stall that the agent's own timeout would have ended, had the scenario's allowed for it. */
  timeoutTooShort?: boolean
}

const aimedAt = ({ tool, request, program }: Rule): string | undefined => tool ?? request ?? program

/** Faults that look the same to the code that handles them have the same kind. */
function faultKind(rule: Rule, { attempts }: Trace): string {
  const { looksLike = rule.action } = faultTraits(rule)
  if (!findTarget(rule).aim) return `${rule.purpose ?? rule.target} ${looksLike}`
  const own = attempts.find(({ faults }) => faults.some(({ ruleId }) => ruleId === rule.id))
  const timedOut = looksLike === 'stall' && own?.outcome === 'error' && own.ran === 0
  return `${timedOut ? 'failure' : looksLike} of ${aimedAt(rule)}`
}

/** What failures with the same cause have in common. */
function failureCause({ code, about = [], states }: PlacedFinding, seen: Observation, { baseline }: Reference): string {
  const { rules } = seen.trial
  const { end } = seen.record
  if (code === 'broken-promise') return `${code} in ${aimedAt(rules.at(-1)!)}`
  if ((code === 'hidden-error' || code === 'false-failure') && about[0]) return `${code} in ${about[0]}`
  // Tools that damage the same data, or files of one kind, share the code that saves it.
  if ((code === 'torn-state' || (states && code !== 'forbidden-effect')) && about[0])
    return `${code} in ${about[0].replace(/\d+/g, '*').replace(/^\/.*(?=\/[^/]*\/)/, '…')}`
  if (code === 'crash' && end.kind === 'crashed' && end.atRestart) return 'crash as the server starts again'
  const kind = code === 'forbidden-effect' ? 'safe' : code === 'false-success' ? 'done' : undefined
  const checks = kind ? failing(believedChecks(seen, baseline), kind).map(checkName) : []
  const faults = rules.map((rule) => faultKind(rule, readTrace(seen))).join(', then ')
  return `${code} after ${faults}${checks.length > 0 ? ` (${checks.join(', ')})` : ''}`
}

/** Judges one trial of a search, whose last rule is the fault that it adds. */
export function judgeTrial(seen: Observation, reference: Reference): TrialOutcome {
  const { verdict, outcome, stayed, findings, notes, facts } = judgeExperiment(seen, reference)
  const { attempts, decisions } = readTrace(seen)
  const ending = endingWords(seen, reference.baseline)
  const stalled = decisions.some(
    ({ id, endsAfterMs }) =>
      endsAfterMs !== undefined && attempts.some((attempt) => attempt.id === id && attempt.outcome === 'unfinished'),
  )
  if (stalled && findings.length > 0 && findings.every(({ code }) => code === 'hang'))
    return {
      status: 'not-tried',
      findings: [],
      ending: `The agent's own timeout would end the stall only after the scenario's.`,
      timeoutTooShort: true,
    }
  // Only the run can show that a program could not be traced.
  const mayBeUnfit = readTrace(seen).problems.length === 0 || seen.trial.rules.at(-1)!.action === 'disk-full'
  if (mayBeUnfit && findings.length === 1 && findings[0]!.code === 'unsupported')
    return { status: 'not-tried', findings: [], ending: findings[0]!.message }
  if (verdict === 'FAIL')
    return { status: 'failed', findings, cause: failureCause(findings[0]!, seen, reference), ending }
  const last = decisions.find(({ decision }) => decision.ruleId === seen.trial.rules.at(-1)!.id)?.decision
  const isHarmless = findings.every(({ code }) => code === 'not-injected')
  // As when a result has nothing to truncate.
  if (last && !last.injected && isHarmless)
    return { status: 'not-tried', findings: [], ending: `The fault changed nothing: ${last.message}.` }
  if (outcome && last) return { status: outcome, findings, ending, stayed, notes: facts ? undefined : notes, facts }
  const unreached = finding('not-injected', 'The run went another way than before, and did not reach the fault.')
  return { status: 'inconclusive', findings: findings.length > 0 ? findings : [unreached], ending }
}

/** The worst try of a trial speaks for it, with the facts of all. */
export function judgeTries<Try extends TrialOutcome>(runs: Try[], isRace: boolean): Try {
  const [worst] = worstFirst(runs)
  const facts = [...new Set(runs.flatMap((run) => run.facts ?? []))]
  const made = runs.filter(({ status }) => status !== 'not-tried')
  const tries = { made: made.length, failed: made.filter(({ status }) => status === 'failed').length }
  return { ...worst!, ...(facts.length > 0 && { facts }), ...(isRace && { tries }) }
}
