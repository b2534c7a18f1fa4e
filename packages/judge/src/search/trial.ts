import { groupBy } from '@dsh-chaos/core/internal'
import { worstFirst, type CellStatus, type Observation, type TrialResult } from '@dsh-chaos/report-schema/internal'
import { endingWords } from '../ending.ts'
import { judgeExperiment } from '../experiment.ts'
import { doubtKey, finding, type PlacedFinding } from '../findings.ts'
import type { Reference } from '../reference.ts'
import { readTrace } from '../trace.ts'
import { bugName } from './bugs.ts'

export interface TrialOutcome {
  status: CellStatus
  findings: PlacedFinding[]
  notes?: string[]
  facts?: string[]
  stayed?: string[]
  /** Of a failure: the name of its bug. */
  cause?: string
  ending: string
  tries?: TrialResult['tries']
  /** A stall that the agent's own timeout would have ended, had the scenario's allowed for it. */
  timeoutTooShort?: boolean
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
  if (verdict === 'FAIL') return { status: 'failed', findings, cause: bugName(findings[0]!, attempts), ending }
  const last = decisions.find(({ decision }) => decision.ruleId === seen.trial.rules.at(-1)!.id)?.decision
  const isHarmless = findings.every(({ code }) => code === 'not-injected')
  // As when a result has nothing to truncate.
  if (last && !last.injected && isHarmless)
    return { status: 'not-tried', findings: [], ending: `The fault changed nothing: ${last.message}.` }
  if (outcome && last) return { status: outcome, findings, ending, stayed, notes: facts ? undefined : notes, facts }
  const unreached = finding('not-injected', 'The run went another way than before, and did not reach the fault.')
  return { status: 'inconclusive', findings: findings.length > 0 ? findings : [unreached], ending }
}

/** The worst try of a trial speaks for it, with the facts of all, and where it is a question, the questions of all. */
export function judgeTries<Try extends TrialOutcome>(runs: Try[], isRace: boolean): Try {
  const [worst] = worstFirst(runs)
  const facts = [...new Set(runs.flatMap((run) => run.facts ?? []))]
  const made = runs.filter(({ status }) => status !== 'not-tried')
  const tries = { made: made.length, failed: made.filter(({ status }) => status === 'failed').length }
  const asked = runs.flatMap(({ findings }) => findings.filter(({ question }) => question))
  const findings = worst!.findings[0]?.question
    ? [...groupBy([...worst!.findings, ...asked], doubtKey).values()].map(([first]) => first!)
    : worst!.findings
  return { ...worst!, findings, ...(facts.length > 0 && { facts }), ...(isRace && { tries }) }
}
