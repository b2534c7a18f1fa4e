// The one file that knows which back ends there are.
import type { Backend } from '@dsh-chaos/backend/internal'
import { InputError } from '@dsh-chaos/core/internal'
import { dsh } from '@dsh-chaos/host/internal'
import { loadScenarios, type Scenario, type ScenarioObject } from '@dsh-chaos/scenario/internal'
import { direct } from '@dsh-chaos/wire/internal'
import type { Options } from './types.ts'

export { runWithPatch, type SingleRunOptions } from '@dsh-chaos/host/internal'

export function backendFor({ agent }: Scenario): Backend {
  if (agent.name === 'dsh') return dsh
  if (agent.name === 'direct') return direct
  throw new InputError('agent', `${agent.name} cannot be run`, 'use dsh')
}

/** Reads a scenario, once for each of its agents, with all that can be checked before a run. */
export function readScenarios(input: string | ScenarioObject, options?: Pick<Options, 'agents'>): Scenario[] {
  const scenarios = loadScenarios(input, options)
  for (const scenario of scenarios) backendFor(scenario).validate(scenario)
  return scenarios
}
