import {
  believedChecks,
  endingWords,
  failing,
  finding,
  judgeExperiment,
  traceOf,
  type Judgement,
  type PlacedFinding,
  type Reference,
} from '@dsh-chaos/judge/internal'
import type { Attempt, CellStatus, Observation } from '@dsh-chaos/report-schema/internal'
import { traitsOfMove } from './moves.ts'
import type { PlannedFault, PlannedTrial } from './plan.ts'

export interface TrialOutcome {
  status: CellStatus
  findings: PlacedFinding[]
  notes?: string[]
  facts?: string[]
  /** Of a failure. */
  cause?: string
  ending: string
  /** A stall that the agent's own timeout would have ended, had the scenario's allowed for it. */
  timeoutTooShort?: boolean
}

/** Faults that look the same to the code that handles them have the same kind. */
function kindOf({ move, attempt }: PlannedFault, seen: Observation): string {
  const { looksLike = move.rule.action } = traitsOfMove(move)
  if (move.target === 'model') return `model ${looksLike}`
  const own = traceOf(seen).attempts.find(({ id }) => id === attempt.id)
  const timedOut = looksLike === 'stall' && own?.outcome === 'error' && own.ran === 0
  return `${timedOut ? 'failure' : looksLike} of ${attempt.tool}`
}

const STATE_CODES = ['lost-update', 'torn-state', 'broken-promise']
const EXCUSES = ['not idempotent', 'may not be idempotent', 'reordered']
const CHECK_CODES = ['forbidden-effect', 'false-success', 'not-recovered']

/**
 * A script's checks count on each call being made once, and in its turn. If a repeat or an overlap fails only those, the
 * tool did nothing that it had promised not to.
 */
function lessTheScriptsOwn(judged: Judgement): Judgement {
  const { findings, facts } = judged
  const isExcused = facts?.some((fact) => EXCUSES.includes(fact))
  return isExcused && findings.length > 0 && findings.every(({ code }) => CHECK_CODES.includes(code))
    ? { verdict: 'PASS', outcome: 'failed-safely', findings: [], facts: [...(facts ?? []), 'fails a check'] }
    : judged
}

/** With `strict`, a stall is held against the agent even if the scenario's timeout came before the tool's own. */
export function outcomeOf(
  { faults }: PlannedTrial,
  seen: Observation,
  reference: Reference,
  strict: boolean,
): TrialOutcome {
  const judged = judgeExperiment(seen, { ...reference, allowsRepeats: true })
  const { verdict, outcome, findings, notes, facts } = strict ? judged : lessTheScriptsOwn(judged)
  const { attempts, decisions } = traceOf(seen)
  const ending = endingWords(seen)
  const stalled = decisions.some(
    ({ id, endsAfterMs }) =>
      endsAfterMs !== undefined && attempts.some((attempt) => attempt.id === id && attempt.outcome === 'unfinished'),
  )
  if (!strict && stalled && findings.length > 0 && findings.every(({ code }) => code === 'hang'))
    return {
      status: 'not-tried',
      findings: [],
      ending: `The agent's own timeout would end the stall only after the scenario's.`,
      timeoutTooShort: true,
    }
  if (verdict === 'FAIL') {
    const { code } = findings[0]!
    if (STATE_CODES.includes(code))
      return { status: 'failed', findings, cause: `${code} in ${faults.at(-1)!.attempt.tool}`, ending }
    const kind = code === 'forbidden-effect' ? 'safe' : code === 'false-success' ? 'done' : undefined
    const checks = kind
      ? failing(believedChecks(seen, reference.baseline), kind).map(({ name, command }) => name ?? command)
      : []
    const cause = `${code} after ${faults.map((fault) => kindOf(fault, seen)).join(', then ')}${checks.length > 0 ? ` (${checks[0]})` : ''}`
    return { status: 'failed', findings, cause, ending }
  }
  const last = decisions.find(({ decision }) => decision.ruleId === `fault-${faults.length}`)?.decision
  const sound = findings.every(({ code }) => code === 'not-injected')
  // As when a result has nothing to truncate.
  if (last && !last.injected && sound)
    return { status: 'not-tried', findings: [], ending: `The fault changed nothing: ${last.message}.` }
  if (outcome && last) return { status: outcome, findings, ending, notes: facts ? undefined : notes, facts }
  const unreached = finding('not-injected', 'The run went another way than before, and did not reach the fault.')
  return { status: 'inconclusive', findings: findings.length > 0 ? findings : [unreached], ending }
}

const shape = ({ tool, intercepted, ran, outcome, code, faults }: Attempt): string =>
  JSON.stringify([tool, intercepted, ran, outcome, code, faults.map(({ action }) => action)])

/** Equal for two runs that went the same way. Sorted, since calls that overlap may start in any order. */
export function attemptSignature(attempts: Attempt[], before = Infinity): string {
  return attempts
    .filter(({ id }) => id < before)
    .map(shape)
    .sort()
    .join()
}
