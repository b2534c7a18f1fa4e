import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { LentAgent, Trial } from '@dsh-chaos/backend/internal'
import { seconds } from '@dsh-chaos/core/internal'
import { addUsage, between, traceOf } from '@dsh-chaos/judge/internal'
import type { ChaosRunReportV1, Observation, RunRecord, TrialSpec } from '@dsh-chaos/report-schema/internal'
import {
  checkStart,
  removeTree,
  runChecks,
  runEnvironment,
  withServices,
  type CheckPlace,
  type Workspace,
} from '@dsh-chaos/sandbox/internal'
import { newId } from '../context.ts'
import { runReport } from '../output/run-report.ts'
import { saveReport } from '../output/save.ts'
import { withOtherOrder } from '../servers/other-order.ts'
import type { PreparedScenario } from './prepare.ts'

const MIN_CHECK_MS = 10_000
const SLOW_COPY_MS = 2000

/** One run to make. */
export type TrialRequest = TrialSpec & Pick<Trial, 'skipWaits'>

export interface ColdRun extends Observation {
  report: ChaosRunReportV1
  /** Kept until the command ends, but only for a model that is not a script. */
  scratch: string
  /** It was made in an agent that scenarios share. */
  isWarm?: boolean
}

/** Where a trial runs, and what runs it. */
export interface Site extends Pick<Trial, 'scratch' | 'reportStem'> {
  workspace: Workspace
  run(trial: Trial): Promise<RunRecord>
}

function checkPlace({ scenario, context }: PreparedScenario, { path }: Workspace): CheckPlace {
  const timeoutMs = Math.max(scenario.spec.timeout, MIN_CHECK_MS)
  return { workspace: path, dir: scenario.dir, env: runEnvironment(scenario, path), timeoutMs, signal: context.signal }
}

/** The agent ended by itself, and left nothing running. */
const endedCleanly = ({ record }: Observation): boolean =>
  record.end.kind === 'exited' && record.leaked.length + record.gaps.length === 0

export function trialAt(
  { workspace, scratch, reportStem }: Omit<Site, 'run'>,
  request: TrialRequest,
  defer: Trial['defer'],
): Trial {
  return { ...request, workspace: workspace.path, changes: workspace.changes, scratch, reportStem, defer }
}

/** Makes one run in a fresh workspace, looks at the world before and after it, and then ends what it left behind. */
export async function observeAt(prepared: PreparedScenario, request: TrialRequest, site: Site): Promise<Observation> {
  const { scenario, runner, lastMode: follows } = prepared
  const { workspace } = site
  const cleanUps: (() => Promise<void>)[] = []
  const trial = trialAt(site, request, (cleanUp) => void cleanUps.push(cleanUp))
  const place = checkPlace(prepared, workspace)
  Object.assign(place.env, runner.checkEnv?.(trial))

  const atStart = await checkStart(scenario.checks, place)
  const hasServices = scenario.spec.before.length > 0
  // A check may write files. Those of a service must stay, and count as part of the start.
  if (!hasServices && [...atStart.keys()].some(({ onlyReads }) => !onlyReads)) await workspace.reset()
  const start = hasServices ? await workspace.changes() : []
  try {
    const record = await site.run(trial)
    const { usage, tools, notes } = traceOf({ record })
    prepared.usage = addUsage(prepared.usage, usage)
    for (const note of notes) prepared.note(note)
    const changes = between(start, await workspace.changes()).map(({ path, was, is }) => ({
      path,
      was,
      is,
      ignored: prepared.copies.isIgnored((is ?? was)?.hash === 'folder' ? `${path}/` : path),
    }))
    const checks = tools ? await runChecks(scenario.checks, place, atStart) : []
    const { mode, rules, seed } = request
    prepared.lastMode = mode
    const seen = { trial: { mode, rules, seed }, record, checks, changes, follows }
    const { before, after } = scenario.spec
    const mayWrite =
      before.length + after.length + scenario.mcp.length > 0 || scenario.checks.some(({ onlyReads }) => !onlyReads)
    if (!mayWrite && endedCleanly(seen)) workspace.keepScan()
    return seen
  } finally {
    for (const cleanUp of cleanUps.toReversed()) await cleanUp()
  }
}

