import { mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import {
  runEnvironment,
  type Observed,
  type Reuse,
  type Runner,
  type Trial,
  type TrialRequest,
} from '@dsh-chaos/backend/internal'
import { checkStart, runChecks, type CheckPlace } from '@dsh-chaos/checks/internal'
import { seconds } from '@dsh-chaos/core/internal'
import { addUsage, changesBetween, isLog, readTrace } from '@dsh-chaos/judge/internal'
import type { Change, ChaosRunReportV1, Observation, RunRecord } from '@dsh-chaos/report-schema/internal'
import type { CommandContext } from '@dsh-chaos/sandbox/internal'
import { hasServices } from '@dsh-chaos/scenario/internal'
import { pathIn, type ServiceStore } from '@dsh-chaos/stores/internal'
import type { Workspace } from '@dsh-chaos/workspace/internal'
import { newId } from '../context.ts'
import { runReport } from '../output/run-report.ts'
import { saveReport } from '../output/save.ts'
import { withOtherOrder } from '../servers/other-order.ts'
import { confirmAskedAgain } from './ask-again.ts'
import { initServices } from './init.ts'
import { runAttached, withInterceptors } from './intercept.ts'
import { withinLimits } from './limits.ts'
import { assertPortsFree, awaitOwnServers } from './own-servers.ts'
import type { PreparedScenario } from './prepare.ts'
import { requestLines } from './service-lines.ts'
import { withSetUp } from './set-up.ts'
import { openEnvironment, type OpenEnvironment } from './environment.ts'
import { withSessionsInTurn } from './sessions.ts'
import { untilSettled } from './settle.ts'
import { createWatch, type Watch } from './watch.ts'

const MIN_CHECK_MS = 10_000
const SLOW_COPY_MS = 2000

export interface ReportedRun extends Observed {
  report: ChaosRunReportV1
}

/** The agent ended by itself, and left nothing running. */
export const endedCleanly = ({ record }: Observation): boolean =>
  record.end.kind === 'exited' && record.leaked.length + record.gaps.length === 0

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

/** A run that is set up, and not yet made. */
interface Ready {
  request: TrialRequest & Pick<Trial, 'workspace' | 'sandbox' | 'scratch' | 'reportStem'>
  workspace: Workspace
  watch: Watch
  place: CommandContext
  stores: ServiceStore[]
  /** Something of it may go on working after the last turn. */
  mayWorkOn: boolean
  writes(): number
}

type Looked = Pick<Observation, 'changes' | 'snapshots' | 'clock' | 'checks'>

async function watchRun(prepared: PreparedScenario, ready: Ready, run: Runner['run']): Promise<Observed> {
  const { scenario, lastMode: follows } = prepared
  const { request, workspace, watch, writes } = ready
  const { mode, rules, seed, scratch, reportStem, sandbox } = request
  const checking = (record?: RunRecord): CheckPlace => ({
    ...ready.place,
    apart: watch.apart,
    readService: async (name, sql, signal) =>
      ready.stores.find((store) => store.name === name)?.lines(sql, signal) ?? requestLines(record, name),
  })
  const { settle, expect } = scenario.spec
  const cleanUps: (() => Promise<void>)[] = []
  let unsettled: Change[] | undefined

  async function letSettle(isNeeded: boolean): Promise<void> {
    if (unsettled || !(settle ?? isNeeded)) return
    unsettled = await watch.changes()
    await untilSettled(prepared, { mode, clock: sandbox.clock, read: watch.quickChanges, writes })
  }

  async function look(record: RunRecord, hasStarted: boolean): Promise<Looked> {
    const isCutOff = !!sandbox.exceeded()
    const stores = isCutOff ? { changes: [], clock: { from: 0, to: 0, offsetMinutes: 0 } } : await watch.finish()
    return {
      ...stores,
      checks: hasStarted && !isCutOff ? await runChecks(scenario.checks, checking(record), atStart) : [],
    }
  }
  let concluded: Looked | undefined
  let beforeExit: Change[] | undefined

  const trial: Trial = {
    ...request,
    dataFiles: prepared.dataFiles.map((path) => pathIn(path, ready.place)),
    conclude: async (events) =>
      void (concluded = await look({ events, end: { kind: 'exited' }, gaps: [], leaked: [] }, true)),
    beforeExit: async () => void (beforeExit = await watch.quickChanges()),
    changes: watch.changes,
    checkpoint: watch.checkpoint,
    readStateWith: watch.readStateWith,
    certificate: prepared.interceptors.find((one) => one.certificate)?.certificate,
    defer: (cleanUp) => void cleanUps.push(cleanUp),
    async settle() {
      await letSettle(ready.mayWorkOn)
      if (typeof expect.state === 'object') await watch.changes()
    },
  }
  const atStart = await checkStart(scenario.checks, checking())
  const checksWrite = [...atStart.keys()].some(({ onlyReads }) => !onlyReads)
  // A check may write files. Those of a service must stay, and count as part of the start.
  if (!hasServices(scenario) && checksWrite) await workspace.reset()
  await watch.begin(hasServices(scenario) || checksWrite)
  try {
    const startedAt = new Date().toISOString()
    const { record, lostShare } = await timed(prepared, trial, run)
    // What the baseline leaves running is no leak, and may be doing the job.
    if (!concluded && record.end.kind === 'exited' && typeof expect.state !== 'object')
      await letSettle(record.leaked.length > 0 && (mode !== 'experiment' || !!prepared.pace))
    const finishedAt = new Date().toISOString()
    const { usage, tools, notes } = readTrace({ record })
    prepared.usage = addUsage(prepared.usage, usage)
    for (const note of notes) prepared.note(note)
    const { checks, ...stores } = concluded ?? (await look(record, !!tools))
    const atExit = beforeExit && changesBetween(beforeExit, await watch.quickChanges())
    // What it has left running may be at work still.
    const changedAtExit =
      atExit &&
      (atExit.some(({ path, is }) => !isLog(path) && is?.unit !== 'connection') ||
        (record.leaked.length > 0 && !unsettled))
    for (const { name, addresses } of record.services ?? [])
      for (const check of checks.filter(({ command }) => addresses.some((address) => command.includes(address))))
        check.reached = [...(check.reached ?? []), name]
    prepared.lastMode = mode
    const observation = { trial: { mode, rules, seed }, record, checks, ...stores, unsettled, follows }
    return { ...observation, scratch, reportStem, startedAt, finishedAt, lostShare, changedAtExit }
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
  await initServices(prepared)
  const began = performance.now()
  const workspace = await environment.furnish(copies)
  if (request.mode === 'baseline' && copies.template.entries.size > 0 && performance.now() - began > SLOW_COPY_MS) {
    const advice = 'Leave out what the task does not need: `workspace: {from: …, exclude: [node_modules]}`.'
    prepared.note(`Copying the workspace takes more than ${seconds(SLOW_COPY_MS)}. ${advice}`)
  }
  const { sandbox, scratch } = environment
  const folder = keep ? join(context.output, context.id) : scratch
  mkdirSync(folder, { recursive: true })
  const reportStem = join(folder, newId(request.mode))
  const env = runEnvironment(scenario, environment.workspace)
  const place = { ...environment, dir, env, timeoutMs: Math.max(spec.timeout, MIN_CHECK_MS), signal: context.signal }
  await assertPortsFree(scenario, sandbox)
  const forChecks = { ...place, env: { ...env, ...runner.checkEnv?.({ scratch }) } }
  const watch = createWatch(prepared, workspace, forChecks)
  let writes = 0
  const trial = { ...request, changes: watch.quickChanges, isReading: watch.isReading, onWrite: () => void writes++ }
  const startsServers =
    [...scenario.http, ...scenario.services].some(({ start }) => start) ||
    ('serve' in scenario.agent && !!scenario.agent.serve)
  const lostPackets = (): number => (request.mode === 'baseline' && sandbox.network?.lostPackets()) || 0
  const lostBefore = lostPackets()
  const seen = await withinLimits(prepared, sandbox, () =>
    withInterceptors(prepared, trial, place, (interceptions) =>
      withSetUp(spec, place, prepared.note, async (serviceFolders) => {
        await awaitOwnServers(scenario, place)
        watch.setUp(serviceFolders, interceptions)
        const ready = {
          request: { ...request, workspace: workspace.path, sandbox, scratch, reportStem },
          workspace,
          watch,
          place: forChecks,
          stores: interceptions.flatMap(({ stores = [] }) => stores),
          mayWorkOn: startsServers || serviceFolders.length > 0,
          writes: () => writes,
        }
        return watchRun(prepared, ready, (own) => runAttached(interceptions, run, own))
      }),
    ),
  )
  const strays = seen.record.end.kind === 'not-started' ? [] : (sandbox.network?.strayNames() ?? [])
  for (const name of strays) if (name.includes('.')) prepared.strays.names.add(name)
  prepared.strays.hasUnnamed ||= lostPackets() > lostBefore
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

/** One run, with an environment and an agent of its own unless `reuse` can make it. With `keep`, its report goes to the output folder. */
export async function observe(
  prepared: PreparedScenario,
  request: TrialRequest,
  {
    keep = true,
    suffices,
    reuse,
  }: { keep?: boolean; reuse?: Reuse; suffices?(this: void, seen: Observation): boolean } = {},
): Promise<ReportedRun> {
  const { context, runner } = prepared

  async function run(asked: TrialRequest, isOwn: boolean): Promise<ReportedRun> {
    async function once(): Promise<Observed> {
      context.signal.throwIfAborted()
      const warm = asked.rules.length > 0 ? await reuse?.run(asked) : undefined
      if (warm) return warm
      const environment = await openEnvironment(prepared, context, { fillsDisk: asked.rules.some(({ real }) => real) })
      return observeAt(prepared, environment, asked, runner.run, keep && isOwn).finally(environment.close)
    }
    return withReport(prepared, await (runner.providing?.(once) ?? once()), keep && isOwn)
  }
  const seen = await withOtherOrder(prepared, request, run, suffices)
  return withSessionsInTurn(prepared, await confirmAskedAgain(prepared, request, seen, run), (asked) =>
    run(asked, false),
  )
}
