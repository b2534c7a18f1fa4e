import { join } from 'node:path'
import { count, hashText } from '@dsh-chaos/core/internal'
import type { ExploreFailure, ExploreReport, Finding } from '@dsh-chaos/report-schema/internal'
import { finding } from '../judge/expectations.ts'
import { publicHistory } from '../lab/publish.ts'
import { plainRule } from '../scenario/derive.ts'
import { inShard } from '../suite/suite.ts'
import { handOver } from './hand-over.ts'
import { attemptPool, type Ledger } from './ledger.ts'
import { aim, callLabel, rulesOf } from './plan.ts'
import type { Search, Searched } from './search.ts'
import { byHarm, covered, doubtsAbout } from './summary.ts'

export type Found = Pick<
  ExploreReport,
  'complete' | 'failures' | 'findings' | 'coverage' | 'results' | 'attempts' | 'skippedMs' | 'leftOut' | 'shard'
>

function emptyGrid({ root, moves }: Search): ExploreReport['coverage'] {
  const actions = [
    ...new Set(
      moves.filter((move) => root.attempts.some((attempt) => aim(move, attempt, root))).map(({ name }) => name),
    ),
  ]
  const calls = root.attempts.map((attempt) => ({
    call: callLabel(attempt),
    cells: actions.map((action) => ({
      status: moves.some((move) => move.name === action && aim(move, attempt, root)) ? 'not-tried' : 'n/a',
    })),
  }))
  return { actions, calls }
}

function whyIncomplete({ cutBy }: Searched, { maxTrials }: Search): Finding[] {
  if (!cutBy) return []
  const reason = {
    limit: `at the limit of ${count(maxTrials, 'trial')}. Raise it with --max-trials`,
    budget: 'when the model budget was used up',
    cancel: 'early: it was interrupted',
  }
  return [finding('too-few-trials', `The search is not complete. It ended ${reason[cutBy]}.`)]
}

/** What a search found. It writes a scenario file for each failure. */
export function found(setting: Search, ledger: Ledger, searched: Searched): Found {
  const { lab, reference, shard } = setting
  const { job, scenario, seed } = lab
  const rows = [...ledger.rows.values()]
    .filter(({ trial }) => inShard(trial.index, shard))
    .sort((a, b) => a.trial.index - b.trial.index)
  // Pooled again in plan order, so that the report does not depend on which lane finished first.
  const { pool, indexOf } = attemptPool()
  const results = rows.map(({ result }) => ({
    ...result,
    attempts: result.attempts.map((at) => indexOf(ledger.pool[at]!)),
  }))
  const failures = [...ledger.confirmed].flatMap(([cause, { row, seen }]): ExploreFailure[] => {
    const alike = results.filter((result) => result.cause === cause)
    if (alike.length === 0) return []
    const history = publicHistory(lab, seen, reference.differences(seen))
    const rules = rulesOf(row.trial.faults).map(plainRule)
    const failure = {
      findings: row.result.findings,
      rules,
      file: '',
      trial: row.trial.index,
      cause,
      similar: alike.length - 1,
      history,
      repeatCommand: '',
    }
    return [handOver(scenario, join(job.output, job.id), failure, { recovery: reference.expect.recovery!, seed })]
  })
  const outwaited = {
    action: 'hang',
    reason: "where the tool's own timeout would end the stall only after the scenario's",
  }
  const plan = hashText(JSON.stringify([scenario.spec, seed, searched.plan]))
  return {
    complete: !searched.cutBy,
    failures: byHarm(failures),
    findings: [...whyIncomplete(searched, setting), ...doubtsAbout(results, !shard && !searched.cutBy)],
    leftOut: rows.some((row) => row.outwaited) ? [outwaited] : [],
    skippedMs: rows.reduce((sum, row) => sum + row.skippedMs, 0),
    coverage: covered(emptyGrid(setting), results),
    results,
    attempts: pool,
    shard: shard && { ...shard, plan },
  }
}
