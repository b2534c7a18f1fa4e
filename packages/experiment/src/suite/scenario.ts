import { shellCommand } from '@dsh-chaos/core/internal'
import { verdictOf, type ScenarioReport } from '@dsh-chaos/report-schema/internal'
import { shortPath } from '@dsh-chaos/scenario/internal'
import { allDone, type Job } from '../job.ts'
import { finding } from '../judge/expectations.ts'
import { judgeExperiment, type Judgement } from '../judge/experiment.ts'
import { openLab, type Lab, type Plan } from '../lab/lab.ts'
import { observe, type ColdObservation } from '../lab/observe.ts'
import { publicFindings, publicHistory } from '../lab/publish.ts'
import { ServiceError } from '../lab/services.ts'
import { judgeRepeats } from '../repeats/verdict.ts'
import type { Scenario } from '../scenario/load.ts'
import type { TestOptions } from '../types.ts'
import { runControls, type Runner } from './controls.ts'
import { saveFailure } from './save-failure.ts'

type Result = Pick<ScenarioReport, 'findings' | 'outcome' | 'stats' | 'shownRun' | 'savedFailure'>

/** The command that does the same again. Empty for a scenario that has no file. */
export function repeatCommand(
  command: string,
  file: string,
  flags: Record<string, string | number | undefined>,
): string {
  const given = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, String(value)],
  )
  return file && shellCommand(['dsh-chaos', command, shortPath(file), ...given])
}

/** Keeps every run in `seen`. Once the budget is spent, it starts no more. */
function runner(lab: Lab, seen: ColdObservation[], onRun: () => void): Runner {
  const lanes = lab.scenario.solo ? 1 : lab.job.workers
  return async (plans) => {
    const made: ColdObservation[] = []
    const queue = plans.entries()
    let halted = false
    async function lane(): Promise<void> {
      for (const [at, plan] of queue) {
        if (halted) return
        made[at] = await observe(lab, plan).catch((error: unknown) => {
          halted = true
          throw error
        })
        halted ||= made[at].recording.stopped === 'budget'
        onRun()
      }
    }
    await allDone(Array.from({ length: lanes }, lane))
    seen.push(...made)
    return made
  }
}

async function experiment(
  lab: Lab,
  run: Runner,
  options: TestOptions,
  describe: (seen: ColdObservation, more: object) => void,
): Promise<Result> {
  const { spec, kind } = lab.scenario
  const asked = options.repeat ?? spec.repeat
  const repeat = asked ?? 1
  const controls = await runControls(lab, run, repeat)
  if (!controls.reference) return { findings: controls.findings }
  const { reference, baseline } = controls
  const plan = (_: unknown, at: number): Plan => ({
    mode: 'experiment',
    rules: spec.rules,
    seed: repeat > 1 ? `${lab.seed}/${at + 1}` : lab.seed,
  })
  const trials = (await run(Array.from({ length: repeat }, plan))).map((seen) => ({
    seen,
    ...judgeExperiment(seen, reference),
  }))
  for (const { seen, outcome, apart, findings } of trials) {
    describe(seen, {
      ...publicHistory(lab, seen, reference.differences(seen)),
      outcome: outcome ?? apart ?? findings[0]?.code,
    })
  }
  const counts = asked !== undefined || spec.expect.passRate !== undefined
  const { findings, stats } = counts ? judgeRepeats(trials, spec.expect.passRate) : { ...trials[0]!, stats: undefined }
  const explains = (trial: Judgement): boolean =>
    findings[0] ? trial.findings.some(({ code }) => code === findings[0]!.code) : trial.verdict === 'PASS'
  const failed = [...trials.filter(explains), ...trials].find(({ verdict }) => verdict === 'FAIL')
  const safeOnly = trials.some(({ outcome }) => outcome === 'failed-safely')
  return {
    findings,
    outcome: findings.length > 0 ? undefined : safeOnly ? 'failed-safely' : 'recovered',
    stats: stats && { ...stats, baseline: controls.rate },
    shownRun: (trials.find(explains) ?? failed ?? trials[0]!).seen.report.runId,
    savedFailure:
      options.saveFailure && kind !== 'script' && failed ? await saveFailure(lab, baseline, failed) : undefined,
  }
}

export async function judgeScenario(
  job: Job,
  scenario: Scenario,
  options: TestOptions,
  onRun = (): void => {},
): Promise<ScenarioReport> {
  const began = performance.now()
  const lab = await openLab(job, scenario)
  const runs: ColdObservation[] = []
  const details = new Map<ColdObservation, object>()
  const result = await experiment(lab, runner(lab, runs, onRun), options, (seen, more) =>
    details.set(seen, more),
  ).catch((error: unknown): Result => {
    if (error instanceof ServiceError) return { findings: [finding('check-broken', error.message)] }
    throw error
  })
  const { seed, repeat, dsh, modelBudget } = options
  return {
    name: lab.mask(scenario.name),
    file: scenario.file,
    verdict: verdictOf(result.findings),
    ...result,
    findings: publicFindings(lab, result.findings),
    model: scenario.kind,
    runs: runs.map(({ report }) => report),
    histories: runs.map((seen) => ({ ...publicHistory(lab, seen), ...details.get(seen) })),
    shownRun: result.shownRun ?? runs.at(-1)?.report.runId,
    plugins: scenario.plugins.flatMap(({ files }) => files),
    notes: [...lab.notes],
    usage: lab.usage,
    repeatCommand: repeatCommand('test', scenario.file, { seed, repeat, dsh, 'model-budget': modelBudget }),
    durationMs: Math.round(performance.now() - began),
  }
}
