// An ORM sends hundreds of statements for one job. A search faults only those that stand for the rest.
import { findTarget, groupBy, isBelowTools } from '@dsh-chaos/core/internal'
import type { TracedAttempt } from '@dsh-chaos/judge/internal'

/** Of each operation in a tool's first call. A fault between two writes is what tears, and no two exchanges of bytes are known to be alike. */
const PER_TOOL = { read: 1, write: 2, delete: 2, unknown: Infinity }

function chooseSample(attempts: TracedAttempt[]): Set<TracedAttempt> {
  const tools = new Map(attempts.map(({ id, tool }) => [id as number | undefined, tool]))
  // What comes before the first call is the agent's start, where it may well refuse to go on.
  const from = Math.max(
    attempts.findIndex((attempt) => !isBelowTools(attempt)),
    attempts.findLastIndex(({ faults }) => faults.length > 0),
  )
  const kinds = groupBy(
    attempts.slice(from + 1).filter((attempt) => findTarget(attempt).isSampled),
    ({ parent, service, effect }) => JSON.stringify([tools.get(parent), service, effect?.operation]),
  )
  return new Set(
    [...kinds.values()].flatMap((all) =>
      all.filter(({ parent }) => parent === all[0]!.parent).slice(0, PER_TOOL[all[0]!.effect!.kind]),
    ),
  )
}

const samples = new WeakMap<TracedAttempt[], Set<TracedAttempt>>()

export function isInSample(attempt: TracedAttempt, attempts: TracedAttempt[]): boolean {
  // On `direct`, the start of a server.
  if (attempt.id < (attempts.find(({ reply }) => reply)?.id ?? 0)) return false
  if (!findTarget(attempt).isSampled) return true
  if (!samples.has(attempts)) samples.set(attempts, chooseSample(attempts))
  return samples.get(attempts)!.has(attempt)
}
