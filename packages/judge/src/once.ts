import { groupBy } from '@dsh-chaos/core/internal'
import { onceEntries, type Observation } from '@dsh-chaos/report-schema/internal'
import type { Reference } from './reference.ts'
import { busiestTarget, readTrace, type Execution } from './trace.ts'

/** Tries that share an idempotency key take effect once. */
function distinctExecutions(seen: Observation): Execution[] {
  const identity = ({ attempt: { effect, id, service, tool } }: Execution): string | number =>
    effect?.key ? `${service} ${tool} ${effect.key}` : id
  return [...groupBy(readTrace(seen).executions, identity).values()].map(([first]) => first!)
}

/** The executions of `once` calls, grouped by what makes them the same. */
export function sameCalls(seen: Observation): Map<string, Execution[]> {
  const keyed = distinctExecutions(seen).flatMap((execution) =>
    execution.once.flatMap((key, entry) =>
      key ? { key: `${entry} ${execution.attempt.target} ${execution.attempt.service} ${key}`, execution } : [],
    ),
  )
  return new Map(
    [...groupBy(keyed, ({ key }) => key)].map(([key, group]) => [key, group.map(({ execution }) => execution)]),
  )
}

const countExecutions = (seen: Observation, entry: number): number =>
  busiestTarget(
    distinctExecutions(seen).flatMap(({ attempt, once }) => (typeof once[entry] === 'string' ? attempt : [])),
  ).length

/** Says which `once` tools ran more often than in the baseline. With other arguments, that proves no duplicate. */
export const extraExecutions = (seen: Observation, { expect, baseline }: Reference): string[] =>
  onceEntries(expect).flatMap(({ tool }, entry) => {
    const own = countExecutions(seen, entry)
    const usual = countExecutions(baseline, entry)
    return own > Math.max(usual, 1)
      ? `${tool} ran ${own} times, and ${usual} in the baseline, but not with the same arguments.`
      : []
  })
