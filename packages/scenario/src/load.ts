import { basename, dirname, resolve } from 'node:path'
import { InputError, validate, type Rule, type Source } from '@dsh-chaos/core/internal'
import {
  scenarioSchema,
  type ModelKind,
  type ModelSpec,
  type ScenarioSpec,
  type StandIn,
} from '@dsh-chaos/report-schema/internal'
import { chooseAgents, resolveAgent } from './agents.ts'
import { checkServicesOf, checksOf, labelFunctions } from './checks.ts'
import { programsOf } from './executables.ts'
import { existingPath, fillIn, shortPath } from './paths.ts'
import type { CheckFunction, McpServer, Scenario, ScenarioObject, Service } from './scenario.ts'
import { proxyAddresses, servicesOf, throughProxy, withAddresses } from './services.ts'
import { tcpServicesOf } from './tcp-services.ts'
import { readYaml } from './yaml/yaml.ts'

export const kindOf = (model: ModelSpec | undefined): ModelKind =>
  !model ? 'live' : model.then ? 'script-then-live' : 'script'

export function scheduleWarnings(rules: Rule[], source: Source): string[] {
  return rules.flatMap(({ id, every, probability, maxInjections }, at) => {
    if (maxInjections !== undefined || (every === 1 && probability === 1)) return []
    const key = every === 1 ? 'probability' : 'every'
    return `${source.locate(['rules', at])}: rule "${id}" sets ${key} but injects only once. Set maxInjections, to a number or to unlimited.`
  })
}

function readScenario(file: string): { value: unknown; source: Source } {
  const parsed = readYaml(file, { allowsJs: (path) => path[0] === 'plugins' && path.includes('config') })
  if (parsed.value === null)
    throw new InputError(`${file}:1`, 'the file is empty', 'write a starter with `dsh-chaos init --force`')
  if (!Array.isArray(parsed.value)) return parsed
  throw new InputError(
    `${file}:1`,
    'this is a list, but a scenario is a mapping with a `task`',
    'if it is a patch, use `dsh-chaos run --patch`',
  )
}

function serversOf({ mcp }: ScenarioSpec, dir: string, services: Service[]): McpServer[] {
  return Object.entries(mcp).map(([name, server]) => {
    const { command, env = {}, url, headers = {} } = typeof server === 'string' ? { command: server } : server
    if (command !== undefined) return { name, command, env: fillIn(env, 'dir', dir) }
    const service = services.find((one) => one.name === name)
    return { name, url: service ? throughProxy(url!, service) : url!, headers }
  })
}

function standInsOf({ tools }: ScenarioSpec): StandIn[] {
  if (Array.isArray(tools)) return tools
  return Object.entries(tools).map(([name, tool]) => ({
    name,
    ...(typeof tool === 'string' ? { command: tool } : tool),
  }))
}

/** Reads a scenario, once for each of its agents. `agents` are names that replace the scenario's own. */
export function loadScenarios(input: string | ScenarioObject, { agents }: { agents?: string[] } = {}): Scenario[] {
  const functions = new Map<string, CheckFunction>()
  const file = typeof input === 'string' ? shortPath(input) : ''
  const { value, source } =
    typeof input === 'string'
      ? readScenario(file)
      : { value: labelFunctions(input, functions), source: { locate: () => 'scenario' } }
  return scenariosOf(validate(scenarioSchema, value, source), { file, source }, functions, agents)
}

/** The same scenario, with these keys in place of its own. */
export function amendScenario(scenario: Scenario, keys: Partial<ScenarioSpec>): Scenario {
  const [amended] = scenariosOf({ ...scenario.written, ...keys }, scenario, new Map())
  return {
    ...amended!,
    name: scenario.name,
    agent: scenario.agent,
    checks: scenario.checks,
    warnings: scenario.warnings,
  }
}

function scenariosOf(
  written: ScenarioSpec,
  { file, source }: Pick<Scenario, 'file' | 'source'>,
  functions: Map<string, CheckFunction>,
  agents?: string[],
): Scenario[] {
  const http = servicesOf(written, source)
  const services = tcpServicesOf(written, source)
  checkServicesOf(written.expect, http, services, source)
  const addresses = proxyAddresses(http, services)
  const filled = <T>(part: T): T => withAddresses(part, addresses, source)
  const spec = filled(written)
  const dir = existingPath({ dir: resolve(dirname(file)), source }, spec.dir ?? '.', ['dir'], 'folder')
  const base = { dir, source }
  const { model } = spec
  const workspace = typeof spec.workspace === 'string' ? { from: spec.workspace, exclude: [] } : spec.workspace
  const from = workspace && existingPath(base, workspace.from, ['workspace'], 'folder')
  const shared = {
    name: spec.name ?? (basename(file).replace(/(\.chaos)?\.\w+$/, '') || 'scenario'),
    file,
    dir,
    source,
    turns: [spec.task].flat(),
    workspace: workspace && { ...workspace, from: from! },
    env: fillIn(spec.env, 'dir', dir),
    mcp: serversOf(spec, dir, http),
    http: filled(http).map(({ openapi, ...service }) => ({
      ...service,
      openapi: openapi && existingPath(base, openapi, ['http', service.name, 'openapi'], 'file'),
    })),
    services: filled(services),
    programs: programsOf(spec, base, from),
    standIns: standInsOf(spec),
    model: model?.module ? { ...model, module: existingPath(base, model.module, ['model', 'module'], 'file') } : model,
    kind: kindOf(model),
    checks: checksOf(spec.expect, functions),
    allow: {
      ...spec.allow,
      write: spec.allow.write.map((path, at) => existingPath(base, path, ['allow', 'write', at])),
    },
    warnings: scheduleWarnings(spec.rules, source),
  }
  return chooseAgents(written, agents, source).map((given) => {
    const agent = filled(given)
    return {
      ...shared,
      written: { ...written, agent: given },
      spec: { ...spec, agent },
      agent: resolveAgent(agent, base),
    }
  })
}
