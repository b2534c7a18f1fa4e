import { mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { runEnvironment, type Observed, type Runner, type Trial, type TrialRequest } from '@dsh-chaos/backend/internal'
import { checkStart, runChecks } from '@dsh-chaos/checks/internal'
import { seconds } from '@dsh-chaos/core/internal'
import { addUsage, changesBetween, readTrace, withEdits } from '@dsh-chaos/judge/internal'
import type { Change, ChaosRunReportV1, Observation } from '@dsh-chaos/report-schema/internal'
import { yieldToEventLoop, type CommandContext } from '@dsh-chaos/sandbox/internal'
import { hasServices } from '@dsh-chaos/scenario/internal'
import { openStores, readChanges } from '@dsh-chaos/stores/internal'
import type { Workspace } from '@dsh-chaos/workspace/internal'
import { newId } from '../context.ts'
import { runReport } from '../output/run-report.ts'
import { saveReport } from '../output/save.ts'
import { withOtherOrder } from '../servers/other-order.ts'
import { withInterceptors } from './intercept.ts'
import { withinLimits } from './limits.ts'
import { assertPortsFree, awaitOwnServers } from './own-servers.ts'
import type { PreparedScenario } from './prepare.ts'
import { withResumeChecked } from './resume.ts'
import { withSetUp } from './set-up.ts'
import { openEnvironment, type OpenEnvironment } from './environment.ts'

const MIN_CHECK_MS = 10_000
const SLOW_COPY_MS = 2000

export interface ReportedRun extends Observed {
  report: ChaosRunReportV1
}

/** The agent ended by itself, and left nothing running. */
export const endedCleanly = ({ record }: Observation): boolean =>
  record.end.kind === 'exited' && record.leaked.length + record.gaps.length === 0

function trialAt(
  prepared: PreparedScenario,
  environment: OpenEnvironment,
  request: TrialRequest,
  keep: boolean,
  workspace: Workspace,
): Omit<Trial, 'defer' | 'betweenTurns'> {
  const { context, copies } = prepared
  const { sandbox, scratch } = environment
  const keepsText = context.options.includeOutput ?? false
  const stores = openStores({ workspace, template: copies.template, sandbox, keepsText, signal: context.signal })
  const folder = keep ? join(context.output, context.id) : scratch
  mkdirSync(folder, { recursive: true })
  return {
    ...request,
    workspace: workspace.path,
    sandbox,
    scratch,
    changes: () => readChanges(stores),
    reportStem: join(folder, newId(request.mode)),
  }
}

async function timed(
  { context: { running } }: PreparedScenario,
  trial: Trial,
  run: Runner['run'],
): Promise<Pick<Observed, 'record' | 'lostShare'>> {
  const { clock } = trial.sandbox
  const began = performance.now()
  const lost = clock.lostMs()
  const elapsedMs = (): number => performance.now() - began
  const idleMs = (): number => Math.min(clock.idleMs(), elapsedMs())
  running.add(idleMs)
  const record = await run(trial).finally(() => running.delete(idleMs))
  return { record, lostShare: lost === undefined ? undefined : (clock.lostMs()! - lost) / elapsedMs() }
}

async function watchRun(
  prepared: PreparedScenario,
  given: Omit<Trial, 'defer' | 'betweenTurns'>,
  workspace: Workspace,
  place: CommandContext,
  run: Runner['run'],
): Promise<Observed> {
  const { scenario, lastMode: follows } = prepared
  const cleanUps: (() => Promise<void>)[] = []
  const turnChanges: string[][] = []
  async function betweenTurns(): Promise<void> {
    const now = await given.changes()
    turnChanges.push(changesBetween(beforeTurn, now).map(({ path }) => path))
    beforeTurn = now
  }
  const trial: Trial = { ...given, betweenTurns, defer: (cleanUp) => void cleanUps.push(cleanUp) }
  const began = Date.now()
  const atStart = await checkStart(scenario.checks, place)
  const checksWrite = [...atStart.keys()].some(({ onlyReads }) => !onlyReads)
  // A check may write files. Those of a service must stay, and count as part of the start.
  if (!hasServices(scenario) && checksWrite) await workspace.reset()
  const start = hasServices(scenario) || checksWrite ? await trial.changes() : []
  let beforeTurn = start
  try {
    const startedAt = new Date().toISOString()
    const { record, lostShare } = await timed(prepared, trial, run)
    const isCutOff = !!trial.sandbox.exceeded()
    const finishedAt = new Date().toISOString()
    const { usage, tools, notes } = readTrace({ record })
    prepared.usage = addUsage(prepared.usage, usage)
    for (const note of notes) prepared.note(note)
    const differences = isCutOff ? [] : changesBetween(start, await trial.changes())
    const clock = { from: began, to: Date.now(), offsetMinutes: new Date().getTimezoneOffset() }
    const changes: Change[] = []
    for (const { path, was, is } of differences) {
      await yieldToEventLoop(place.signal)
      const ignored =
        !/^[~/]/.test(path) && prepared.copies.isIgnored((is ?? was)?.hash === 'folder' ? `${path}/` : path)
      changes.push({ ...withEdits({ path, was, is }, clock), ignored })
    }
    const checks = tools && !isCutOff ? await runChecks(scenario.checks, place, atStart) : []
    const { mode, rules, seed, scratch, reportStem } = trial
    prepared.lastMode = mode
    return {
      trial: { mode, rules, seed },
      record,
      checks,
      changes,
      turnChanges: turnChanges.length > 0 ? turnChanges : undefined,
      follows,
      scratch,
      reportStem,
      startedAt,
      finishedAt,
      lostShare,
    }
  } finally {
    for (const cleanUp of cleanUps.toReversed()) await cleanUp()
  }
}

/**
 * Makes one run in a fresh workspace, looks at the world before and after it, and then ends what it left behind. With
 * `keep`, the files of its report belong in the output folder.
 */
export async function observeAt(
  prepared: PreparedScenario,
  environment: OpenEnvironment,
  request: TrialRequest,
  run: Runner['run'],
  keep: boolean,
): Promise<Observed> {
  const { context, scenario, copies, runner } = prepared
  const { spec, checks, mcp, dir } = scenario
  const began = performance.now()
  const workspace = await environment.furnish(copies)
  if (request.mode === 'baseline' && copies.template.entries.size > 0 && performance.now() - began > SLOW_COPY_MS) {
    const advice = 'Leave out what the task does not need: `workspace: {from: …, exclude: [node_modules]}`.'
    prepared.note(`Copying the workspace takes more than ${seconds(SLOW_COPY_MS)}. ${advice}`)
  }
  const trial = trialAt(prepared, environment, request, keep, workspace)
  const env = runEnvironment(scenario, environment.workspace)
  const place = { ...environment, dir, env, timeoutMs: Math.max(spec.timeout, MIN_CHECK_MS), signal: context.signal }
  await assertPortsFree(scenario, place.sandbox)
  const forChecks = { ...place, env: { ...env, ...runner.checkEnv?.(trial) } }
  const seen = await withinLimits(prepared, environment.sandbox, () =>
    withInterceptors(prepared, { trial, place, run }, (intercepted) =>
      withSetUp(spec, place, prepared.note, async () => {
        await awaitOwnServers(scenario, place)
        return watchRun(prepared, trial, workspace, forChecks, intercepted)
      }),
    ),
  )
  environment.isClean = endedCleanly(seen)
  const mayWrite = hasServices(scenario) || mcp.length > 0 || checks.some(({ onlyReads }) => !onlyReads)
  if (!mayWrite && environment.isClean) workspace.keepScan()
  return seen
}

export function withReport(prepared: PreparedScenario, seen: Observed, keep: boolean): ReportedRun {
  const { file, turns, kind, spec } = prepared.scenario
  const { startedAt, finishedAt, record, reportStem } = seen
  const facts = { runId: basename(reportStem), startedAt, finishedAt, sourcePatch: file, task: turns.join('\n\n') }
  const report = runReport(
    { ...facts, mode: seen.trial.mode, record, model: kind, answer: spec.expect.answer },
    prepared,
  )
  if (keep) saveReport(report, reportStem)
  return { ...seen, report }
}

/** One run with an environment and an agent of its own. With `keep`, its report goes to the output folder. */
export async function observe(
  prepared: PreparedScenario,
  request: TrialRequest,
  { keep = true, suffices }: { keep?: boolean; suffices?(this: void, seen: Observation): boolean } = {},
): Promise<ReportedRun> {
  const { context, runner } = prepared
  async function run(asked: TrialRequest, isOwn: boolean): Promise<ReportedRun> {
    context.signal.throwIfAborted()
    const environment = await openEnvironment(prepared, context, { fillsDisk: asked.rules.some(({ real }) => real) })
    const seen = await observeAt(prepared, environment, asked, runner.run, keep && isOwn).finally(environment.close)
    return withReport(prepared, seen, keep && isOwn)
  }
  const control = { mode: 'baseline' as const, rules: [], seed: request.seed, thenResume: true }
  return withResumeChecked(prepared, await withOtherOrder(prepared, request, run, suffices), () => run(control, false))
}
