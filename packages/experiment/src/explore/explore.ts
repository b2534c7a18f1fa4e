import { ReuseDiffers, type TrialRequest } from '@dsh-chaos/backend/internal'
import { count, InputError, isModel } from '@dsh-chaos/core/internal'
import {
  evidenceProblems,
  finding,
  judgeBaseline,
  createReference,
  stoppedFor,
  readTrace,
  withVerdict,
  type PlacedFinding,
  type Reference,
} from '@dsh-chaos/judge/internal'
import type { ExploreReport } from '@dsh-chaos/report-schema/internal'
import { hasServices, shortPath, type Scenario } from '@dsh-chaos/scenario/internal'
import { ServiceError } from '@dsh-chaos/sandbox/internal'
import { mapSettled } from '../concurrent.ts'
import { assertInteger, runsAlone, type RunContext } from '../context.ts'
import { workOut } from '../learn/work-out.ts'
import { publicFindings, publicHistory } from '../output/publish.ts'
import { searchCommand } from '../output/repeat-command.ts'
import { serverTools } from '../servers/tools.ts'
import { shrinkFailures } from '../servers/shrink.ts'
import { writingAttempts } from '../servers/tries.ts'
import { inShard } from '../suite/shard.ts'
import { whyNotAskedAgain } from '../trial/ask-again.ts'
import { noteReference } from '../trial/controls.ts'
import { observe, type ReportedRun } from '../trial/observe.ts'
import { prepareScenario, type PreparedScenario } from '../trial/prepare.ts'
import { noteRefusals, withRefusals } from '../trial/refusals.ts'
import { reuseInSearch } from '../trial/reuse.ts'
import type { ExploreOptions, Sharded, SuiteOptions } from '../types.ts'
import { VERSION } from '../version.ts'
import { withBlame } from './blame.ts'
import { readActions, selectVariants, toolsOutOfReach } from './selection.ts'
import { extend, knownFailures, type Identify } from './plan.ts'
import { buildExploreReport, type Found } from './report.ts'
import { reproducerWriter } from './reproducer.ts'
import { search, type Search } from './search.ts'
import { withStormLimits } from './storms.ts'
import { createTrialLog } from './trial-log.ts'

export const DEFAULT_MAX_TRIALS = 5000

type SearchOptions = ExploreOptions & Pick<SuiteOptions, 'shard' | 'against'>

type SearchResult = Found &
  Pick<
    ExploreReport,
    'hosts' | 'baseline' | 'warmUnreliable' | 'serverTools' | 'toolsOutOfReach' | 'noCompaction' | 'notAskedAgain'
  >

