// The one file that knows which back ends there are.
import type { Backend } from '@dsh-chaos/backend/internal'
import { dsh } from '@dsh-chaos/dsh/internal'
import { loadScenarios, type Scenario, type ScenarioObject } from '@dsh-chaos/scenario/internal'
import { agentBackend } from '@dsh-chaos/agent/internal'
import { direct } from '@dsh-chaos/direct/internal'
import type { Options } from './types.ts'

export { runWithPatch, type SingleRunOptions } from '@dsh-chaos/dsh/internal'

export function backendFor({ agent }: Scenario): Backend {
  if (agent.name === 'dsh') return dsh
  if (agent.name === 'direct') return direct
  return agentBackend
}

/** Reads a scenario, once for each of its agents, with all that can be checked before a run. */
export function readScenarios(input: string | ScenarioObject, options?: Pick<Options, 'agents'>): Scenario[] {
  const scenarios = loadScenarios(input, options)
  for (const scenario of scenarios) {
    backendFor(scenario).validate(scenario)
    for (const key of ['state', 'readBack'] as const)
      if (scenario.spec.expect[key] !== undefined && scenario.agent.name !== 'direct')
        scenario.warnings.push(`${scenario.source.locate(['expect', key])}: \`${key}\` is compared only on \`direct\`.`)
  }
  return scenarios
}
