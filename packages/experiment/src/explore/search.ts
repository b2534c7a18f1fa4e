import type { Reuse } from '@dsh-chaos/backend/internal'
import { hashText } from '@dsh-chaos/core/internal'
import { mapSettled } from '../concurrent.ts'
import { inShard } from '../suite/shard.ts'
import type { Sharded } from '../types.ts'
import { variantLabel, type Selection } from './selection.ts'
import { extend, knownFailures, type Identify, type Parent, type PlannedFault, type PlannedTrial } from './plan.ts'
import type { LoggedTrial, TrialLog } from './trial-log.ts'
import { createTrials, type Setting } from './trials.ts'

export interface Search extends Setting, Sharded {
  root: Parent
  selection: Selection
  identify: Identify
  depth: number
  maxTrials: number
  lanes: number
}

export interface Searched {
  /** Why the plan was not carried out in full, if it was not. */
  cutBy?: 'limit' | 'budget' | 'cancel'
  /** A hash of the trials that were planned. */
  plan: string
}

const passed = ({ result }: LoggedTrial): boolean => result.status === 'recovered' || result.status === 'failed-safely'

/** Late passes of as many kinds as there is room for: by then, state has had the most time to gather. */
function spotChecks(rows: LoggedTrial[]): LoggedTrial[] {
  const warm = rows.filter((row) => passed(row) && row.result.judged === 'warm')
  const lastOf = ({ trial }: LoggedTrial): PlannedFault => trial.faults.at(-1)!
  const kindOf = (row: LoggedTrial): string => `${variantLabel(lastOf(row).variant)} ${lastOf(row).attempt.tool}`
  // Plugins keep state mostly about calls that failed.
  const urgency = (row: LoggedTrial): number =>
    ['lost reply', 'failure'].indexOf(lastOf(row).variant.looksLike ?? '') >>> 0
  const kinds = [...new Map(warm.map((row) => [kindOf(row), row])).values()].sort((a, b) => urgency(a) - urgency(b))
  const size = Math.max(2, Math.round(warm.length / 250))
  const spread = warm.filter((_, at) => at % Math.ceil(warm.length / size) === 0)
  return [...new Set([...kinds, ...spread])].slice(0, size)
}

/**
 * Breadth first, one depth at a time. So every smaller set of faults has been judged before a larger one is planned:
 * a failure is already as small as it can be, and the plan does not depend on the number of lanes.
 */
export async function search(setting: Search, log: TrialLog, reuse: Reuse | undefined): Promise<Searched> {
  const { prepared, depth, maxTrials, shard, lanes } = setting
  const { signal, options } = prepared.context
  const trials = createTrials(setting, log, reuse)
  const known = knownFailures(setting.identify)
  const searched: Searched = { plan: '' }
  let [parents, planned, done, total] = [[setting.root], 0, 0, 0]
  const report = (): void => options.onProgress?.({ done, total, failures: log.confirmed.size })

  try {
    for (let level = 1; level <= depth && !searched.cutBy; level++) {
      const plan: PlannedTrial[] = []
      for (const trial of extend(parents, setting.selection, known)) {
        if (planned === maxTrials) searched.cutBy = 'limit'
        if (searched.cutBy) break
        plan.push({ ...trial, index: planned++ })
      }
      searched.plan = hashText(
        searched.plan +
          plan.map(({ faults }) => faults.map(({ variant, attempt }) => variant.name + attempt.id).join()).join(' '),
      )
      // Every shard needs the whole of a depth to plan the next.
      const isLast = level === depth || searched.cutBy !== undefined
      const mine = plan.filter(({ index }) => !isLast || inShard(index, shard))
      total += mine.length
      report()
      await mapSettled(mine, lanes, async (trial) => {
        if (searched.cutBy === 'budget') return
        await trials.run(trial)
        if (log.rows.get(trial.index)!.result.findings.some(({ code }) => code === 'too-few-trials'))
          searched.cutBy = 'budget'
        done++
        report()
      })
      const rows = isLast ? [] : mine.flatMap(({ index }) => log.rows.get(index) ?? [])
      for (const row of rows) known.record(row.trial.faults, row.result.status === 'failed')
      parents = rows.filter(passed).map(log.asParent)
    }
    await reuse?.close({ verify: true })
    const rows = [...log.rows.values()].sort((a, b) => a.trial.index - b.trial.index)
    // They guard a PASS. A search that has a failure has already held a warm trial against a cold one.
    if (log.confirmed.size === 0) await mapSettled(spotChecks(rows), lanes, trials.recheck)
  } catch (error) {
    if (!signal.aborted) throw error
    searched.cutBy = 'cancel'
  } finally {
    await reuse?.close({ verify: false })
  }
  return searched
}
