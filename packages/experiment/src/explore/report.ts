import { count, groupBy, hashText } from '@dsh-chaos/core/internal'
import { doubtsAbout, failuresByHarm, finding } from '@dsh-chaos/judge/internal'
import type { ExploreFailure, ExploreReport, Finding } from '@dsh-chaos/report-schema/internal'
import { publicAttempt, publicHistory } from '../output/publish.ts'
import { inShard } from '../suite/shard.ts'
import { variantLabel, variantRule } from './selection.ts'
import { planFault, callLabel, type PlannedFault } from './plan.ts'
import type { Shrunk } from './reproducer.ts'
import { isInSample } from './sample.ts'
import type { Search, Searched } from './search.ts'
import { BAILED, covered } from './summary.ts'
import { attemptPool, type TrialLog } from './trial-log.ts'

export type Found = Pick<
  ExploreReport,
  'complete' | 'failures' | 'findings' | 'coverage' | 'results' | 'attempts' | 'skippedMs' | 'leftOut' | 'shard'
>

/** The faults that could hit an attempt of the baseline, each with why it is not tried, if it is not. */
function candidates({ root, selection }: Search): (PlannedFault & { reason?: string })[] {
  return selection.variants.flatMap((variant) =>
    root.attempts.flatMap((attempt) => {
      const fault = selection.applies(variant, attempt) && planFault(variant, attempt, root)
      return fault ? { ...fault, reason: selection.whyNot(variant, attempt) } : []
    }),
  )
}

function emptyGrid(setting: Search): ExploreReport['coverage'] {
  const all = candidates(setting)
  const actions = [...new Set(all.filter(({ reason }) => !reason).map(({ variant }) => variant.name))]
  const notReached = `the search ended before it${setting.shard ? ', or another shard has it' : ''}`
  const byAttempt = groupBy(all, ({ attempt }) => attempt)
  const { attempts } = setting.root
  const calls = attempts
    .filter((attempt) => isInSample(attempt, attempts))
    .map((attempt) => ({
      call: setting.prepared.mask(callLabel(attempt)),
      cells: actions.map((action) => {
        const candidate = byAttempt.get(attempt)?.find(({ variant }) => variant.name === action)
        return candidate
          ? { status: 'not-tried', reason: setting.prepared.mask(candidate.reason ?? notReached) }
          : { status: 'n/a' }
      }),
    }))
  return { actions, calls }
}

function leftOutOf(setting: Search): ExploreReport['leftOut'] {
  const { mask, runner } = setting.prepared
  const all = candidates(setting).flatMap(({ variant, attempt, reason }) => {
    if (!reason) return []
    const unsupported = runner.unsupported(variantRule(variant, attempt)) !== undefined || undefined
    return { action: variantLabel(variant), reason: mask(reason), unsupported }
  })
  return [...new Map(all.map((entry) => [JSON.stringify(entry), entry])).values()]
}

function whyIncomplete({ cutBy }: Searched, { maxTrials, prepared }: Search): Finding[] {
  if (!cutBy) return []
  const reason = {
    limit: `at the limit of ${count(maxTrials, 'trial')}. Raise it with --max-trials`,
    budget: 'when the model budget was used up',
    cancel:
      prepared.context.signal.reason === BAILED ? 'at its first failure, as --bail asks' : 'early: it was interrupted',
  }
  return [finding('too-few-trials', `The search is not complete. It ended ${reason[cutBy]}.`)]
}

/** What a search found. It writes a scenario file for each failure. */
export function buildExploreReport(
  setting: Search,
  log: TrialLog,
  searched: Searched,
  shrunk: Map<string, Shrunk>,
): Found {
  const { prepared, reference, shard, writeReproducer } = setting
  const { scenario, seed } = prepared
  const rows = [...log.rows.values()]
    .filter(({ trial }) => inShard(trial.index, shard))
    .sort((a, b) => a.trial.index - b.trial.index)
  for (const note of rows.flatMap(({ notes }) => notes)) prepared.note(note)
  // Pooled again in plan order, so that the report does not depend on which lane finished first.
  const { pool, indexOf } = attemptPool()
  const results = rows.map(({ result }) => ({
    ...result,
    attempts: result.attempts.map((at) => indexOf(publicAttempt(prepared, log.pool[at]!))),
  }))
  const failures = [...log.confirmed].flatMap(([cause, failure]): ExploreFailure[] => {
    const alike = results.filter((result) => result.cause === cause)
    if (alike.length === 0) return []
    const { findings, index } = failure.row.result
    const history = publicHistory(prepared, failure.seen, reference)
    const reproducer = writeReproducer(failure, shrunk.get(cause))
    return [{ findings, trial: index, cause, similar: alike.length - 1, history, ...reproducer }]
  })
  const timeoutTooShort = {
    action: 'hang',
    reason: "where the tool's own timeout would end the stall only after the scenario's",
  }
  const plan = hashText(JSON.stringify([scenario.spec, seed, searched.plan]))
  return {
    complete: !searched.cutBy,
    failures: failuresByHarm(failures),
    findings: [...whyIncomplete(searched, setting), ...doubtsAbout(results, !shard && !searched.cutBy)],
    leftOut: [...leftOutOf(setting), ...(rows.some((row) => row.timeoutTooShort) ? [timeoutTooShort] : [])],
    skippedMs: rows.reduce((sum, row) => sum + row.skippedMs, 0),
    coverage: covered(emptyGrid(setting), results),
    results,
    attempts: pool,
    shard: shard && { ...shard, plan },
  }
}
