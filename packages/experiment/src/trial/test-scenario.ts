import { ReuseDiffers, type Reuse, type TrialRequest } from '@dsh-chaos/backend/internal'
import {
  finding,
  judgeExperiment,
  judgeRepeats,
  stoppedFor,
  decideVerdict,
  type Judgement,
} from '@dsh-chaos/judge/internal'
import { worstFirst, type ScenarioReport } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { ServiceError } from '@dsh-chaos/sandbox/internal'
import { mapSettled } from '../concurrent.ts'
import { runsAlone, type RunContext } from '../context.ts'
import { workOut } from '../learn/work-out.ts'
import { publicFindings, publicHistory } from '../output/publish.ts'
import { testCommand } from '../output/repeat-command.ts'
import type { TestOptions } from '../types.ts'
import { planAskAgain } from './ask-again.ts'
import { runControls, type RunAll } from './controls.ts'
import { allowForTime } from './fresh-run.ts'
import { observe, withReport, type ReportedRun } from './observe.ts'
import { prepareScenario, type PreparedScenario } from './prepare.ts'
import { noteRefusals, withRefusals } from './refusals.ts'
import { holdsAfresh, reuseInTest } from './reuse.ts'
import { saveFailure } from './save-failure.ts'
import { observeBaseline } from './shared-baseline.ts'

type TestResult = Pick<ScenarioReport, 'findings' | 'outcome' | 'stats' | 'shownRun' | 'savedFailure'>

function observeCheaply(prepared: PreparedScenario, request: TrialRequest, reuse?: Reuse): Promise<ReportedRun> {
  const run = (): Promise<ReportedRun> =>
    prepared.context.limit(async () => {
      const seen = await reuse?.run(request)
      return seen ? withReport(prepared, seen, true) : observe(prepared, request)
    })
  return request.mode === 'baseline' ? observeBaseline(prepared, run) : run()
}

/** Keeps every run in `seen`. Once the budget is spent, it starts no more. */
function keepingRuns(
  prepared: PreparedScenario,
  seen: ReportedRun[],
  onRun: () => void,
  observeOne: (request: TrialRequest) => Promise<ReportedRun>,
): RunAll {
  const { scenario, context } = prepared
  return async (requests) => {
    let isSpent = false
    const made = await mapSettled(requests, runsAlone(scenario, context) ? 1 : context.workers, async (request) => {
      if (isSpent) return []
      const run = await observeOne(request)
      isSpent ||= stoppedFor(run) === 'budget'
      onRun()
      return [run]
    })
    seen.push(...made.flat())
    return made.flat()
  }
}

