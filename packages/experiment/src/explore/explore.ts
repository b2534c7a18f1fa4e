import { join } from 'node:path'
import { count, InputError } from '@dsh-chaos/core/internal'
import type { ExploreReport, Finding } from '@dsh-chaos/report-schema/internal'
import { VERSION } from '../history/run-report.ts'
import { allDone, assertInteger, withJob } from '../job.ts'
import { judgeBaseline, unusable } from '../judge/baseline.ts'
import { finding } from '../judge/expectations.ts'
import { referenceOf, type Reference } from '../judge/reference.ts'
import { openLab, type Lab, type Plan } from '../lab/lab.ts'
import { observe } from '../lab/observe.ts'
import { publicFindings, publicHistory } from '../lab/publish.ts'
import { ServiceError } from '../lab/services.ts'
import { saveReport, type Saved } from '../output/save.ts'
import { loadScenario, type Scenario } from '../scenario/load.ts'
import { noteReference, stageFindings } from '../suite/controls.ts'
import { repeatCommand } from '../suite/scenario.ts'
import type { ExploreOptions, ScenarioObject, Sharded } from '../types.ts'
import { createLedger } from './ledger.ts'
import { selectMoves } from './moves.ts'
import { extend, knownFailures, type Identify } from './plan.ts'
import { found, type Found } from './report.ts'
import { search, type Search } from './search.ts'
import { withVerdict } from './summary.ts'
import { WarmDiffers } from './warm-worker.ts'

export const DEFAULT_MAX_TRIALS = 5000

type Result = Found & Pick<ExploreReport, 'hosts' | 'baseline'>

const nothing = (findings: Finding[]): Result => ({
  complete: false,
  hosts: 'cold',
  failures: [],
  findings,
  leftOut: [],
  skippedMs: 0,
  coverage: { actions: [], calls: [] },
  results: [],
  attempts: [],
})

const hasServices = ({ spec }: Scenario): boolean => spec.before.length + spec.after.length > 0

function whyCold(scenario: Scenario, { baseline }: Reference): string | undefined {
  if (scenario.kind !== 'script')
    return 'A live model does not repeat itself, so a warm host could not be checked against a cold one.'
  if (hasServices(scenario)) return 'The scenario starts services afresh for each run.'
  const { survivors, stopped } = baseline.recording
  return survivors.length > 0 || stopped ? 'Even the baseline leaves something running.' : undefined
}

function costNotice(setting: Search): string {
  const { lab, root, moves, identify, depth, maxTrials } = setting
  const trials = Math.min([...extend([root], moves, knownFailures(identify))].length, maxTrials)
  const each = root.attempts.filter(({ target }) => target === 'model').length + 1
  const deeper = depth > 1 ? ', and many more at the next depth' : ''
  const limit = `It stops at the budget of ${lab.job.budget.calls} (--model-budget).`
  return `This search calls a real model: ${count(trials, 'trial')} may cost about ${trials * each} model calls${deeper}. ${limit}`
}

async function searchAll(setting: Search, cold: boolean): Promise<Result> {
  const { lab, reference } = setting
  let reason = cold ? undefined : whyCold(lab.scenario, reference)
  if (!cold && !reason) {
    try {
      const ledger = createLedger(lab)
      return { ...found(setting, ledger, await search(setting, ledger, true)), hosts: 'warm' }
    } catch (error) {
      if (!(error instanceof WarmDiffers)) throw error
      reason = error.message
    }
  }
  if (reason) lab.note(`Every trial runs in a cold host. ${reason}`)
  const ledger = createLedger(lab)
  return { ...found(setting, ledger, await search(setting, ledger, false)), hosts: 'cold' }
}

