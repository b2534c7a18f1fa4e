import { compileGlob } from '@dsh-chaos/core/internal'
import type { RecordConfig } from './config.ts'

/** Ends a loop that the scenario set no `max` for, before its history fills the memory. */
const MAX_ATTEMPTS = 10_000

interface Limits {
  /** Counts an attempt, and says which limit, if any, it is past. No tool means the model. */
  exceeded(tool: string | undefined): string | undefined
  /** Whether one more attempt of this tool would be within every limit. */
  allows(tool: string): boolean
  counts(): number[]
}

/** Which attempts count against a limit. No tool, and no name, means the model. */
function coverageOf(tool: string | undefined): (name: string | undefined) => boolean {
  if (tool === undefined) return (name) => name === undefined
  const matches = compileGlob(tool)
  return (name) => name !== undefined && matches(name)
}

export function createLimits(config: RecordConfig['limits'], earlier: number[]): Limits {
  const limits = config.map(({ tool, max }, at) => ({
    tool,
    max,
    covers: coverageOf(tool),
    seen: earlier[at] ?? 0,
  }))
  let total = 0
  return {
    counts: () => limits.map(({ seen }) => seen),
    allows: (name) => total < MAX_ATTEMPTS && limits.every(({ covers, seen, max }) => seen < max || !covers(name)),
    exceeded(name) {
      for (const limit of limits) {
        if (limit.covers(name) && ++limit.seen > limit.max) {
          return `${limit.tool ?? 'The model'} was tried more than the max of ${limit.max}, so the run was stopped.`
        }
      }
      return ++total > MAX_ATTEMPTS ? `The run was stopped after ${MAX_ATTEMPTS} attempts.` : undefined
    },
  }
}
