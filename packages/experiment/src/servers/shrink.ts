// Cuts the script of a server's failure down to the calls that it needs. Each shorter one is run, and must fail alike.
import { usesResultOf } from '@dsh-chaos/backend/internal'
import { faultFor, isRead, type Rule } from '@dsh-chaos/core/internal'
import { createReference, dataFiles, judgeBaseline, judgeTrial } from '@dsh-chaos/judge/internal'
import type { Step } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { mapSettled } from '../concurrent.ts'
import type { Shrunk } from '../explore/reproducer.ts'
import type { Search } from '../explore/search.ts'
import type { TrialLog } from '../explore/trial-log.ts'
import { planAskAgain } from '../trial/ask-again.ts'
import { observe } from '../trial/observe.ts'
import { prepareScenario } from '../trial/prepare.ts'
import { callSteps, changesState } from './steps.ts'

const RACE_TRIES = 4

/** The steps of `kept`, with those whose results they use. */
function withSources(kept: Step[], script: Step[]): Step[] {
  const all = new Set(kept)
  for (const step of all)
    for (const source of script.slice(0, script.indexOf(step))) if (usesResultOf(source, step.args)) all.add(source)
  return script.filter((step) => all.has(step))
}

/** The fewest of a script's steps, with those that are `faulted`, that still `fail`. No one of them can be left out. */
export async function fewestSteps(
  script: Step[],
  faulted: Step[],
  fails: (steps: Step[]) => Promise<boolean>,
): Promise<Step[]> {
  let best = script
  const tried = new Set([script.map((_, at) => at).join()])
  async function attempt(kept: Step[]): Promise<void> {
    const steps = withSources([...kept, ...faulted], script)
    const key = steps.map((step) => script.indexOf(step)).join()
    if (tried.has(key) || steps.length >= best.length) return
    tried.add(key)
    if (await fails(steps)) best = steps
  }
  await attempt([])
  await attempt(script.slice(0, script.indexOf(faulted.at(-1)!)))
  for (let size = Math.ceil(best.length / 2); ; size = Math.ceil(size / 2)) {
    const before = best
    for (let end = before.length; end > 0; end -= size) {
      const dropped = before.slice(Math.max(end - size, 0), end)
      await attempt(best.filter((step) => !dropped.includes(step)))
    }
    if (size === 1 && best === before) return best
  }
}

/** A check would miss the work that is left out, and any other step may make a number of calls. */
function plainCalls({ model, checks, turns, mcp, spec }: Scenario): Step[] | undefined {
  const calls = model?.script?.filter(({ call, calls }) => call ?? calls)
  const isPlain = calls?.every(({ call, onError }) => call && typeof onError !== 'object')
  return isPlain && mcp.length > 0 && checks.length + spec.expect.once.length === 0 && turns.length === 1
    ? calls
    : undefined
}

/** By cause. */
export async function shrinkFailures(
  { prepared, reference, lanes }: Search,
  log: TrialLog,
): Promise<Map<string, Shrunk>> {
  const { context, scenario, seed } = prepared
  const script = reference.isDirect && plainCalls(scenario)
  const shrunk = new Map<string, Shrunk>()
  if (!script) return shrunk
  const failures = [...log.confirmed].filter(([, { row }]) =>
    row.trial.faults.every(({ variant }, at) => at === 0 && variant.testsTool),
  )

  async function failsAlike({ script, rule }: Shrunk, code: string, tries: number): Promise<boolean> {
    const model = { script }
    const own = await prepareScenario(context, { ...scenario, model, spec: { ...scenario.spec, model }, warnings: [] })
    const run = (rules: Rule[], at = 0): ReturnType<typeof observe> =>
      observe(
        own,
        {
          mode: rules.length > 0 ? 'experiment' : 'baseline',
          rules,
          seed: `${seed}/${at}`,
          askAgain: code === 'stays-broken' ? planAskAgain(own, rules) : undefined,
        },
        { keep: false },
      )
    const baseline = await run([])
    if (judgeBaseline(own.criteria, baseline).length > 0) return false
    const against = createReference(own.criteria, baseline, await run([]))
    own.dataFiles = dataFiles(against)
    // With no call that is meant to write, it could not pass once the bug is fixed.
    const writes = callSteps(against).filter(changesState)
    if (writes.every(({ calls }) => isRead(calls[0]!))) return false
    for (let at = 1; at <= tries && against.noOracle.length === 0; at++)
      if (judgeTrial(await run([rule], at), against).findings[0]?.code === code) return true
    return false
  }

  await mapSettled(failures, lanes, async ([cause, { row, seen }]) => {
    const [rule] = seen.trial.rules as [Rule]
    const own = script.filter(({ call }) => call === rule.tool)[rule.afterMatches]!
    const overlaps = faultFor(rule)?.needs === 'overlap'
    const partner = overlaps ? script[script.indexOf(own) + (rule.ahead ?? 1)]! : own
    function aimed(steps: Step[]): Shrunk {
      const at = steps.indexOf(own)
      const afterMatches = steps.slice(0, at).filter(({ call }) => call === rule.tool).length
      const ahead = steps.indexOf(partner) - at
      return {
        script: steps,
        rule: { ...rule, afterMatches, ahead: overlaps && ahead !== 1 ? ahead : undefined },
      }
    }
    const tries = row.result.tries && rule.atWrite === undefined ? RACE_TRIES : 1
    const fails = (steps: Step[]): Promise<boolean> => failsAlike(aimed(steps), row.result.findings[0]!.code, tries)
    shrunk.set(cause, aimed(await fewestSteps(script, [own, partner], fails)))
  }).catch((error: unknown) => {
    if (!context.signal.aborted) throw error
  })
  return shrunk
}
