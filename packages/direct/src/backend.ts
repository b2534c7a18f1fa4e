import type { Backend, Runner } from '@dsh-chaos/backend/internal'
import { FAULT_VARIANTS, faultFor, faultTraits, InputError, isModel, isTool, type Rule } from '@dsh-chaos/core/internal'
import type { Step } from '@dsh-chaos/report-schema/internal'
import { hasServices, type Scenario } from '@dsh-chaos/scenario/internal'
import { mcpUnsupported, serverOf } from '@dsh-chaos/mcp-proxy/internal'
import { canTrace, NEEDS_TRACER } from '@dsh-chaos/sandbox/internal'
import type { Usual } from './pace.ts'
import { reuseServers } from './reuse.ts'
import { runDirect } from './run.ts'
import { openSession } from './session.ts'

function validate({ model, source, mcp, standIns, spec }: Scenario): void {
  if (!model || model.then) {
    const at = source.locate(model ? ['model', 'then'] : ['agent'])
    throw new InputError(
      at,
      '`direct` has no live model',
      'give it `model: {script: […]}` alone, or choose another agent',
    )
  }
  if (mcp.length + standIns.length === 0)
    throw new InputError(
      source.locate(['agent']),
      '`direct` has no tools of its own',
      'add a server under `mcp`, or `tools`',
    )
  if (spec.expect.modelCalls) {
    throw new InputError(source.locate(['expect', 'modelCalls']), '`direct` makes no model calls to count', 'remove it')
  }
}

function unsupported(scenario: Scenario, fault: Rule, isolated: boolean): string | undefined {
  if (fault.real && (!isolated || hasServices(scenario) || scenario.checks.some(({ call }) => call)))
    return 'A disk that is really full needs the sandbox, and no services or checks that are functions. Leave out `real`.'
  if (isModel(fault)) return 'The model of `direct` is the script, which takes no fault. Choose an agent.'
  if (['crash', 'terminate'].includes(faultFor(fault)?.needs ?? ''))
    return '`direct` has no agent to kill and resume. To kill a server, use `disconnect`.'
  if (fault.action === 'stop') return '`direct` has no user to press Stop. To cancel a call, use `abort`.'
  if (faultTraits(fault).isBeside && !(fault.action === 'overlap' && isTool(fault)))
    return '`direct` has no sessions or messages. Use `overlap` on a tool.'
  if (faultTraits(fault).onlyWith && !canTrace()) return `${fault.action} ${NEEDS_TRACER}.`
  if (fault.action === 'overlap' && scenario.model?.module)
    return 'The next call of a model module is not known in time. Write a `script`.'
  if (isTool(fault) && fault.exitCode !== undefined)
    return '`direct` has no shell whose exit code could change. Leave out `exitCode`.'
  return mcpUnsupported(scenario, fault)
}

const handlesErrors = (steps: Step[]): boolean => steps.some(({ onError }) => typeof onError === 'object')

/** With no retry, no fallback and no check, a fault on the way to a tool tests nothing. */
const testsOnlyTools = ({ model, checks, spec: { expect } }: Scenario): boolean =>
  !!model?.script &&
  !handlesErrors(model.script) &&
  checks.length + expect.once.length === 0 &&
  expect.recovery !== 'required'

function leftOut(scenario: Scenario, { tool }: Rule, name: string, usual: string | undefined): string | undefined {
  const isUnderTest = serverOf(scenario, tool) !== undefined || scenario.spec.expect.state !== undefined
  if (name === 'overlap:pairs' && (scenario.checks.length > 0 || scenario.spec.expect.once.length > 0))
    return 'it repeats and reorders calls, which the checks of this scenario do not expect'
  if (FAULT_VARIANTS.some((variant) => variant.name === name && variant.testsTool))
    return isUnderTest ? undefined : 'it tests the tool itself, and this is a stand-in'
  if (isUnderTest && testsOnlyTools(scenario))
    return 'it tests the caller, and this script has no retry, fallback or check'
  if (name === 'hang' && serverOf(scenario, tool)) return 'a script has no timeout for an MCP call'
  if (name === 'flood') return 'a script has no context to fill'
  return usual ?? (/:(timeout|exit)$/.test(name) ? 'a script cannot tell one error from another' : undefined)
}

/** No agent: the script itself is played against the servers and the stand-ins. */
export const direct: Backend = {
  validate,
  async prepare(scenario, context): Promise<Runner> {
    const usual = new Map<string, Usual>()
    return {
      agent: { name: 'direct' },
      run: (trial) => runDirect(scenario, context, trial, usual),
      reuse: (observer) => reuseServers(scenario, context, observer, usual),
      openTools: (trial, options) => openSession(scenario, context, trial, options),
      unsupported: (fault) => unsupported(scenario, fault, context.isolated),
      leftOut: (...fault) => leftOut(scenario, ...fault),
    }
  },
}
