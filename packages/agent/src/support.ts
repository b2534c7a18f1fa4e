// Which faults an agent can take from outside, and which of them a search tries unasked.
import { NO_NEXT_MESSAGE } from '@dsh-chaos/backend/internal'
import { FAULT_VARIANTS, faultFor, faultTraits, isTool, type Rule } from '@dsh-chaos/core/internal'
import { callsIn, type Finding } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { canTrace, NEEDS_TRACER } from '@dsh-chaos/sandbox/internal'
import { mcpUnsupported, serverOf } from '@dsh-chaos/mcp-proxy/internal'
import { providerKey } from './environment.ts'
import { SHELL } from './toolbox.ts'
import { INTERRUPTS, ON_STORAGE, OWN_TOOL_ADVICE } from './tools.ts'

const REWRITES = FAULT_VARIANTS.flatMap(({ name, action, target, changesOnlyResult }) =>
  isTool({ target }) && changesOnlyResult && name === action ? name : [],
)
const NOT_ON_SHELL = ['abort', 'disconnect', 'expire', 'partial-commit']
/** A field or a header with a fixed value. This guess only chooses what a search tries unasked. */
const MESSAGE_ID =
  /\b((event|message|msg|request|delivery|update|webhook)[-_]?id|idempotency[-_]?key|x-\w+-delivery)\b[\\"']*[:=][\\"' ]*\w/i
const ADD_RESUME = 'Give the agent a `resume`: the command that continues its stored session.'

export const canResume = ({ agent }: Scenario): boolean => agent.name !== 'command' || agent.resume !== undefined

export function reachOf({ agent, standIns, mcp }: Scenario, tool: string): 'proxy' | 'shell' | 'inside' {
  if (standIns.some(({ name }) => name === tool) || serverOf({ mcp }, tool)) return 'proxy'
  return tool === SHELL && agent.name !== 'command' ? 'shell' : 'inside'
}

const isNeverCalled = ({ kind, model }: Scenario, tool: string): boolean =>
  kind === 'script' &&
  !model?.module &&
  ![...callsIn(model?.script), ...callsIn(model?.faulted)].some(({ call }) => call === tool)

export function whyUnsupported(scenario: Scenario, fault: Rule): string | undefined {
  const { action, tool, scope } = fault
  const needs = faultFor(fault)?.needs
  const isServer = 'serve' in scenario.agent && !!scenario.agent.serve
  if (fault.ahead !== undefined) return '`ahead` works only on `direct`. Remove it.'
  if (action === 'abandon') return 'An agent ends its own servers. Use `agent: direct`.'
  if (needs === 'crash' && !canResume(scenario)) return `A killed agent cannot be resumed. ${ADD_RESUME}`
  if ((action === 'interject' || action === 'redeliver') && !isServer)
    return 'Only an agent that is a server can get a message during a turn.'
  if (action === 'interject' && scenario.turns.length === 1) return NO_NEXT_MESSAGE
  if ((needs === 'fillOwnDisk' || faultTraits(fault).onlyWith) && !canTrace()) return `${action} ${NEEDS_TRACER}.`
  if (scope === 'nested') return 'Only DSH shows which calls are nested. Remove `scope`.'
  // A glob is asked about again, for each tool that it hits.
  if (tool === undefined || /[*?]/.test(tool)) return undefined
  const reach = reachOf(scenario, tool)
  if (reach === 'proxy') return mcpUnsupported(scenario, fault)
  if (reach === 'shell')
    return NOT_ON_SHELL.includes(action)
      ? `${action} cannot be injected into the agent's shell. Put the command under \`tools\`.`
      : undefined
  // Most likely a misspelt name, which the preview points out.
  if (isNeverCalled(scenario, tool)) return undefined
  if (fault.exitCode !== undefined)
    return `${tool} runs inside the agent, where no exit code can be injected. Remove \`exitCode\`.`
  if (faultTraits(fault).isBeside || action === 'terminate')
    return `${tool} runs inside the agent, where it cannot be held. Aim at the model.`
  if (REWRITES.includes(action) || ON_STORAGE.includes(action) || (INTERRUPTS.includes(action) && fault.at !== 'start'))
    return undefined
  if (action === 'crash')
    return `${tool} runs inside the agent, so no kill is sure to come before its work. Remove \`at\`.`
  return `${tool} runs inside the agent, where only its result can be changed. ${OWN_TOOL_ADVICE}, fault its requests under \`http\`, or use one of: ${[...REWRITES, ...INTERRUPTS].join(', ')}.`
}

export function whyLeftOut(
  { agent }: Scenario,
  { action, target }: Rule,
  name: string,
  usual: string | undefined,
): string | undefined {
  if (usual) return usual
  if (action === 'stop' && 'serve' in agent && agent.serve) return 'a server may go on by design when its user leaves'
  if (action === 'redeliver' && 'command' in agent && !MESSAGE_ID.test(agent.command))
    return 'the message has no id by which to know it again'
  if (action === 'hang') return "most agents wait for minutes, longer than a scenario's timeout"
  if (action === 'abort') return 'it would race the work; error and lose-result stand for its two ends'
  if (action === 'disk-full' && isTool({ target })) return 'only the tool itself can survive a full disk'
  if (name.startsWith('corrupt:')) return 'most agents store such a call as it came'
  if (isTool({ target }) && /^(deny|block|.*:(timeout|exit))$/.test(name))
    return 'from outside, it looks the same as error or lose-result'
  return undefined
}

/** Why no run of this scenario would show what it asks for. */
export function obstacleIn(scenario: Scenario): Finding | undefined {
  const { kind, spec } = scenario
  const name = spec.provider?.keyEnv
  if (kind === 'script' || !name || providerKey(scenario)) return undefined
  return {
    code: 'baseline-failed',
    message: `The live model has no API key. Export ${name}, or give a \`model.script\`.`,
  }
}