async function experiment(
  prepared: PreparedScenario,
  run: RunAll,
  options: TestOptions,
  describe: (seen: ReportedRun, more: object) => void,
): Promise<TestResult> {
  const { spec, kind } = prepared.scenario
  const asked = options.repeat ?? spec.repeat
  const isAlone = options.trial !== undefined
  const repeat = isAlone ? 1 : (asked ?? 1)
  // One trial of many needs the controls of many, where chance does not decide whether a rule has a target.
  const controls = await runControls(prepared, run, isAlone ? 2 : repeat)
  if (!controls.reference) return { findings: controls.findings }
  const { reference, baseline } = controls
  const plan = (_: unknown, at: number): TrialRequest => ({
    mode: 'experiment',
    rules: spec.rules,
    askAgain: planAskAgain(prepared, spec.rules),
    seed: repeat > 1 || isAlone ? `${prepared.seed}/${options.trial ?? at + 1}` : prepared.seed,
  })
  const runs = await run(Array.from({ length: repeat }, plan))
  for (const seen of runs) await allowForTime(prepared, reference, seen)
  const trials = runs.map((seen) => ({ seen, ...judgeExperiment(seen, reference) }))
  // An agent that recovers has shown by itself that it can do the job. Any other verdict leans on the baseline.
  const leans = trials.some(({ outcome }) => outcome !== 'recovered')
  if (leans && baseline.reused && !(await holdsAfresh(prepared, reference))) throw new ReuseDiffers()
  for (const [at, { seen, outcome, stayed, excludedBecause, findings, notes = [] }] of trials.entries()) {
    for (const note of notes) prepared.note(note)
    describe(seen, {
      ...publicHistory(prepared, seen, reference),
      outcome: outcome ?? excludedBecause ?? findings[0]?.code,
      stayed: stayed?.map(prepared.mask),
      findings: repeat > 1 ? publicFindings(prepared, findings) : undefined,
      repeatCommand: repeat > 1 ? testCommand(prepared.scenario, { ...options, trial: at + 1 }) : undefined,
    })
  }
  const counts = !isAlone && (asked !== undefined || spec.expect.passRate !== undefined)
  const { findings, stats } = counts ? judgeRepeats(trials, spec.expect.passRate) : { ...trials[0]!, stats: undefined }
  const explains = (trial: Judgement): boolean =>
    findings[0] ? trial.findings.some(({ code }) => code === findings[0]!.code) : trial.verdict === 'PASS'
  const failed = [...trials.filter(explains), ...trials].find(({ verdict }) => verdict === 'FAIL')
  const [least] = worstFirst(trials.flatMap(({ outcome }) => (outcome ? { status: outcome } : [])))
  return {
    findings,
    outcome: findings.length > 0 ? undefined : (least?.status ?? 'recovered'),
    stats: stats && { ...stats, baseline: controls.rate },
    shownRun: (trials.find(explains) ?? failed ?? trials[0]!).seen.report.runId,
    savedFailure:
      options.saveFailure && kind !== 'script' && failed ? await saveFailure(prepared, baseline, failed) : undefined,
  }
}

export async function judgeScenario(
  context: RunContext,
  scenario: Scenario,
  options: TestOptions,
  { onRun, hasSpareWorker }: { onRun: () => void; hasSpareWorker: boolean },
): Promise<ScenarioReport> {
  const began = performance.now()
  const prepared = await prepareScenario(context, await workOut(context, scenario))
  const reuse = reuseInTest(prepared, hasSpareWorker ? context.workers : 0)
  const runs: ReportedRun[] = []
  const details = new Map<ReportedRun, object>()
  const describe = (seen: ReportedRun, more: object): void => void details.set(seen, more)
  function startAfresh(error: unknown): Promise<TestResult> {
    if (!(error instanceof ReuseDiffers)) throw error
    runs.length = 0
    return experiment(
      prepared,
      keepingRuns(
        prepared,
        runs,
        () => {},
        (request) => context.limit(() => observe(prepared, request)),
      ),
      options,
      describe,
    )
  }
  const result = await experiment(
    prepared,
    keepingRuns(prepared, runs, onRun, (request) => observeCheaply(prepared, request, reuse)),
    options,
    describe,
  )
    .catch(startAfresh)
    .catch((error: unknown): TestResult => {
      if (error instanceof ServiceError) return { findings: [finding('check-broken', error.problem)] }
      throw error
    })
  await reuse?.close({ verify: false })
  const baselineFailed = !runs.some(({ trial }) => trial.mode !== 'baseline')
  // A tool that hides its errors leaves a baseline that passes, and does nothing.
  const didNothing =
    result.findings[0]?.code === 'no-oracle' && !result.findings[0].question && runs[0]?.changes.length === 0
  if (baselineFailed || didNothing) result.findings = await withRefusals(prepared, result.findings)
  else await noteRefusals(prepared)
  return {
    name: prepared.mask(scenario.name),
    file: scenario.file,
    agent: prepared.runner.agent,
    verdict: decideVerdict(result.findings),
    ...result,
    findings: publicFindings(prepared, result.findings),
    model: scenario.kind,
    runs: runs.map(({ report }) => report),
    histories: runs.map((seen) => ({ ...publicHistory(prepared, seen), ...details.get(seen) })),
    shownRun: result.shownRun ?? runs.at(-1)?.report.runId,
    plugins: runs.some(({ record }) => record.end.kind === 'not-started') ? [] : (prepared.runner.loaded ?? []),
    notes: [...prepared.notes],
    usage: prepared.usage,
    repeatCommand: testCommand(scenario, options),
    durationMs: Math.round(performance.now() - began),
  }
}
