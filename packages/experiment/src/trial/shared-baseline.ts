import { stringify } from '@dsh-chaos/core/internal'
import { hasServices, type Scenario } from '@dsh-chaos/scenario/internal'
import type { RunContext } from '../context.ts'
import type { ReportedRun } from './observe.ts'
import type { PreparedScenario } from './prepare.ts'

const baselines = new WeakMap<RunContext, Map<string, Promise<ReportedRun>>>()

/** All that goes into a run with no fault. Undefined if two such runs could differ all the same. */
function inputsOf({ spec, dir, kind, checks, http }: Scenario): string | undefined {
  if (kind !== 'script' || hasServices({ spec, http }) || checks.some(({ call }) => call)) return undefined
  const ofFaults = [
    'name',
    'tags',
    'knownFailure',
    'rules',
    'seed',
    'wording',
    'allowGlobalWildcard',
    'repeat',
    'resume',
  ]
  const expect = { ...spec.expect, recovery: undefined, passRate: undefined }
  return stringify([dir, Object.entries({ ...spec, expect }).filter(([key]) => !ofFaults.includes(key))])
}

/** The baseline. Scenarios of one command that differ only in their faults share one. */
export function observeBaseline(
  { context, scenario }: PreparedScenario,
  run: () => Promise<ReportedRun>,
): Promise<ReportedRun> {
  const inputs = inputsOf(scenario)
  if (inputs === undefined) return run()
  const known = baselines.get(context) ?? baselines.set(context, new Map()).get(context)!
  return known.get(inputs) ?? known.set(inputs, run()).get(inputs)!
}
