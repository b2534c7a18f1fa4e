import { withheldVariables } from '@dsh-chaos/backend/internal'
import { list, type Problem } from '@dsh-chaos/core/internal'
import { readTrace, withHints, type PlacedFinding } from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { differencesIn, refusedIn, ServiceError, type Refused } from '@dsh-chaos/sandbox/internal'
import { backendFor } from '../backends.ts'
import { observeAt } from './observe.ts'
import type { PreparedScenario } from './prepare.ts'
import { openEnvironment } from './environment.ts'
import { watchAddresses } from './network-watch.ts'
import { httpEntries, serviceEntries } from './service-entry.ts'

/** Only these can come of a refusal. */
const FAILURES = ['baseline-failed', 'check-broken', 'evidence-incomplete', 'no-oracle']

/** What the agent, its tools and the checks said. A run with `includeOutput` has all of it. */
export function errorTextsOf(seen: Observation): string[] {
  const {
    record: { end, process, hints = [] },
    checks,
  } = seen
  const said = [
    'message' in end ? end.message : '',
    process?.stderr.head,
    process?.stdout.head,
    ...hints.map(({ message }) => message),
  ]
  const ofChecks = checks.flatMap(({ detail, warning }) => [detail, warning])
  return [
    ...said,
    ...ofChecks,
    ...readTrace(seen)
      .attempts.filter((one) => !one.service)
      .map(({ result }) => result),
  ].filter((text) => text !== undefined)
}

/** Undefined where nothing shows that this address speaks HTTP. */
function urlOf(address: string, text: string): string | undefined {
  const spellings = [address, address.replace(/^localhost:/, '127.0.0.1:')]
  const named = spellings.flatMap((one) => [`https://${one}`, `http://${one}`]).find((url) => text.includes(url))
  return named ?? (address.includes(':') ? undefined : `https://${address}`)
}

/** Makes the baseline once more, with all that it says kept and its network watched. */
async function findRefused(
  prepared: PreparedScenario,
): Promise<{ refused: Refused; urls: string[]; entries: string[]; differences: Problem[] }> {
  const { scenario, context, seed } = prepared
  const runner = await backendFor(scenario).prepare(scenario, {
    ...context,
    options: { ...context.options, includeOutput: true, onNotice: undefined },
  })
  const environment = await openEnvironment(prepared, context)
  // A query is refused nothing, and may be what took all its time.
  const watched = { ...prepared, scenario: { ...scenario, checks: scenario.checks.filter(({ file }) => !file?.sql) } }
  try {
    const { addresses, settings, known } = await watchAddresses(prepared, environment.sandbox)
    const texts = await observeAt(watched, environment, { mode: 'baseline', rules: [], seed }, runner.run, false).then(
      errorTextsOf,
      (error: unknown) => (error instanceof ServiceError ? [error.problem.message] : []),
    )
    const variables = settings.flatMap((text) => text.match(/\$\{?\w+/g) ?? [])
    const refused = refusedIn([...texts, ...variables], addresses(), withheldVariables(scenario))
    return {
      refused,
      differences: differencesIn(texts),
      entries: serviceEntries(refused.network, known),
      urls: refused.network.flatMap((address) => urlOf(address, [...texts, ...settings].join(' ')) ?? []),
    }
  } finally {
    prepared.usage = watched.usage
    await environment.close()
  }
}

/** Adds to the findings of a baseline that failed what the sandbox refused it, and the line that allows that. */
export async function withRefusals(prepared: PreparedScenario, findings: PlacedFinding[]): Promise<PlacedFinding[]> {
  const [found, ...rest] = findings
  const { plan, runner, interceptors, passedLimit } = prepared
  const isStopped = interceptors.some(({ whyStopped }) => whyStopped)
  if (!plan || runner.problem || isStopped || passedLimit || !found || !FAILURES.includes(found.code)) return findings
  const { refused, urls, entries, differences } = await prepared.context.limit(() => findRefused(prepared))
  const first = withHints(found, differences)
  const named = Object.values(refused).flat() as string[]
  if (named.length === 0) return [first, ...rest]
  const allowed = prepared.scenario.spec.allow
  const keys = (['network', 'write', 'env'] as const).flatMap((key) => {
    const own = allowed[key]
    const values = own === 'all' ? own : JSON.stringify([...own, ...refused[key]]).replaceAll('","', '", "')
    return values === '[]' ? [] : `${key}: ${values}`
  })
  const fixes = [
    ...(entries.length > 0 ? [`to give each run a server of its own, add: services: { ${entries.join(', ')} }`] : []),
    `if it may really use that, add: allow: { ${keys.join(', ')} }`,
    ...(urls.length > 0 ? [`to fault its requests with no real service, add: ${httpEntries(urls)}`] : []),
  ]
  const problem = `The sandbox kept ${list(named, 10)} from the run.`
  return [withHints(first, [{ message: problem, fix: fixes.join('; ') }]), ...rest]
}

/** Notes the names that runs which went on all the same have looked up in vain. Call it once all are made. */
export async function noteRefusals(prepared: PreparedScenario): Promise<void> {
  const { strays, context, scenario } = prepared
  // A live model's run is too dear to make again for a note.
  const isUnnamed = strays.hasUnnamed && scenario.kind === 'script' && !context.signal.aborted
  const watched = isUnnamed ? (await context.limit(() => findRefused(prepared))).refused.network : []
  const names = [...new Set([...strays.names, ...watched])].sort()
  const urls = names.flatMap((name) => urlOf(name, '') ?? []).slice(0, 10)
  const fix = urls.length > 0 ? ` If that is part of its job, add: ${httpEntries(urls)}` : ''
  if (names.length > 0) prepared.note(`The sandbox kept ${list(names, 10)} from the run.${fix}`)
}
