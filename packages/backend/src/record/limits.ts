import { callsNamed, type Call } from '@dsh-chaos/core/internal'
import type { RecordConfig } from './config.ts'

/** Ends a loop that the scenario set no `max` for, before its history fills the memory. */
const MAX_ATTEMPTS = 10_000

interface Limits {
  /** Counts an attempt, and says which limit, if any, it is past. */
  exceeded(call: Call): string | undefined
  counts(): LimitCounts
}

/** For each limit, its attempts by target: a tool and the program that it starts may have one name. */
export type LimitCounts = Record<string, number>[]

export function createLimits(config: RecordConfig['limits'], earlier: LimitCounts): Limits {
  const limits = config.map((limit, at) => ({ ...limit, covers: callsNamed(limit.tool), seen: { ...earlier[at] } }))
  let total = 0
  return {
    counts: () => limits.map(({ seen }) => seen),
    exceeded(call) {
      for (const { covers, seen, max, tool = 'The model' } of limits) {
        if (covers(call) && (seen[call.target] = (seen[call.target] ?? 0) + 1) > max)
          return `${tool} was tried more than the max of ${max}, so the run was stopped.`
      }
      return ++total > MAX_ATTEMPTS ? `The run was stopped after ${MAX_ATTEMPTS} attempts.` : undefined
    },
  }
}
