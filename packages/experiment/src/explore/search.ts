import type { Reuse } from '@dsh-chaos/backend/internal'
import { groupBy, hashText } from '@dsh-chaos/core/internal'
import { isPass } from '@dsh-chaos/report-schema/internal'
import { mapSettled } from '../concurrent.ts'
import { inShard } from '../suite/shard.ts'
import type { Sharded } from '../types.ts'
import { outageCovers, repeatCovers, stallCovers, type Cover } from './cover.ts'
import { isEnclosed, openLanes } from './lanes.ts'
import { likeliestFirst } from './order.ts'
import type { reproducerWriter } from './reproducer.ts'
import { variantLabel, type Selection } from './selection.ts'
import { extend, knownFailures, type Identify, type Parent, type PlannedFault, type PlannedTrial } from './plan.ts'
import type { LoggedTrial, TrialLog } from './trial-log.ts'
import { createTrials, type TrialOptions } from './trials.ts'

export interface Search extends TrialOptions, Sharded {
  root: Parent
  selection: Selection
  identify: Identify
  depth: number
  maxTrials: number
  lanes: number
  /** A fault that has hung the agent, or reached a bug on calls of one kind, is not tried on more of them. */
  skipsKnownBugs: boolean
  /** No fault is left out because it passes on calls like this one. */
  isExhaustive: boolean
  writeReproducer: ReturnType<typeof reproducerWriter>
}

export interface Searched {
  /** Why the plan was not carried out in full, if it was not. */
  cutBy?: 'limit' | 'budget' | 'cancel'
  /** A hash of the trials that were planned. */
  plan: string
}

const passed = ({ result }: LoggedTrial): boolean => isPass(result.status)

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

/** One depth, cut to the `room` that is left. Of the parent at which it is cut, the likeliest trials stay. */
function planDepth<T extends Omit<PlannedTrial, 'index'>>(
  all: Iterable<T>,
  room: number,
): { trials: T[]; isCut: boolean } {
  const trials: T[] = []
  for (const trial of all) {
    if (trials.length > room && trial.parent !== trials.at(-1)!.parent) break
    trials.push(trial)
  }
  const last = trials.filter(({ parent }) => parent === trials[room]?.parent)
  const dropped = new Set(likeliestFirst(last).slice(last.length - (trials.length - room)))
  return { trials: trials.filter((trial) => !dropped.has(trial)), isCut: trials.length > room }
}

/**
 * Breadth first, one depth at a time. So every smaller set of faults has been judged before a larger one is planned:
 * a failure is already as small as it can be, and the plan does not depend on the number of lanes.
 */
export async function search(setting: Search, log: TrialLog, reuse: Reuse | undefined): Promise<Searched> {
  const { prepared, depth, maxTrials, shard } = setting
  const { signal, options } = prepared.context
  const trials = createTrials(setting, log, reuse)
  const lanes = openLanes(prepared, setting.lanes)
  const known = knownFailures(setting.identify)
  const searched: Searched = { plan: '' }
  let parents = [setting.root]
  let planned = 0
  let done = 0
  let total = 0
  const report = (): void => options.onProgress?.({ done, total, failures: log.confirmed.size })
  const isDear = ({ faults }: PlannedTrial): boolean =>
    faults.some(({ variant }) => (!!reuse && variant.needsFreshAgent) || (variant.stalls && !isEnclosed(prepared)))

  async function runOne(trial: PlannedTrial): Promise<void> {
    if (searched.cutBy === 'budget') return
    await trials.run(trial)
    if (log.rows.get(trial.index)!.result.findings.some(({ code }) => code === 'too-few-trials'))
      searched.cutBy = 'budget'
  }

  async function runDepth(own: PlannedTrial[], covers: Map<PlannedTrial, [PlannedTrial, Cover][]>): Promise<void> {
    const started = new Map<PlannedTrial, Promise<void>>()

    async function decide(trial: PlannedTrial): Promise<void> {
      for (const [, { leaders, judge }] of covers.get(trial) ?? []) {
        await Promise.all(leaders.map(start))
        const rows = leaders.flatMap(({ index }) => log.rows.get(index) ?? [])
        const why = rows.length === leaders.length ? judge(rows) : undefined
        if (why) return log.addCovered(trial, why, rows[0]!)
      }
      await lanes.run(() => runOne(trial))
    }

    function start(trial: PlannedTrial): Promise<void> {
      if (!started.has(trial)) {
        total++
        started.set(
          trial,
          decide(trial).then(() => (done++, report())),
        )
      }
      return started.get(trial)!
    }

    const ends = likeliestFirst(own, isDear).map(start)
    report()
    // Nothing may still be running when an error removes its folders.
    await Promise.allSettled(ends)
    await Promise.allSettled(started.values())
    await Promise.all(ends)
  }

  try {
    for (let level = 1; level <= depth && !searched.cutBy; level++) {
      const next = planDepth(extend(parents, setting.selection, known), maxTrials - planned)
      const plan = next.trials.map((trial) => ({ ...trial, index: planned++ }))
      if (next.isCut) searched.cutBy = 'limit'
      searched.plan = hashText(
        searched.plan +
          plan.map(({ faults }) => faults.map(({ variant, attempt }) => variant.name + attempt.id).join()).join(' '),
      )
      // Every shard needs the whole of a depth to plan the next.
      const isLast = level === depth || searched.cutBy !== undefined
      const mine = plan.filter(({ index }) => !isLast || inShard(index, shard))
      // A trial that is not run has no trials after it.
      const mayCover = isLast && !setting.isExhaustive
      const covers = [
        ...(setting.skipsKnownBugs ? stallCovers(plan) : []),
        ...(mayCover ? [...repeatCovers(plan, setting.reference, setting.skipsKnownBugs), ...outageCovers(plan)] : []),
      ]
      await runDepth(
        mine,
        groupBy(covers, ([trial]) => trial),
      )
      const rows = isLast ? [] : mine.flatMap(({ index }) => log.rows.get(index) ?? [])
      for (const row of rows) known.record(row.trial.faults, row.result.status === 'failed' || !!row.isKnownHang)
      parents = rows.filter(passed).map(log.asParent)
    }
    const rows = [...log.rows.values()].sort((a, b) => a.trial.index - b.trial.index)
    await reuse?.close({ verify: true })
    // They guard a PASS. A search that has a failure has already held a warm trial against a cold one.
    if (log.confirmed.size === 0) await mapSettled(spotChecks(rows), setting.lanes, trials.recheck)
  } catch (error) {
    if (!signal.aborted) throw error
    searched.cutBy = 'cancel'
  } finally {
    lanes.close()
    trials.settle()
    await reuse?.close({ verify: false })
  }
  return searched
}
