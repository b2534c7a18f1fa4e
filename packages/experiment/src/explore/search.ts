import { hashText } from '@dsh-chaos/core/internal'
import { allDone } from '../job.ts'
import { inShard } from '../suite/suite.ts'
import type { Sharded } from '../types.ts'
import type { Ledger, Row } from './ledger.ts'
import type { Move } from './moves.ts'
import { extend, knownFailures, type Identify, type Parent, type Trial } from './plan.ts'
import { createTrials, type Setting } from './trials.ts'
import { createWarmWorker, type WarmWorker } from './warm-worker.ts'

export interface Search extends Setting, Sharded {
  root: Parent
  moves: Move[]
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

const passed = ({ result }: Row): boolean => result.status === 'recovered' || result.status === 'failed-safely'

/** Late passes of as many kinds as there is room for: by then, state has had the most time to gather. */
function spotChecks(rows: Row[]): Row[] {
  const warm = rows.filter((row) => passed(row) && row.result.judged === 'warm')
  const kindOf = ({ trial: { faults } }: Row): string =>
    `${faults.at(-1)!.attempt.target} ${faults.at(-1)!.move.name} ${faults.at(-1)!.attempt.tool}`
  const urgency = (row: Row): number =>
    ['tool lose-result ', 'tool error ', 'model error '].findIndex((kind) => kindOf(row).startsWith(kind)) >>> 0
  const kinds = [...new Map(warm.map((row) => [kindOf(row), row])).values()].sort((a, b) => urgency(a) - urgency(b))
  const size = Math.max(2, Math.round(warm.length / 250))
  const spread = warm.filter((_, at) => at % Math.ceil(warm.length / size) === 0)
  return [...new Set([...kinds, ...spread])].slice(0, size)
}

/** Takes items in order, in several lanes. After an error no lane takes another. */
async function inLanes<T>(lanes: number, items: T[], work: (item: T, lane: number) => Promise<void>): Promise<void> {
  let next = 0
  async function lane(_: unknown, number: number): Promise<void> {
    try {
      while (next < items.length) await work(items[next++]!, number)
    } catch (error) {
      next = Infinity
      throw error
    }
  }
  await allDone(Array.from({ length: lanes }, lane))
}

/**
 * Breadth first, one depth at a time. So every smaller set of faults has been judged before a larger one is planned:
 * a failure is already as small as it can be, and the plan does not depend on the number of lanes.
 */
export async function search(setting: Search, ledger: Ledger, warm: boolean): Promise<Searched> {
  const { lab, depth, maxTrials, shard, lanes } = setting
  const { signal, options } = lab.job
  const trials = createTrials(setting, ledger)
  const known = knownFailures(setting.identify)
  const workers: WarmWorker[] = warm
    ? Array.from({ length: lanes }, () => createWarmWorker(lab, setting.reference, setting.skipWaits))
    : []
  const searched: Searched = { plan: '' }
  let [parents, planned, done, total] = [[setting.root], 0, 0, 0]
  const report = (): void => options.onProgress?.({ done, total, failures: ledger.confirmed.size })

  try {
    for (let level = 1; level <= depth && !searched.cutBy; level++) {
      const plan: Trial[] = []
      for (const trial of extend(parents, setting.moves, known)) {
        if (planned === maxTrials) searched.cutBy = 'limit'
        if (searched.cutBy) break
        plan.push({ ...trial, index: planned++ })
      }
      searched.plan = hashText(
        searched.plan +
          plan.map(({ faults }) => faults.map(({ move, attempt }) => move.name + attempt.id).join()).join(' '),
      )
      // Every shard needs the whole of a depth to plan the next.
      const isLast = level === depth || searched.cutBy !== undefined
      const mine = plan.filter(({ index }) => !isLast || inShard(index, shard))
      total += mine.length
      report()
      await inLanes(lanes, mine, async (trial, lane) => {
        if (searched.cutBy === 'budget') return
        await trials.run(trial, workers[lane])
        if (ledger.rows.get(trial.index)!.result.findings.some(({ code }) => code === 'too-few-trials'))
          searched.cutBy = 'budget'
        done++
        report()
      })
      const rows = isLast ? [] : mine.flatMap(({ index }) => ledger.rows.get(index) ?? [])
      for (const row of rows) known.record(row.trial.faults, row.result.status === 'failed')
      parents = rows.filter(passed).map(ledger.asParent)
    }
    await allDone(workers.map((worker) => worker.retire()))
    const rows = [...ledger.rows.values()].sort((a, b) => a.trial.index - b.trial.index)
    await inLanes(lanes, spotChecks(rows), trials.recheck)
  } catch (error) {
    if (!signal.aborted) throw error
    searched.cutBy = 'cancel'
  } finally {
    await allDone(workers.map((worker) => worker.close()))
  }
  return searched
}