const nothing = (findings: PlacedFinding[]): SearchResult => ({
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

function whyCold(scenario: Scenario, { baseline }: Reference): string | undefined {
  if (scenario.kind !== 'script')
    return 'A live model does not repeat itself, so a reused process could not be checked against a fresh one.'
  if (hasServices(scenario)) return 'The scenario starts services afresh for each run.'
  return baseline.record.leaked.length > 0 || stoppedFor(baseline)
    ? 'Even the baseline leaves something running.'
    : undefined
}

function costNotice(setting: Search): string {
  const { prepared, root, selection, identify, depth, maxTrials } = setting
  const trials = Math.min([...extend([root], selection, knownFailures(identify))].length, maxTrials)
  const each = root.attempts.filter(isModel).length + 1
  const deeper = depth > 1 ? ', and many more at the next depth' : ''
  const limit = `It stops at the budget of ${prepared.context.budget.calls} (--model-budget).`
  return `This search calls a real model: ${count(trials, 'trial')} may cost about ${trials * each} model calls${deeper}. ${limit}`
}

async function searchAll(setting: Search, cold: boolean): Promise<SearchResult> {
  const { prepared, reference } = setting
  async function searchIn(hosts: 'warm' | 'cold'): Promise<SearchResult> {
    const log = createTrialLog(prepared, reference)
    const searched = await search(setting, log, hosts === 'warm' ? reuseInSearch(prepared, reference) : undefined)
    return {
      ...buildExploreReport(setting, log, searched, await shrinkFailures(setting, log)),
      hosts:
        reference.isDirect && [...log.rows.values()].every(({ result }) => result.judged === 'cold') ? 'cold' : hosts,
    }
  }
  function searchCold(reason: string): Promise<SearchResult> {
    // Many servers keep their data in memory, and their users need do nothing about that.
    if (!reference.isDirect) prepared.note(`Every trial runs in a fresh DSH process. ${reason}`)
    return searchIn('cold')
  }
  if (cold || !prepared.runner.reuse) return searchIn('cold')
  const reason = whyCold(prepared.scenario, reference)
  if (reason) return searchCold(reason)
  try {
    return await searchIn('warm')
  } catch (error) {
    if (!(error instanceof ReuseDiffers)) throw error
    return { ...(await searchCold(error.message)), warmUnreliable: prepared.mask(error.message) }
  }
}

/** Two runs with no fault, to learn which files and calls differ by themselves. A live model's second would teach nothing. */
async function runBaselines(prepared: PreparedScenario, lanes: number): Promise<[ReportedRun, ReportedRun]> {
  const { scenario, criteria, seed } = prepared
  const clean: TrialRequest = { mode: 'baseline', rules: [], seed }
  const isLive = scenario.kind === 'live'
  const [first, second] = await mapSettled(isLive || lanes === 1 ? [clean] : [clean, clean], lanes, (request) =>
    observe(prepared, request),
  )
  if (second) return [first!, second]
  return [first!, isLive || evidenceProblems(criteria, first!).length > 0 ? first! : await observe(prepared, clean)]
}

/** Writes the file of each cause, and says so, as soon as it is confirmed. */
function announcer(
  { context }: PreparedScenario,
  write: Search['writeReproducer'],
  { shard }: Sharded,
): Search['onConfirmed'] {
  const said = new Set<string | undefined>()
  return (failure) => {
    const { index, cause, findings, faults } = failure.row.result
    if (said.has(cause) || !inShard(index, shard)) return
    said.add(cause)
    const where = faults.map(({ action, call }) => `${action} on ${call}`).join(', then ')
    const { message } = findings[0]!
    context.options.onNotice?.(`Found ${cause}, after ${where}. ${message} Saved as ${shortPath(write(failure).file)}`)
  }
}

async function exploreIn(prepared: PreparedScenario, options: SearchOptions): Promise<SearchResult> {
  const { scenario, criteria, context, runner } = prepared
  if (runner.problem) return nothing([runner.problem])
  if (scenario.kind === 'live') {
    context.options.onNotice?.(
      `The baseline calls a real model. The budget is ${count(context.budget.calls, 'model call')} in all.`,
    )
  }
  const lanes = runsAlone(scenario, context) ? 1 : context.workers
  const [first, again] = await runBaselines(prepared, lanes)
  const reference = createReference(criteria, first, again)
  const baseline = publicHistory(prepared, first)
  const problems = [judgeBaseline(criteria, first), judgeBaseline(criteria, again, first), reference.noOracle].find(
    ({ length }) => length > 0,
  )
  if (problems) return { ...nothing(await withRefusals(prepared, problems)), baseline }
  noteReference(prepared, reference)

  const { attempts } = readTrace(first)
  const repeated = new Set(readTrace(again).attempts.map(({ fingerprint }) => fingerprint))
  const stable = attempts.every(({ fingerprint }) => repeated.has(fingerprint))
  const identify: Identify = ({ variant, attempt }) =>
    `${variant.name} ${attempt.service ?? ''}${attempt.tool} ${stable ? attempt.fingerprint : attempt.call}`
  const selection = selectVariants(prepared, options.actions, reference)
  const { depth = 1, maxTrials = DEFAULT_MAX_TRIALS, shard } = options
  const skipWaits = !options.realTime && scenario.kind === 'script' && !hasServices(scenario)
  const root = { faults: [], attempts, writes: writingAttempts(reference) }
  const ranges = withStormLimits(scenario.spec.expect, attempts)
  const writeReproducer = reproducerWriter(prepared, ranges)
  const setting = {
    prepared,
    reference,
    root,
    selection,
    identify,
    skipWaits,
    depth,
    maxTrials,
    shard,
    lanes,
    ranges,
    // Where a bug is allowed for, it must not hide what another call does.
    skipsKnownBugs: !scenario.spec.knownFailure && options.against === undefined,
    isExhaustive: !!options.cold || scenario.kind !== 'script' || !!scenario.model?.module,
    writeReproducer,
    onConfirmed: announcer(prepared, writeReproducer, options),
  }
  if (scenario.kind !== 'script') prepared.note(costNotice(setting))
  const found = await searchAll(setting, options.cold ?? false)
  await noteRefusals(prepared)
  const asked = attempts.filter(isModel)
  return {
    ...found,
    failures: await withBlame(setting, found.failures),
    noCompaction: (asked.length > 0 && !asked.some(({ purpose }) => purpose === 'compaction')) || undefined,
    baseline,
    notAskedAgain: whyNotAskedAgain(prepared),
    toolsOutOfReach: toolsOutOfReach(prepared, attempts) || undefined,
    serverTools: serverTools(prepared, reference),
  }
}

/** Throws for a search that cannot be made. It starts nothing. */
export function validateSearch({ model, source }: Scenario, { depth, maxTrials, actions }: ExploreOptions): void {
  assertInteger('depth', depth, 1, 10)
  assertInteger('max trials', maxTrials, 1)
  if (model?.faulted)
    throw new InputError(source.locate(['model', 'faulted']), 'a saved failure cannot be explored', 'remove `faulted`')
  if (actions) readActions(actions)
}

/** Giving up is a pass by default, and a `min` counts on the scenario's own rules, which a search does not apply. */
function forSearch(scenario: Scenario): Scenario {
  const { recovery = 'optional', worksAgain = true, calls, modelCalls } = scenario.spec.expect
  const most = <T extends object>(range: T): T => ({ ...range, min: undefined })
  const expect = {
    ...scenario.spec.expect,
    recovery,
    worksAgain,
    calls: Object.fromEntries(Object.entries(calls).map(([tool, range]) => [tool, most(range)])),
    modelCalls: modelCalls && most(modelCalls),
  }
  return { ...scenario, spec: { ...scenario.spec, expect } }
}

export async function searchScenario(
  context: RunContext,
  scenario: Scenario,
  options: SearchOptions,
): Promise<ExploreReport> {
  const began = performance.now()
  const prepared = await prepareScenario(context, forSearch(await workOut(context, scenario)))
  const { calls, modelCalls } = scenario.spec.expect
  if (scenario.spec.rules.length > 0) prepared.note("The scenario's own rules are not applied: a search makes its own.")
  if ([...Object.values(calls), modelCalls].some((range) => range?.min))
    prepared.note('No `min` is checked: it counts on a particular fault.')
  const result = await exploreIn(prepared, options).catch(async (error: unknown) => {
    if (context.signal.aborted)
      return nothing([finding('too-few-trials', 'The search was interrupted before its first trial.')])
    if (error instanceof ServiceError)
      return nothing(await withRefusals(prepared, [finding('check-broken', error.problem)]))
    throw error
  })
  return withVerdict({
    schemaVersion: 1,
    kind: 'explore',
    version: VERSION,
    finishedAt: new Date().toISOString(),
    name: prepared.mask(scenario.name),
    file: scenario.file,
    agent: prepared.runner.agent,
    model: scenario.kind,
    depth: options.depth ?? 1,
    actions: options.actions && readActions(options.actions),
    recovery: prepared.criteria.expect.recovery!,
    ...result,
    findings: publicFindings(prepared, result.findings),
    shard: result.shard ?? (options.shard && { ...options.shard, plan: '' }),
    notes: [...prepared.notes],
    usage: prepared.usage,
    repeatCommand: searchCommand(scenario, options),
    durationMs: Math.round(performance.now() - began),
  })
}
