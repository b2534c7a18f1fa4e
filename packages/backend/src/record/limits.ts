import { compileGlob, type Call } from '@dsh-chaos/core/internal'
import type { RecordConfig } from './config.ts'

/** Ends a loop that the scenario set no `max` for, before its history fills the memory. */
const MAX_ATTEMPTS = 10_000

interface Limits {
  /** Counts an attempt, and says which limit, if any, it is past. */
  exceeded(call: Call): string | undefined
  counts(): number[]
}

function coverageOf({ target, tool = '*' }: RecordConfig['limits'][number]): (call: Call) => boolean {
  const matches = compileGlob(tool)
  return (call) => call.target === target && matches(call.tool)
}

export function createLimits(config: RecordConfig['limits'], earlier: number[]): Limits {
  const limits = config.map((limit, at) => ({ ...limit, covers: coverageOf(limit), seen: earlier[at] ?? 0 }))
  let total = 0
  return {
    counts: () => limits.map(({ seen }) => seen),
    exceeded(call) {
      for (const limit of limits) {
        if (limit.covers(call) && ++limit.seen > limit.max) {
          return `${limit.tool ?? `The ${limit.target}`} was tried more than the max of ${limit.max}, so the run was stopped.`
        }
      }
      return ++total > MAX_ATTEMPTS ? `The run was stopped after ${MAX_ATTEMPTS} attempts.` : undefined
    },
  }
}
