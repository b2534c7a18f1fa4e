import { ruleSchema, type Rule } from '@dsh-chaos/core/internal'
import type { Attempt } from '@dsh-chaos/report-schema/internal'
import type { Move } from './moves.ts'

export interface Fault {
  move: Move
  /** The attempt that it hits, in the run that has the earlier faults. */
  attempt: Attempt
  /** How many matches of its rule come before that attempt. */
  skip: number
}

/** A run that further faults can be added to. */
export interface Parent {
  faults: Fault[]
  attempts: Attempt[]
  /** The model attempts whose reply held a tool call. */
  callers: Set<number>
}

export interface Trial {
  index: number
  faults: Fault[]
  parent: Parent
}

const NEEDS_A_RESULT = ['lose-result', 'truncate', 'empty', 'corrupt']

export const callLabel = ({ id, tool }: Attempt): string => `#${id} ${tool || 'model'}`

export function suits({ target, suits: accepts }: Move, attempt: Attempt): boolean {
  return (
    target === attempt.target &&
    (target === 'model' || /^[^*?]{1,256}$/.test(attempt.tool)) &&
    (accepts?.(attempt.tool) ?? true)
  )
}

/** The fault, unless it could not differ from the parent's run or from another trial's. */
export function aim(move: Move, attempt: Attempt, { attempts, callers }: Parent): Fault | undefined {
  if (!suits(move, attempt)) return undefined
  const { action } = move.rule
  const alike = attempts.filter(({ target, tool }) => target === attempt.target && tool === attempt.tool)
  if (action === 'deny' || action === 'block') {
    // These match once per call, before its first attempt or after its last.
    const tries = alike.filter(({ call }) => call === attempt.call)
    if (attempt !== tries.at(action === 'deny' ? 0 : -1)) return undefined
    return { move, attempt, skip: [...new Set(alike.map(({ call }) => call))].indexOf(attempt.call) }
  }
  if (attempt.intercepted) return undefined
  const needsResult = move.target === 'tool' ? NEEDS_A_RESULT.includes(action) : action === 'cut'
  // A command that exits non-zero still has a result.
  if (needsResult && attempt.outcome !== 'ok' && !attempt.code?.startsWith('exit code')) return undefined
  if (move.target === 'model' && action === 'corrupt' && !callers.has(attempt.id)) return undefined
  const reached = alike.filter(({ intercepted, faults }) => !intercepted && faults[0]?.action !== 'deny')
  return { move, attempt, skip: reached.indexOf(attempt) }
}

/** Names a fault by the call that it hits, so that a fault on a retry is the same as one on the first try. */
export type Identify = (fault: Fault) => string

/** Sets of faults that are known to fail. */
export interface KnownFailures {
  record(faults: Fault[], failed: boolean): void
  /** Whether some of these faults, with the last among them, are known to fail. */
  contains(faults: Fault[]): boolean
}

export function knownFailures(identify: Identify): KnownFailures {
  const fails = new Map<string, boolean>()
  const keyOf = (faults: Fault[]): string => faults.map(identify).join('\n')
  return {
    // Two calls can look alike. If the fault passes on one of them, its name is no proof of failure.
    record: (faults, failed) => void fails.set(keyOf(faults), failed && fails.get(keyOf(faults)) !== false),
    contains(faults) {
      const subsets = faults
        .slice(0, -1)
        .reduce<Fault[][]>((sets, fault) => sets.flatMap((set) => [set, [...set, fault]]), [[]])
      return subsets.some((earlier) => fails.get(keyOf([...earlier, faults.at(-1)!])))
    },
  }
}

/** Each way to add one fault to a parent, after its last. */
export function* extend(parents: Parent[], moves: Move[], known: KnownFailures): Generator<Omit<Trial, 'index'>> {
  for (const parent of parents) {
    const last = parent.attempts.findLast(({ faults }) => faults.length > 0)?.id ?? 0
    for (const attempt of parent.attempts.filter(({ id }) => id > last)) {
      for (const fault of moves.flatMap((move) => aim(move, attempt, parent) ?? [])) {
        const faults = [...parent.faults, fault]
        if (!known.contains(faults)) yield { faults, parent }
      }
    }
  }
}

/** Later faults are optional: their target may exist only after the first, and may be gone once the bug is fixed. */
export function rulesOf(faults: Fault[]): Rule[] {
  return faults.map(({ move, attempt, skip }, at) => {
    const aimed = move.target === 'tool' ? { tool: attempt.tool } : { target: 'model' }
    return ruleSchema.parse({ id: `fault-${at + 1}`, ...aimed, ...move.rule, afterMatches: skip, optional: at > 0 })
  })
}
