import { existsSync, statSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { InputError, isRecord, validate, type Path, type Rule, type Source } from '@dsh-chaos/core/internal'
import { fillIn, readPatch, readPlugin, type Patch, type Plugin } from '@dsh-chaos/host/internal'
import {
  scenarioSchema,
  type ModelKind,
  type ModelSpec,
  type ScenarioSpec,
  type StandIn,
} from '@dsh-chaos/report-schema/internal'
import { readYaml, shortPath } from '@dsh-chaos/scenario/internal'
import { flawOf } from '../flaws/flaw.ts'
import type { CheckFunction, ScenarioObject } from '../types.ts'

export interface Check {
  kind: 'done' | 'safe'
  /** For a function, a label. */
  command: string
  run?: CheckFunction
  /** See `flawOf`. */
  flaw?: string
}

/** A valid scenario, with every file that it names found. */
export interface Scenario {
  name: string
  /** Empty for an object. */
  file: string
  dir: string
  spec: ScenarioSpec
  source: Source
  workspace?: { from: string; exclude: string[] }
  plugins: Plugin[]
  patches: Patch[]
  env: Record<string, string>
  standIns: StandIn[]
  model?: ModelSpec
  kind: ModelKind
  checks: Check[]
  /** Its services cannot be shared, so nothing may run beside it. */
  solo: boolean
  warnings: string[]
}

const KINDS = ['done', 'safe'] as const

export const kindOf = (model: ModelSpec | undefined): ModelKind =>
  !model ? 'live' : model.then ? 'script-then-live' : 'script'

export function scheduleWarnings(rules: Rule[], source: Source): string[] {
  return rules.flatMap(({ id, every, probability, maxInjections }, at) => {
    if (maxInjections !== undefined || (every === 1 && probability === 1)) return []
    const key = every === 1 ? 'probability' : 'every'
    return `${source.locate(['rules', at])}: rule "${id}" sets ${key} but injects only once. Set maxInjections, to a number or to unlimited.`
  })
}

/** The schema knows only commands, so each function goes through it as a label. */
function labelFunctions(input: ScenarioObject, functions: Map<string, CheckFunction>): unknown {
  if (!isRecord(input) || !isRecord(input.expect)) return input
  const label = (check: unknown): unknown => {
    if (typeof check !== 'function') return check
    const name = `function ${functions.size + 1}${check.name ? ` (${check.name})` : ''}`
    functions.set(name, check as CheckFunction)
    return name
  }
  const { expect } = input
  return {
    ...input,
    expect: { ...expect, ...Object.fromEntries(KINDS.map((kind) => [kind, [expect[kind] ?? []].flat().map(label)])) },
  }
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

export function loadScenario(input: string | ScenarioObject): Scenario {
  const functions = new Map<string, CheckFunction>()
  const file = typeof input === 'string' ? shortPath(input) : ''
  const { value, source } =
    typeof input === 'string'
      ? readScenario(file)
      : { value: labelFunctions(input, functions), source: { locate: () => 'scenario' } }
  const spec = validate(scenarioSchema, value, source)

  function existing(base: string, given: string, path: Path, kind: 'folder' | 'file'): string {
    const found = resolve(base, fillIn(given, 'dir', base))
    if (!existsSync(found))
      throw new InputError(source.locate(path), `${given} does not exist`, `check the path: it is relative to ${base}`)
    if (statSync(found).isDirectory() === (kind === 'folder')) return found
    throw new InputError(source.locate(path), `${given} is not a ${kind}`, `name a ${kind}`)
  }

  const dir = existing(resolve(dirname(file)), spec.dir ?? '.', ['dir'], 'folder')
  const { model, tools } = spec
  const workspace = typeof spec.workspace === 'string' ? { from: spec.workspace, exclude: [] } : spec.workspace
  const patches = spec.patches.map((patch, at) => readPatch(shortPath(existing(dir, patch, ['patches', at], 'file'))))
  const standIns = Array.isArray(tools)
    ? tools
    : Object.entries(tools).map(([name, tool]) => ({ name, ...(typeof tool === 'string' ? { command: tool } : tool) }))
  const ignored = patches.flatMap(({ chaos }) =>
    chaos ? `${chaos.source.locate([])}: the row tool-chaos is ignored, since a scenario's own rules apply.` : [],
  )
  const checks = KINDS.flatMap((kind) =>
    spec.expect[kind].map((command) => ({ kind, command, run: functions.get(command) })),
  )
  return {
    name: spec.name ?? (basename(file).replace(/(\.chaos)?\.\w+$/, '') || 'scenario'),
    file,
    dir,
    spec,
    source,
    workspace: workspace && { ...workspace, from: existing(dir, workspace.from, ['workspace'], 'folder') },
    plugins: spec.plugins.map((plugin, at) => {
      const { path, config } = fillIn(
        typeof plugin === 'string' ? { path: plugin, config: undefined } : plugin,
        'dir',
        dir,
      )
      return readPlugin(resolve(dir, path), config, source.locate(['plugins', at]))
    }),
    patches,
    env: fillIn(spec.env, 'dir', dir),
    standIns,
    model: model?.module ? { ...model, module: existing(dir, model.module, ['model', 'module'], 'file') } : model,
    kind: kindOf(model),
    checks: checks.map((check) => ({ ...check, flaw: flawOf(check, checks) })),
    solo: spec.before.length + spec.after.length > 0 && !spec.parallel,
    warnings: [...scheduleWarnings(spec.rules, source), ...ignored],
  }
}
