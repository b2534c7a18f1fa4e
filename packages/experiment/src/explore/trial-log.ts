import { isTool } from '@dsh-chaos/core/internal'
import {
  readTrace,
  surplusAttempts,
  type Reference,
  type TracedAttempt,
  type TrialOutcome,
} from '@dsh-chaos/judge/internal'
import type { Attempt, Observation, TrialResult } from '@dsh-chaos/report-schema/internal'
import { publicChecks, publicFiles, publicFindings } from '../output/publish.ts'
import type { ReportedRun } from '../trial/observe.ts'
import type { PreparedScenario } from '../trial/prepare.ts'
import { callLabel, type Parent, type PlannedFault, type PlannedTrial } from './plan.ts'

export interface LoggedTrial {
  trial: PlannedTrial
  /** Masked. Its `attempts` are indexes into the log's pool. */
  result: TrialResult
  timeoutTooShort: boolean
  skippedMs: number
  notes: string[]
  /** The agent was still in a stall when its time ran out. */
  hungInStall?: boolean
  /** Some call did its work more often than in the baseline. */
  repeatsWork?: boolean
  /** The model or service that the last fault hit got another call. */
  callsAgain?: boolean
  /** It was not run, since it would hang as another trial did. */
  isKnownHang?: boolean
}

/** A failure that an agent of its own has shown. */
export interface Confirmed {
  row: LoggedTrial
  seen: ReportedRun
}

/** The results of a search. A trial keeps only indexes into a pool of attempts, so thousands take little memory. */
export interface TrialLog {
  rows: Map<number, LoggedTrial>
  /** Not masked, since deeper trials are planned from them. */
  pool: TracedAttempt[]
  /** By cause, the earliest in the plan. */
  confirmed: Map<string, Confirmed>
  add(trial: PlannedTrial, seen: Observation, outcome: TrialOutcome, judged: 'warm' | 'cold'): LoggedTrial
  addCovered(trial: PlannedTrial, why: { reason: string; hangs?: boolean }, leader: LoggedTrial): void
  asParent(row: LoggedTrial): Parent
}

export function attemptPool<T = Attempt>(): { pool: T[]; indexOf(attempt: T): number } {
  const pool: T[] = []
  const indexes = new Map<string, number>()
  return {
    pool,
    indexOf(attempt) {
      const key = JSON.stringify(attempt)
      if (!indexes.has(key)) indexes.set(key, pool.push(attempt) - 1)
      return indexes.get(key)!
    },
  }
}

/** Less what differs in each run, so that trials can share it. */
const steady = ({ effect, ...attempt }: TracedAttempt): TracedAttempt => ({
  ...attempt,
  effect: effect && { ...effect, record: undefined, removes: undefined },
  startMs: undefined,
  endMs: undefined,
  receipt: undefined,
  reply: undefined,
})

export function createTrialLog(prepared: PreparedScenario, reference: Reference): TrialLog {
  const { mask } = prepared
  const { pool, indexOf } = attemptPool<TracedAttempt>()
  const rows = new Map<number, LoggedTrial>()
  /** On `direct`, the baseline's call that ran together with this one. */
  function partnerOf(
    { attempt, variant }: PlannedFault,
    { parent }: PlannedTrial,
    seen: Observation,
  ): string | undefined {
    const calls =
      variant.testsTool && variant.needs === 'overlap'
        ? parent.attempts.filter((one) => isTool(one) && one.id >= attempt.id)
        : []
    const partner = calls[seen.trial.rules.at(-1)!.ahead ?? 1]
    return partner && mask(callLabel(partner))
  }
  const faultsOf = (trial: PlannedTrial, seen?: Observation): TrialResult['faults'] =>
    trial.faults.map((fault) => ({
      call: mask(callLabel(fault.attempt)),
      action: fault.variant.name,
      with: seen && partnerOf(fault, trial, seen),
    }))
  return {
    rows,
    pool,
    confirmed: new Map(),
    add(
      trial,
      seen,
      { status, findings, cause, ending, tries, facts, stayed, notes = [], timeoutTooShort = false },
      judged,
    ) {
      const { attempts, skippedMs } = readTrace(seen)
      const result: TrialResult = {
        index: trial.index,
        faults: faultsOf(trial, seen),
        status,
        findings: publicFindings(prepared, findings),
        cause: cause && mask(cause),
        judged,
        ending: mask(timeoutTooShort ? `${ending} The tool's own timeout would end the stall only later.` : ending),
        attempts: attempts.map((attempt) => indexOf(steady(attempt))),
        ...(tries && { tries }),
        ...(facts && { facts }),
        ...(stayed && { stayed: stayed.map(mask) }),
        checks: publicChecks(prepared, seen, reference),
        files: publicFiles(prepared, seen, reference),
      }
      const hit = attempts.findLast(({ faults }) => faults.length > 0)
      const row = {
        trial,
        result,
        timeoutTooShort,
        skippedMs,
        notes,
        hungInStall: findings[0]?.code === 'hang' && hit?.outcome === 'unfinished',
        repeatsWork: !seen.inTurn && surplusAttempts(seen, reference.baseline).length > 0,
        callsAgain: attempts.some(
          ({ id, target, service }) => !!hit && id > hit.id && target === hit.target && service === hit.service,
        ),
      }
      rows.set(trial.index, row)
      return row
    },
    addCovered(trial, { reason, hangs }, { result: { judged } }) {
      const ending = mask(reason)
      const result = { index: trial.index, faults: faultsOf(trial), status: 'not-tried', judged, ending }
      const row = { trial, timeoutTooShort: false, skippedMs: 0, notes: [], isKnownHang: hangs }
      rows.set(trial.index, { ...row, result: { ...result, findings: [], attempts: [] } })
    },
    asParent: ({ trial, result }) => ({ faults: trial.faults, attempts: result.attempts.map((at) => pool[at]!) }),
  }
}
