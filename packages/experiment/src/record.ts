import { InputError, mapStrings } from '@dsh-chaos/core/internal'
import { evidenceProblems, failedExpectations } from '@dsh-chaos/judge/internal'
import type { Finding, Usage } from '@dsh-chaos/report-schema/internal'
import { readYaml, writeYaml, type Scenario } from '@dsh-chaos/scenario/internal'
import { ServiceError } from '@dsh-chaos/sandbox/internal'
import { backendFor, readScenarios } from './backends.ts'
import { withContext } from './context.ts'
import { observe } from './trial/observe.ts'
import { prepareScenario } from './trial/prepare.ts'
import type { Options } from './types.ts'

const HEADER = `# Recorded from a live model. It holds that run's commands and data: read it before you run it or share it.
# Its paths are relative to the folder of the scenario that it came from.
`

export interface Recorded {
  /** The text of the scripted scenario. There is none if the run gave no usable record. */
  scenario?: string
  /** What was wrong with the run. */
  findings: Finding[]
  usage: Usage
}

function liveScenario(file: string, options: Options): Scenario {
  const [scenario, another] = readScenarios(file, options)
  const where = scenario!.source.locate(['agent'])
  if (another)
    throw new InputError(where, 'a recording is of one agent, and this names several', 'choose one with --agent')
  if (scenario!.kind === 'script')
    throw new InputError(
      scenario!.source.locate(['model']),
      'the model is already a script',
      'remove `model`, to record the live one',
    )
  const live: Scenario = { ...scenario!, model: undefined, kind: 'live', spec: { ...scenario!.spec, model: undefined } }
  backendFor(live).validate(live)
  return live
}

/** Runs a scenario once, with its live model and no fault, and writes what the model did as a script. */
export async function recordScenario(file: string, options: Options): Promise<Recorded> {
  const scenario = liveScenario(file, options)
  const written = readYaml(file, { allowsJs: () => true }).value as object
  return withContext('record', options, async (context) => {
    const prepared = await prepareScenario(context, scenario)
    const { runner, criteria, seed, mask } = prepared
    const result = (findings: Finding[], text?: string): Recorded => ({
      scenario: text,
      findings: findings.map(({ code, message }) => ({ code, message: mask(message) })),
      usage: prepared.usage,
    })
    if (runner.problem) return result([runner.problem])
    try {
      const seen = await observe(prepared, { mode: 'baseline', rules: [], seed }, { keep: false })
      const [problems, unmet] = [evidenceProblems(criteria, seen), failedExpectations(criteria, seen)]
      const steps = problems.length === 0 ? await runner.replay?.(seen.scratch, { verbatim: false }) : undefined
      if (!steps?.some(({ call, calls, say }) => call ?? calls ?? say))
        return result(problems.length > 0 ? problems : unmet)
      const agent = 'agent' in written || options.agents ? scenario.spec.agent : undefined
      const model = { script: mapStrings(steps, mask) }
      return result(unmet, HEADER + writeYaml({ ...written, agent, provider: undefined, repeat: undefined, model }))
    } catch (error) {
      if (error instanceof ServiceError) return result([{ code: 'check-broken', message: error.message }])
      throw error
    }
  })
}
