import { InputError, mapStrings, stringify } from '@dsh-chaos/core/internal'
import { evidenceProblems, failedExpectations, finding } from '@dsh-chaos/judge/internal'
import type { Finding, FixedReply, Observation, Step, Usage } from '@dsh-chaos/report-schema/internal'
import { ServiceError } from '@dsh-chaos/sandbox/internal'
import { addressOf, readYaml, writeYaml, type Scenario } from '@dsh-chaos/scenario/internal'
import { maskData, type Mask } from '@dsh-chaos/secrets/internal'
import { backendFor, readScenarios } from './backends.ts'
import { withContext } from './context.ts'
import { keepReplies } from './interceptors.ts'
import { needsWorkingOut, workOut } from './learn/work-out.ts'
import { observe } from './trial/observe.ts'
import { prepareScenario } from './trial/prepare.ts'
import type { Options } from './types.ts'

const HEADER = `# Recorded from a run with no fault. It holds that run's commands and data: read it before you run it or share it.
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
  if (needsWorkingOut(scenario!)) return scenario!
  if (scenario!.kind === 'script' && scenario!.http.some(({ to, isMcp }) => to && !isMcp)) return scenario!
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

/** A model tries a failed call again. A script that never did would pass a tool that is not safe to repeat. */
const withRetry = (step: Step): Step =>
  (step.call ?? step.calls) && !step.onError && !step.fails ? { ...step, onError: { retry: 1 } } : step

/** The `http` and `allow` of a scenario in which these replies stand in for their services. */
function withReplies(
  { http, written, checks }: Scenario,
  replies: Map<string, FixedReply[]>,
  seen: Observation,
  mask: Mask,
): object {
  // Checks may look at the files that a service writes.
  const keepsState = (name: string): boolean =>
    checks.length > 0 &&
    seen.record.services!.some((one) => one.name === name && Object.values(one.wrote).flat().length > 0)
  const replaced = http.filter(({ name, to }) => to && replies.has(name) && !keepsState(name))
  if (replaced.length === 0) return {}
  const entries = replaced.map(({ name, url, to, repeatable }) => {
    // `{{http.NAME}}` keeps the path of the service's address.
    const needsUrl = new URL(to!).pathname !== '/'
    const address = url ?? (needsUrl ? to : undefined)
    return [name, { url: address && mask(address), replies: maskData(replies.get(name), mask), repeatable }]
  })
  const reached = replaced.flatMap(({ to }) => [addressOf(to!), new URL(to!).hostname])
  const { network } = written.allow
  const allow = {
    ...written.allow,
    network: network === 'all' ? network : network.filter((one) => !reached.includes(one)),
  }
  const allowed = Object.entries(allow).filter(([, values]) => values.length > 0)
  return {
    http: { ...mapStrings(written.http, mask), ...Object.fromEntries(entries) },
    allow: allowed.length > 0 ? Object.fromEntries(allowed) : undefined,
  }
}

/** The keys that working it out has added to or changed. */
function workedOut({ written: before }: Scenario, { written: after }: Scenario, typed: { expect?: object }): object {
  const changed = (['env', 'services', 'http', 'files'] as const).filter(
    (key) => stringify(after[key]) !== stringify(before[key]),
  )
  const { readBack } = after.expect
  return {
    ...Object.fromEntries(changed.map((key) => [key, after[key]])),
    ...(readBack !== before.expect.readBack && { expect: { ...typed.expect, readBack } }),
  }
}

/** Runs a scenario once with no fault, and writes what its live model did as a script, and what its services said as replies. */
export async function recordScenario(file: string, options: Options): Promise<Recorded> {
  const given = liveScenario(file, options)
  const written = readYaml(file, { allowsJs: () => true }).value as object
  return withContext('record', options, async (context) => {
    const scenario = await workOut(context, given)
    const replies = new Map<string, FixedReply[]>()
    const prepared = await prepareScenario(context, scenario, { onReply: keepReplies(replies) })
    const { runner, criteria, seed, mask } = prepared
    const result = (findings: Finding[], text?: string): Recorded => ({
      scenario: text,
      findings: findings.map(({ code, message, fix }) => ({
        code,
        message: mask(message),
        ...(fix && { fix: mask(fix) }),
      })),
      usage: prepared.usage,
    })
    if (runner.problem) return result([runner.problem])
    try {
      const seen = await observe(prepared, { mode: 'baseline', rules: [], seed }, { keep: false })
      const problems = evidenceProblems(criteria, seen)
      const unmet = failedExpectations(criteria, seen)
      const steps =
        problems.length === 0 && scenario.kind !== 'script'
          ? await runner.replay?.(seen.scratch, { verbatim: false })
          : undefined
      const isScripted = scenario.kind === 'script' && problems.length === 0
      if (!isScripted && !steps?.some(({ call, calls, say }) => call ?? calls ?? say))
        return result(problems.length > 0 ? problems : unmet)
      const agent = 'agent' in written || options.agents ? scenario.spec.agent : undefined
      const { model: own } = scenario.written
      const script = steps ? maskData(steps, mask) : own!.script
      const model = script ? { script: given.model?.isAuto ? script : script.map(withRetry), giveUp: own?.giveUp } : own
      const services = withReplies(scenario, replies, seen, mask)
      return result(
        unmet,
        HEADER +
          writeYaml({
            ...written,
            ...workedOut(given, scenario, written),
            agent,
            provider: undefined,
            repeat: undefined,
            ...services,
            model,
          }),
      )
    } catch (error) {
      if (error instanceof ServiceError) return result([finding('check-broken', error.problem)])
      throw error
    }
  })
}
