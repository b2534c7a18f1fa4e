import { InputError, list, stringify, validate, type Source } from '@dsh-chaos/core/internal'
import { AGENT_NAMES, type AgentSpec, type ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import * as z from 'zod'
import { existingPath } from './paths.ts'
import type { Agent } from './scenario.ts'

const nameOf = (agent: AgentSpec): string => (typeof agent === 'string' ? agent : (agent.preset ?? 'command'))

/** A key that no chosen agent reads would change nothing, and the scenario could pass without what it means to test. */
function refuseIdleKeys(spec: ScenarioSpec, names: string[], source: Source): void {
  const forDsh = {
    plugins: spec.plugins.length > 0,
    patches: spec.patches.length > 0,
    profile: spec.profile !== 'headless',
  }
  const [key] = Object.entries(forDsh).find(([, isSet]) => isSet) ?? []
  if (key && !names.includes('dsh')) {
    throw new InputError(
      source.locate([key]),
      `${key} is for DSH alone, and the agent is ${list(names)}`,
      'remove it, or run the scenario on `dsh`',
    )
  }
  if (spec.provider && names.every((name) => name === 'dsh' || name === 'direct')) {
    throw new InputError(
      source.locate(['provider']),
      `provider means nothing to ${list(names)}`,
      'remove it: DSH takes its live model from its profile, and `direct` has none',
    )
  }
}

/** The agents to run on. A name in `chosen` keeps the settings that the scenario gives that agent. */
export function chooseAgents(spec: ScenarioSpec, chosen: string[] | undefined, source: Source): AgentSpec[] {
  const own = [spec.agent].flat()
  const named = (name: string): AgentSpec[] => {
    const configured = own.filter((agent) => nameOf(agent) === name)
    return configured.length > 0 ? configured : [validate(z.enum(AGENT_NAMES), name, { locate: () => '--agent' })]
  }
  const agents = chosen?.length ? chosen.flatMap(named) : own
  refuseIdleKeys(spec, (agents.every((agent) => own.includes(agent)) ? own : agents).map(nameOf), source)
  return [...new Map(agents.map((agent) => [stringify(agent), agent])).values()]
}

export function resolveAgent(agent: AgentSpec, base: { dir: string; source: Source }): Agent {
  if (typeof agent === 'string') return { name: agent }
  const { preset, path, home, command, resume, serve, ready, toolError } = agent
  const [address] = (serve && /\b(localhost|127\.0\.0\.1):\d{2,5}\b/.exec(command!)) || []
  if (!preset)
    return {
      name: 'command',
      command: command!,
      resume,
      serve,
      ready: ready ?? (address && `http://${address}`),
      toolError,
    }
  return {
    name: preset,
    toolError,
    path: path?.includes('/') ? existingPath(base, path, ['agent', 'path'], 'file') : path,
    home: home && existingPath(base, home, ['agent', 'home'], 'folder'),
  }
}
