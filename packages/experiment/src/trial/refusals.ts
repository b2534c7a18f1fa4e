import { withheldVariables } from '@dsh-chaos/backend/internal'
import { list, mapStrings, type Problem } from '@dsh-chaos/core/internal'
import { readTrace, withHints, type PlacedFinding } from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { differencesIn, refusedIn, ServiceError, watchNetwork, type Refused } from '@dsh-chaos/sandbox/internal'
import { portOf, type Scenario } from '@dsh-chaos/scenario/internal'
import { dotenvFiles, settingsIn } from '@dsh-chaos/secrets/internal'
import { backendFor } from '../backends.ts'
import { observeAt } from './observe.ts'
import type { PreparedScenario } from './prepare.ts'
import { openEnvironment } from './environment.ts'
import { serviceEntries, serviceUrlsIn, USUAL_PORTS } from './service-entry.ts'

/** Only these can come of a refusal. */
const FAILURES = ['baseline-failed', 'check-broken', 'evidence-incomplete', 'no-oracle']

function errorTextsOf(seen: Observation): string[] {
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
  return [...said, ...ofChecks, ...readTrace(seen).attempts.map(({ result }) => result)].filter(
    (text) => text !== undefined,
  )
}

/** Undefined where nothing shows that this address speaks HTTP. */
function urlOf(address: string, text: string): string | undefined {
  const spellings = [address, address.replace(/^localhost:/, '127.0.0.1:')]
  const named = spellings.flatMap((one) => [`https://${one}`, `http://${one}`]).find((url) => text.includes(url))
  return named ?? (address.includes(':') ? undefined : `https://${address}`)
}

/** Such as `stripe: {url: …}`, for `api.stripe.com`. */
function httpEntry(url: string): string {
  const { hostname } = new URL(url)
  const name = /\d$|^localhost$/.test(hostname) ? 'api' : hostname.split('.').at(-2)!
  return `${name}: { url: '${url}', replies: [{ request: '*', json: {} }] }`
}

/** A server of the user's on one of these is not what the run is missing. */
function serverPorts({ mcp, http, agent, services }: Scenario): number[] {
  const urls = [
    ...mcp.flatMap((server) => ('url' in server ? server.url : [])),
    ...http.flatMap(({ url, to, start, isMcp }) => [url ?? [], start || isMcp ? to! : []].flat()),
    ...(agent.name === 'command' && agent.ready ? [agent.ready] : []),
  ]
  return [...urls.map((url) => portOf(new URL(url))), ...services.flatMap(({ port, to }) => [port, to?.port ?? port])]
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
    const { tools, mcp, before, model, agent, env } = scenario.spec
    const settings: string[] = []
    mapStrings([tools, mcp, before, model, agent, env], (text) => (settings.push(text), text))
    const dotenv = [...dotenvFiles(scenario.dir), ...prepared.copies.template.dotenvFiles].map(settingsIn)
    const known = serviceUrlsIn([...dotenv.flatMap((values) => Object.values(values)), ...settings])
    const usual = [
      ...new Set([...USUAL_PORTS, ...[...known.keys()].map((address) => Number(address.split(':').at(-1)))]),
    ]
    // Its `before` may start a server on any of them.
    const ports = { own: serverPorts(scenario), usual, usualHere: before.length > 0 ? [] : usual }
    const tried = await watchNetwork(environment.sandbox, ports)
    const texts = await observeAt(watched, environment, { mode: 'baseline', rules: [], seed }, runner.run, false).then(
      errorTextsOf,
      (error: unknown) => (error instanceof ServiceError ? [error.problem.message] : []),
    )
    const variables = settings.flatMap((text) => text.match(/\$\{?\w+/g) ?? [])
    const refused = refusedIn([...texts, ...variables], tried(), withheldVariables(scenario))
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
    ...(urls.length > 0
      ? [`to fault its requests with no real service, add: http: { ${urls.map(httpEntry).join(', ')} }`]
      : []),
  ]
  const problem = `The sandbox kept ${list(named, 10)} from the run.`
  return [withHints(first, [{ message: problem, fix: fixes.join('; ') }]), ...rest]
}