/** Makes a run, and its report. With `keep`, the files of that report belong in the output folder. */
async function observeWithReport(
  prepared: PreparedScenario,
  request: TrialRequest,
  site: Omit<Site, 'reportStem'>,
  keep: boolean,
): Promise<ColdRun & Pick<Site, 'reportStem'>> {
  const { context, scenario } = prepared
  const runId = newId(request.mode)
  const folder = keep ? join(context.output, context.id) : site.scratch
  mkdirSync(folder, { recursive: true })
  const reportStem = join(folder, runId)
  const times = { startedAt: '', finishedAt: '' }
  async function run(trial: Trial): Promise<RunRecord> {
    times.startedAt = new Date().toISOString()
    const record = await site.run(trial)
    times.finishedAt = new Date().toISOString()
    return record
  }
  const seen = await observeAt(prepared, request, { ...site, reportStem, run })
  const facts = { runId, ...times, sourcePatch: scenario.file, task: scenario.turns.join('\n\n') }
  const { answer } = scenario.spec.expect
  const report = runReport(
    { ...facts, mode: request.mode, record: seen.record, model: scenario.kind, answer },
    prepared,
  )
  return { ...seen, report, scratch: site.scratch, reportStem }
}

async function runCold(
  prepared: PreparedScenario,
  request: TrialRequest,
  workspace: Workspace,
  keep: boolean,
): Promise<ColdRun> {
  const { context, scenario, runner } = prepared
  const site = { workspace, scratch: context.tempFolder(), run: (trial: Trial) => runner.run(trial) }
  const seen = await observeWithReport(prepared, request, site, keep)
  if (keep) saveReport(seen.report, seen.reportStem)
  if (scenario.kind === 'script') await removeTree(site.scratch)
  return seen
}

/** One run in an agent that is already running. Undefined if `borrow` gives none, or the run is not sound. */
export function observeIn(
  prepared: PreparedScenario,
  request: TrialRequest,
  borrow: () => LentAgent | undefined,
  isSound: (seen: Observation, workspace: string) => boolean,
): Promise<ColdRun | undefined> {
  const { context, copies } = prepared
  return context.limit(async () => {
    context.signal.throwIfAborted()
    const agent = borrow()
    if (!agent) return undefined
    const workspace = copies.take()
    const ownPath = workspace.path
    let [sound, isClean] = [false, false]
    try {
      await workspace.reset()
      workspace.moveTo(agent.workspace)
      const site = { workspace, scratch: agent.scratch, run: agent.run }
      const seen = await observeWithReport(prepared, request, site, true)
      sound = isSound(seen, workspace.path)
      isClean = sound && endedCleanly(seen) && existsSync(workspace.path)
      if (sound) saveReport(seen.report, seen.reportStem)
      return sound ? seen : undefined
    } finally {
      if (isClean) workspace.moveTo(ownPath)
      await agent.release(sound)
      await copies.giveBack(workspace, isClean)
    }
  })
}

function observeOnce(prepared: PreparedScenario, request: TrialRequest, keep: boolean): Promise<ColdRun> {
  const { context, scenario, copies } = prepared
  return context.limit(async () => {
    context.signal.throwIfAborted()
    const [workspace, began] = [copies.take(), performance.now()]
    let seen: ColdRun | undefined
    try {
      await workspace.reset()
      if (request.mode === 'baseline' && copies.template.entries.size > 0 && performance.now() - began > SLOW_COPY_MS) {
        const advice = 'Leave out what the task does not need: `workspace: {from: …, exclude: [node_modules]}`.'
        prepared.note(`Copying the workspace takes more than ${seconds(SLOW_COPY_MS)}. ${advice}`)
      }
      seen = await withServices(scenario.spec, checkPlace(prepared, workspace), prepared.note, () =>
        runCold(prepared, request, workspace, keep),
      )
      return seen
    } finally {
      await copies.giveBack(workspace, seen !== undefined && endedCleanly(seen))
    }
  })
}

/** One run in a new workspace, with an agent of its own. With `keep`, its report goes to the output folder. */
export function observe(prepared: PreparedScenario, request: TrialRequest, { keep = true } = {}): Promise<ColdRun> {
  return withOtherOrder(prepared, request, (asked, isOwn) => observeOnce(prepared, asked, keep && isOwn))
}
