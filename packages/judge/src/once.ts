import { groupBy, list } from '@dsh-chaos/core/internal'
import { onceEntries, type CheckOutcome, type Finding, type Observation } from '@dsh-chaos/report-schema/internal'
import { finding } from './findings.ts'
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

/** A command or a function may look at any file. */
const speaksFor = ({ kind, file }: CheckOutcome, path: string): boolean =>
  kind === 'safe' && (file === undefined || path === file || file.startsWith(`${path}/`))

/**
 * A `once` tool that ran more often than in the baseline, each time with other arguments, is no duplicate that we can
 * prove. If files then differ that no `safe` check looks at, nothing shows that it did no harm.
 */
export function extraExecutions(
  seen: Observation,
  { expect, baseline, files }: Reference,
): { doubts: Finding[]; notes: string[] } {
  const extras = onceEntries(expect).flatMap(({ tool }, entry) => {
    const own = countExecutions(seen, entry)
    const usual = countExecutions(baseline, entry)
    return own > Math.max(usual, 1)
      ? `${tool} ran ${own} times, and ${usual} in the baseline, but not with the same arguments.`
      : []
  })
  const unwatched =
    extras.length === 0
      ? []
      : files.differences(seen.changes).filter(({ path }) => !seen.checks.some((check) => speaksFor(check, path)))
  if (unwatched.length === 0) return { doubts: [], notes: extras }
  const paths = list(unwatched.map(({ path }) => path))
  const fix = 'name the arguments that make two calls the same, as in `once: {tool: …, by: […]}`, or add a `safe` check'
  return {
    doubts: extras.map((extra) =>
      finding('no-oracle', { message: `${extra} No safe check looks at what then differs: ${paths}.`, fix }),
    ),
    notes: [],
  }
}