async function exploreIn(lab: Lab, options: ExploreOptions & Sharded): Promise<Result> {
  const { scenario, job, seed } = lab
  if (stageFindings(lab).length > 0) return nothing(stageFindings(lab))
  if (scenario.kind === 'live')
    job.options.onNotice?.(
      `The baseline calls a real model. The budget is ${count(job.budget.calls, 'model call')} in all.`,
    )
  const lanes = scenario.solo ? 1 : job.workers
  const clean: Plan = { mode: 'baseline', rules: [], seed, reportOrder: true }
  // Twice, to learn which files and calls differ by themselves. A live model's second run would teach nothing.
  const controls = await allDone(
    Array.from({ length: scenario.kind === 'live' ? 1 : Math.min(lanes, 2) }, () => observe(lab, clean)),
  )
  const first = controls[0]!
  if (scenario.kind !== 'live' && lanes === 1 && unusable(scenario, first).length === 0)
    controls.push(await observe(lab, clean))
  const again = controls.at(-1)!
  const reference = referenceOf(scenario, first, again, lab.isIgnored)
  const baseline = publicHistory(lab, first)
  const problems = [judgeBaseline(scenario, first), judgeBaseline(scenario, again), reference.noOracle].find(
    ({ length }) => length > 0,
  )
  if (problems) return { ...nothing(problems), baseline }
  noteReference(lab, reference)

  const { attempts, callers } = first.trace
  const stable = attempts.every(({ fingerprint }) =>
    again.trace.attempts.some((other) => other.fingerprint === fingerprint),
  )
  const identify: Identify = ({ move, attempt }) =>
    `${move.name} ${attempt.tool} ${stable ? attempt.fingerprint : attempt.call}`
  const { moves, leftOut, chosen } = selectMoves(scenario, options.actions, attempts)
  const { depth = 1, maxTrials = DEFAULT_MAX_TRIALS, shard } = options
  const skipWaits = !options.realTime && scenario.kind === 'script' && !hasServices(scenario)
  const setting = {
    lab,
    reference,
    root: { faults: [], attempts, callers },
    moves,
    identify,
    strict: chosen,
    skipWaits,
    depth,
    maxTrials,
    shard,
    lanes,
  }
  if (scenario.kind !== 'script') lab.note(costNotice(setting))
  const result = await searchAll(setting, options.cold ?? false)
  return { ...result, baseline, leftOut: [...leftOut, ...result.leftOut] }
}

export async function exploreScenario(
  input: string | ScenarioObject,
  options: ExploreOptions & Sharded = {},
): Promise<Saved<ExploreReport>> {
  assertInteger('depth', options.depth, 1, 10)
  assertInteger('max trials', options.maxTrials, 1)
  const loaded = loadScenario(input)
  if (loaded.model?.faulted)
    throw new InputError(
      loaded.source.locate(['model', 'faulted']),
      'a saved failure cannot be explored',
      'remove `faulted`',
    )
  selectMoves(loaded, options.actions)
  const { recovery = 'optional' } = loaded.spec.expect
  // A `min` counts on the scenario's own rules, which a search does not apply.
  const most = <T extends object>(range: T): T => ({ ...range, min: undefined })
  const { calls, modelCalls } = loaded.spec.expect
  const expect = {
    ...loaded.spec.expect,
    recovery,
    calls: Object.fromEntries(Object.entries(calls).map(([tool, range]) => [tool, most(range)])),
    modelCalls: modelCalls && most(modelCalls),
  }
  const scenario = { ...loaded, spec: { ...loaded.spec, expect } }
  return withJob('explore', options, async (job) => {
    const began = performance.now()
    const lab = await openLab(job, scenario)
    if (scenario.spec.rules.length > 0) lab.note("The scenario's own rules are not applied: a search makes its own.")
    if ([...Object.values(calls), modelCalls].some((range) => range?.min))
      lab.note('No `min` is checked: it counts on a particular fault.')
    const result = await exploreIn(lab, options).catch((error: unknown) => {
      if (job.signal.aborted)
        return nothing([finding('too-few-trials', 'The search was interrupted before its first trial.')])
      if (error instanceof ServiceError) return nothing([finding('check-broken', error.message)])
      throw error
    })
    const { depth, actions, seed, dsh, maxTrials } = options
    const report = withVerdict({
      schemaVersion: 1,
      kind: 'explore',
      version: VERSION,
      finishedAt: new Date().toISOString(),
      name: lab.mask(scenario.name),
      file: scenario.file,
      model: scenario.kind,
      depth: depth ?? 1,
      recovery,
      ...result,
      findings: publicFindings(lab, result.findings),
      shard: result.shard ?? (options.shard && { ...options.shard, plan: '' }),
      notes: [...lab.notes],
      usage: lab.usage,
      repeatCommand: repeatCommand('explore', scenario.file, {
        depth,
        actions: actions?.join(),
        'max-trials': maxTrials,
        seed,
        dsh,
      }),
      durationMs: Math.round(performance.now() - began),
    })
    return saveReport(report, join(job.output, job.id))
  })
}
