import { runEnvironment, type Interceptor, type Runner } from '@dsh-chaos/backend/internal'
import { cut } from '@dsh-chaos/core/internal'
import { noUsage, type Criteria } from '@dsh-chaos/judge/internal'
import type { Mode, Usage } from '@dsh-chaos/report-schema/internal'
import { canFindProcesses, layersFor, prefetch, programCaches, type SandboxPlan } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { dotenvFiles, knownSecrets, masker, secretsIn } from '@dsh-chaos/secrets/internal'
import type { Template } from '@dsh-chaos/workspace/internal'
import { backendFor } from '../backends.ts'
import type { RunContext } from '../context.ts'
import { createInterceptors, type InterceptorHooks } from '../interceptors.ts'
import { workspaceCopies, type Copies } from './workspaces.ts'

const MAX_NOTE = 2000

/** What a scenario's baseline has shown of its late work. */
interface Pace {
  quietMs: number
  /** The stores that never stop changing, and so are not waited for. */
  restless: string[]
}

/** A scenario made ready to be run any number of times. */
export interface PreparedScenario {
  context: RunContext
  scenario: Scenario
  criteria: Criteria
  runner: Runner
  copies: Copies
  /** Of each run's sandbox. Undefined with `--no-sandbox`. */
  plan?: SandboxPlan
  interceptors: Interceptor[]
  seed: string
  mask(text: string): string
  /** Says it once, and keeps it for the report. */
  note(this: void, message: string): void
  notes: Set<string>
  /** Of all its runs so far. */
  usage: Usage
  /** As changes name them: the files that its baseline changed, with `*` where a name varies. */
  dataFiles: string[]
  /** Of the run that ended last. */
  lastMode?: Mode
  /** Set once a run with no fault has been given time to settle. */
  pace?: Pace
  /** What its runs have tried to reach, and could not. Where nothing resolves names, only lost packets show that. */
  strays: { names: Set<string>; hasUnnamed?: boolean }
  /** A run passed a limit of its sandbox. */
  passedLimit?: boolean
}

function readCriteria({ spec, kind, turns, workspace, agent, allow }: Scenario, { options }: RunContext): Criteria {
  const hasUsersData = !!workspace || Object.values(allow).some(({ length }) => length > 0)
  return {
    expect: spec.expect,
    timeoutMs: spec.timeout,
    model: kind,
    script: spec.model?.script,
    task: turns[0]!,
    isDirect: agent.name === 'direct',
    shows: options.includeOutput ? 'all' : hasUsersData ? 'none' : 'own',
  }
}

function allCommands({ mcp, spec, agent, standIns, checks, http, services }: Scenario): string[] {
  return [
    ...mcp.map((server) => ('command' in server ? server.command : server.url)),
    ...spec.before,
    ...spec.after,
    ...(agent.name === 'command' ? [agent.command, agent.resume ?? '', agent.serve ?? ''] : []),
    ...http.flatMap(({ start, to, url }) => [start ?? [], to ?? [], url ?? []].flat()),
    ...services.flatMap(({ url, init = [], start = [] }) => [url, init, start].flat()),
    ...standIns.map(({ command }) => command),
    ...checks.map(({ run = '' }) => run),
  ]
}

function scenarioSecrets(scenario: Scenario, files: string[]): string[] {
  const { env, dir, mcp } = scenario
  const ofServers = mcp.flatMap((server) => knownSecrets('env' in server ? server.env : server.headers, []))
  return [...knownSecrets(env, [...dotenvFiles(dir), ...files]), ...ofServers, ...secretsIn(allCommands(scenario))]
}

/** With the variables that lead its runs to the packages that have been fetched for them. */
async function withPackages(context: RunContext, scenario: Scenario): Promise<Scenario> {
  if (!context.isolated || scenario.allow.network === 'all') return scenario
  const scratch = context.tempFolder()
  const cwd = scenario.workspace?.from ?? scratch
  const env = runEnvironment(scenario, cwd)
  const onNotice = (message: string): void => context.options.onNotice?.(masker(scenarioSecrets(scenario, []))(message))
  const found = await prefetch(allCommands(scenario), { cwd, scratch, env, signal: context.signal, onNotice })
  return { ...scenario, env: { ...scenario.env, ...found } }
}

function planSandbox(
  scenario: Scenario,
  { from }: Template,
  interceptors: Interceptor[],
  context: RunContext,
): SandboxPlan {
  const { dir, allow, kind } = scenario
  const caches = programCaches(context.root, [...allCommands(scenario), ...Object.keys(scenario.env)], from)
  const writable = [...allow.write, ...caches.folders, ...(kind === 'script' ? [] : [context.budget.dir])]
  const proxied = interceptors.flatMap(({ addresses = [] }) => addresses)
  const network = allow.network === 'all' ? 'all' : allow.network.filter((address) => !proxied.includes(address))
  return { layers: layersFor([dir, from ?? dir]), writable, network, env: caches.env }
}

export async function prepareScenario(
  context: RunContext,
  given: Scenario,
  hooks?: InterceptorHooks,
): Promise<PreparedScenario> {
  const fetched = await withPackages(context, given)
  const copies = await workspaceCopies(context, fetched)
  const { template } = copies
  const commands = allCommands(given)
  const interceptors = await createInterceptors({
    ...hooks,
    scenario: fetched,
    context,
    commands,
    copiedFrom: template.from,
  })
  const scenario = { ...fetched, env: interceptors.reduce((all, { env }) => ({ ...all, ...env }), fetched.env) }
  const runner = await backendFor(scenario).prepare(scenario, context)
  runner.problem ??= interceptors.find(({ problem }) => problem)?.problem
  const mask = masker([...scenarioSecrets(scenario, template.dotenvFiles), ...(runner.secrets ?? [])])
  const notes = new Set<string>()
  function note(message: string): void {
    const text = cut(mask(message), MAX_NOTE)
    if (!notes.has(text)) context.options.onNotice?.(text)
    notes.add(text)
  }
  for (const message of [...scenario.warnings, ...(runner.notes ?? []), ...template.notes]) note(message)
  if (!context.isolated)
    note(
      'There is no sandbox, so runs can change your files and reach your network, and only changes in the workspace are seen.',
    )
  for (const message of interceptors.flatMap((interceptor) => interceptor.notes ?? [])) note(message)
  if (!canFindProcesses) note('This system has no /proc, so processes that outlive a run cannot be found.')
  return {
    context,
    scenario,
    criteria: readCriteria(scenario, context),
    runner,
    copies,
    interceptors,
    plan: context.isolated
      ? { ...planSandbox(scenario, template, interceptors, context), installed: runner.installed }
      : undefined,
    seed: context.options.seed ?? scenario.spec.seed,
    mask,
    note,
    notes,
    usage: noUsage(),
    dataFiles: [],
    strays: { names: new Set() },
  }
}
