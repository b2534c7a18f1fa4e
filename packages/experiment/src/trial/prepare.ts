import type { Runner } from '@dsh-chaos/backend/internal'
import { cut } from '@dsh-chaos/core/internal'
import { noUsage, type Criteria } from '@dsh-chaos/judge/internal'
import type { Mode, Usage } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { canFindProcesses, dotenvFiles, knownSecrets, masker, type Template } from '@dsh-chaos/sandbox/internal'
import { backendFor } from '../backends.ts'
import type { RunContext } from '../context.ts'
import { copiesOf, type Copies } from './workspaces.ts'

const MAX_NOTE = 2000

/** A scenario made ready to be run any number of times. */
export interface PreparedScenario {
  context: RunContext
  scenario: Scenario
  criteria: Criteria
  runner: Runner
  copies: Copies
  seed: string
  mask(text: string): string
  /** Says it once, and keeps it for the report. */
  note(message: string): void
  notes: Set<string>
  /** Of all its runs so far. */
  usage: Usage
  /** Of the run that ended last. */
  lastMode?: Mode
  /** It cannot use a shared agent, or one has given cause for doubt. */
  staysCold?: boolean
}

function criteriaOf({ spec, kind }: Scenario): Criteria {
  return { expect: spec.expect, timeoutMs: spec.timeout, model: kind, script: spec.model?.script }
}

function secretsOf({ env, dir, mcp }: Scenario, template: Template): string[] {
  const ofServers = mcp.flatMap((server) => knownSecrets('env' in server ? server.env : server.headers, []))
  return [...knownSecrets(env, [...dotenvFiles(dir), ...template.dotenvFiles]), ...ofServers]
}

export async function prepareScenario(context: RunContext, scenario: Scenario): Promise<PreparedScenario> {
  const copies = await copiesOf(context, scenario.workspace)
  const { template } = copies
  const runner = await backendFor(scenario).prepare(scenario, context)
  const mask = masker([...secretsOf(scenario, template), ...(runner.secrets ?? [])])
  const notes = new Set<string>()
  function note(message: string): void {
    const text = cut(mask(message), MAX_NOTE)
    if (!notes.has(text)) context.options.onNotice?.(text)
    notes.add(text)
  }
  for (const message of [...scenario.warnings, ...(runner.notes ?? []), ...template.notes]) note(message)
  if (!canFindProcesses) note('This system has no /proc, so processes that outlive a run cannot be found.')
  return {
    context,
    scenario,
    criteria: criteriaOf(scenario),
    runner,
    copies,
    seed: context.options.seed ?? scenario.spec.seed,
    mask,
    note,
    notes,
    usage: noUsage(),
  }
}
