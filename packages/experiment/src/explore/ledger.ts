import type { Attempt, TrialResult } from '@dsh-chaos/report-schema/internal'
import type { Lab } from '../lab/lab.ts'
import type { ColdObservation, Observation } from '../lab/observe.ts'
import { publicAttempt, publicFindings } from '../lab/publish.ts'
import type { Outcome } from './outcome.ts'
import { callLabel, type Parent, type Trial } from './plan.ts'

export interface Row {
  trial: Trial
  result: TrialResult
  outwaited: boolean
  skippedMs: number
  /** The model attempts whose reply held a tool call. */
  callers: number[]
}

/** The results of a search. A trial keeps only indexes into a pool of attempts, so thousands take little memory. */
export interface Ledger {
  rows: Map<number, Row>
  pool: Attempt[]
  /** By cause, the earliest failure that a cold host showed. */
  confirmed: Map<string, { row: Row; seen: ColdObservation }>
  add(trial: Trial, seen: Observation, outcome: Outcome, judged: 'warm' | 'cold'): Row
  asParent(row: Row): Parent
}

export function attemptPool(): { pool: Attempt[]; indexOf(attempt: Attempt): number } {
  const pool: Attempt[] = []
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

export function createLedger(lab: Pick<Lab, 'mask'>): Ledger {
  const { pool, indexOf } = attemptPool()
  const rows = new Map<number, Row>()
  return {
    rows,
    pool,
    confirmed: new Map(),
    add(trial, { trace }, { status, findings, cause, ending, outwaited = false }, judged) {
      const result: TrialResult = {
        index: trial.index,
        faults: trial.faults.map(({ attempt, move }) => ({ call: callLabel(attempt), action: move.name })),
        status,
        findings: publicFindings(lab, findings),
        cause: cause && lab.mask(cause),
        judged,
        ending,
        attempts: trace.attempts.map((attempt) =>
          indexOf(publicAttempt(lab, { ...attempt, startMs: undefined, endMs: undefined })),
        ),
      }
      const row = { trial, result, outwaited, skippedMs: trace.skippedMs, callers: [...trace.callers] }
      rows.set(trial.index, row)
      return row
    },
    asParent: ({ trial, result, callers }) => ({
      faults: trial.faults,
      attempts: result.attempts.map((at) => pool[at]!),
      callers: new Set(callers),
    }),
  }
}
