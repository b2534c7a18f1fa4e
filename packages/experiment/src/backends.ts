// The one file that knows which back ends there are.
import type { Backend } from '@dsh-chaos/backend/internal'
import { InputError } from '@dsh-chaos/core/internal'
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

function validateAuto({ model, agent, mcp, allow, http, kind, turns, source }: Scenario): void {
  const standIn = http.find(({ replies }) => replies === 'auto')
  if (standIn && kind !== 'script')
    throw new InputError(
      source.locate(['http', standIn.name, 'replies']),
      '`auto` takes many runs, too many for a live model',
      'write a script, or fixed replies',
    )
  if (!model?.isAuto) return
  const where = source.locate(['model'])
  if (turns.length !== 1)
    throw new InputError(where, '`auto` needs one `task`, and no list', 'keep one, or write a script')
  if (agent.name === 'direct' && mcp.length !== 1)
    throw new InputError(where, 'on `direct`, `auto` needs one server under `mcp`', 'write a script')
  if (allow.network.length + allow.write.length > 0)
    throw new InputError(
      where,
      '`auto` calls every tool, destructive ones too, and `allow` would make that real',
      'remove `allow`, or write a script',
    )
}

/** Reads a scenario, once for each of its agents, with all that can be checked before a run. */
export function readScenarios(input: string | ScenarioObject, options?: Pick<Options, 'agents'>): Scenario[] {
  const scenarios = loadScenarios(input, options)
  for (const scenario of scenarios) {
    validateAuto(scenario)
    backendFor(scenario).validate(scenario)
    for (const key of ['state', 'readBack'] as const)
      if (scenario.spec.expect[key] !== undefined && scenario.agent.name !== 'direct')
        scenario.warnings.push(`${scenario.source.locate(['expect', key])}: \`${key}\` is compared only on \`direct\`.`)
  }
  return scenarios
}
