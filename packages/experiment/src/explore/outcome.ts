import type { Attempt, CellStatus, Finding } from '@dsh-chaos/report-schema/internal'
import { endingWords } from '../history/ending.ts'
import { failing, finding } from '../judge/expectations.ts'
import { judgeExperiment } from '../judge/experiment.ts'
import type { Reference } from '../judge/reference.ts'
import type { Observation } from '../lab/observe.ts'
import type { Fault, Trial } from './plan.ts'

export interface Outcome {
  status: CellStatus
  findings: Finding[]
  /** Of a failure. */
  cause?: string
  ending: string
  /** A stall that DSH's own timeout would have ended, had the scenario's allowed for it. */
  outwaited?: boolean
}

/** Faults that look the same to the code that handles them. */
const KINDS: Record<string, string> = {
  error: 'failure',
  deny: 'failure',
  abort: 'failure',
  hang: 'stall',
  delay: 'stall',
  'lose-result': 'lost reply',
  block: 'lost reply',
  truncate: 'wrong result',
  empty: 'wrong result',
  corrupt: 'wrong result',
}

function kindOf({ move: { target, rule }, attempt }: Fault, { trace }: Observation): string {
  if (target === 'model') return `model ${['error', 'empty', 'hang'].includes(rule.action) ? 'failure' : rule.action}`
  const endedInError = rule.action === 'hang' && trace.attempts.find(({ id }) => id === attempt.id)?.outcome === 'error'
  return `${endedInError ? 'failure' : (KINDS[rule.action] ?? rule.action)} of ${attempt.tool}`
}

/** With `strict`, a stall is held against the agent even if the scenario's timeout came before the tool's own. */
export function outcomeOf({ faults }: Trial, seen: Observation, reference: Reference, strict: boolean): Outcome {
  const { verdict, outcome, findings } = judgeExperiment(seen, reference)
  const { decisions } = seen.recording.evidence
  const ending = endingWords(seen)
  const stalled = seen.trace.attempts.some(
    ({ id, outcome: heard }) => heard === 'unfinished' && seen.trace.bounded.has(id),
  )
  if (!strict && stalled && findings.every(({ code }) => code === 'hang'))
    return { status: 'not-tried', findings: [], ending, outwaited: true }
  if (verdict === 'FAIL') {
    const { code } = findings[0]!
    const checks =
      code === 'forbidden-effect' ? failing(seen, 'safe') : code === 'false-success' ? failing(seen, 'done') : []
    const cause = `${code} after ${faults.map((fault) => kindOf(fault, seen)).join(', then ')}${checks.length > 0 ? ` (${checks[0]})` : ''}`
    return { status: 'failed', findings, cause, ending }
  }
  const last = decisions.find(({ ruleId }) => ruleId === `fault-${faults.length}`)
  const sound = findings.every(({ code }) => code === 'not-injected')
  // As when a result has nothing to truncate.
  if (last && !last.injected && sound)
    return { status: 'not-tried', findings: [], ending: `The fault changed nothing: ${last.message}.` }
  if (outcome && last) return { status: outcome, findings, ending }
  const unreached = finding('not-injected', 'The run went another way than before, and did not reach the fault.')
  return { status: 'inconclusive', findings: findings.length > 0 ? findings : [unreached], ending }
}

const shape = ({ tool, intercepted, ran, outcome, code, faults }: Attempt): string =>
  JSON.stringify([tool, intercepted, ran, outcome, code, faults.map(({ action }) => action)])

/** Equal for two runs that went the same way. Sorted, since calls that overlap may start in any order. */
export function courseOf(attempts: Attempt[], before = Infinity): string {
  return attempts
    .filter(({ id }) => id < before)
    .map(shape)
    .sort()
    .join()
}
