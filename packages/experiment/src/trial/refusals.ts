import { list } from '@dsh-chaos/core/internal'
import { traceOf, type PlacedFinding } from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { refusedIn, ServiceError, watchNetwork, withheldVariables, type Refused } from '@dsh-chaos/sandbox/internal'
import { backendFor } from '../backends.ts'
import { observeAt } from './observe.ts'
import type { PreparedScenario } from './prepare.ts'
import { openSite } from './site.ts'

/** Only these can come of a refusal. */
const FAILURES = ['baseline-failed', 'check-broken', 'evidence-incomplete']

function complaintsOf(seen: Observation): string[] {
  const {
    record: { end, process, hints = [] },
    checks,
  } = seen
  const said = ['message' in end ? end.message : '', process?.stderr.head, process?.stdout.head, ...hints]
  const ofChecks = checks.flatMap(({ detail, complaint }) => [detail, complaint])
  return [...said, ...ofChecks, ...traceOf(seen).attempts.map(({ result }) => result)].filter(
    (text) => text !== undefined,
  )
}

/** Makes the baseline once more, with all that it says kept and its network watched. */
async function findRefused(prepared: PreparedScenario): Promise<Refused> {
  const { scenario, context, seed } = prepared
  const runner = await backendFor(scenario).prepare(scenario, {
    ...context,
    options: { ...context.options, includeOutput: true, onNotice: undefined },
  })
  const site = await openSite(prepared, context)
  try {
    const tried = await watchNetwork(site.sandbox)
    const texts = await observeAt(prepared, site, { mode: 'baseline', rules: [], seed }, runner.run, false).then(
      complaintsOf,
      (error: unknown) => (error instanceof ServiceError ? [error.message] : []),
    )
    const named =
      JSON.stringify([
        scenario.spec.tools,
        scenario.spec.mcp,
        scenario.spec.before,
        scenario.spec.model,
        scenario.agent,
      ]).match(/\$\{?\w+/g) ?? []
    return refusedIn([...texts, ...named], tried(), withheldVariables(scenario))
  } finally {
    await site.close()
  }
}

/** Adds to the findings of a baseline that failed what the sandbox refused it, and the line that allows that. */
export async function withRefusals(prepared: PreparedScenario, findings: PlacedFinding[]): Promise<PlacedFinding[]> {
  const [first, ...rest] = findings
  if (!prepared.plan || prepared.runner.problem || !first || !FAILURES.includes(first.code)) return findings
  const refused = await prepared.context.limit(() => findRefused(prepared))
  const named = Object.values(refused).flat() as string[]
  if (named.length === 0) return findings
  const allowed = prepared.scenario.spec.allow
  const keys = (['network', 'write', 'env'] as const).flatMap((key) => {
    const own = allowed[key]
    const values = own === 'all' ? own : JSON.stringify([...own, ...refused[key]]).replaceAll('","', '", "')
    return values === '[]' ? [] : `${key}: ${values}`
  })
  const advice = `The sandbox kept ${list(named, 10)} from the run. If it may really use that, add: allow: { ${keys.join(', ')} }`
  return [{ ...first, message: `${first.message}\n${advice}` }, ...rest]
}
