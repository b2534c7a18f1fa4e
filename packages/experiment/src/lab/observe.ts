import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { seconds } from '@dsh-chaos/core/internal'
import { environment, runCold, sessionsIn, type Recording } from '@dsh-chaos/host/internal'
import type { ChaosRunReportV1 } from '@dsh-chaos/report-schema/internal'
import { between, createWorkspace, removeTree, type Changes, type Workspace } from '@dsh-chaos/workspace/internal'
import type { Run } from '../history/ending.ts'
import { runReport } from '../history/run-report.ts'
import { addUsage, traceOf } from '../history/trace.ts'
import { newId } from '../job.ts'
import { saveReport } from '../output/save.ts'
import { runChecks, type CheckOutcome, type CheckPlace } from './checks.ts'
import { requestFor, type Lab, type Plan } from './lab.ts'
import { withServices } from './services.ts'

const MIN_CHECK_MS = 10_000
const SLOW_COPY_MS = 2000

/** Everything that is known of one run. The oracles are functions of this alone. */
export interface Observation extends Run {
  plan: Plan
  checks: CheckOutcome[]
  /** What the run did to the workspace. */
  changes: Changes
  /** Known for a cold baseline. */
  doneAtStart?: boolean
}

export interface ColdObservation extends Observation {
  report: ChaosRunReportV1
  /** The store that holds its session log, until the job ends. Kept only for a model that is not a script. */
  sessions: string
}

function checkPlace({ scenario, job }: Lab, { path }: Workspace): CheckPlace {
  const timeoutMs = Math.max(scenario.spec.timeout, MIN_CHECK_MS)
  return { workspace: path, dir: scenario.dir, env: environment(scenario, path), timeoutMs, signal: job.signal }
}

/** Looks at the world after a run, and then ends whatever the run left behind. */
export async function inspect(
  lab: Lab,
  plan: Plan,
  recording: Recording,
  workspace: Workspace,
  start: Changes,
): Promise<Observation> {
  try {
    const trace = traceOf(recording.evidence.events)
    lab.usage = addUsage(lab.usage, trace.usage)
    const changes = between(start, await workspace.changes())
    const checks = trace.tools ? await runChecks(lab.scenario.checks, checkPlace(lab, workspace)) : []
    return { plan, recording, trace, checks, changes }
  } finally {
    await recording.reap()
  }
}

async function inWorkspace(lab: Lab, plan: Plan, workspace: Workspace, keep: boolean): Promise<ColdObservation> {
  const { job, scenario, stage } = lab
  const hasServices = scenario.spec.before.length > 0
  const early =
    plan.mode === 'baseline'
      ? await runChecks(
          scenario.checks.filter(({ kind }) => kind === 'done'),
          checkPlace(lab, workspace),
        )
      : []
  // A check may write files. Those of a service must stay, and count as part of the start.
  if (early.length > 0 && !hasServices) await workspace.reset()
  const start: Changes = hasServices ? await workspace.changes() : new Map()

  const [runId, scratch] = [newId(plan.mode), job.tempFolder()]
  const folder = keep ? join(job.output, job.id) : scratch
  mkdirSync(folder, { recursive: true })
  const place = { workspace: workspace.path, disposable: true, scratch, patchFile: join(folder, `${runId}.patch.yml`) }
  const [request, startedAt] = [requestFor(lab, plan), new Date().toISOString()]
  const recording = await runCold(stage, request, place)
  const times = { startedAt, finishedAt: new Date().toISOString() }
  const seen = await inspect(lab, plan, recording, workspace, start)
  const facts = { runId, ...times, profile: stage.profile, sourcePatch: scenario.file, effectivePatch: place.patchFile }
  const report = runReport(
    { recording, trace: seen.trace, request, problem: stage.problem, model: scenario.kind },
    facts,
    lab.mask,
  )
  if (keep) saveReport(report, join(folder, runId))
  if (scenario.kind === 'script') await removeTree(scratch)
  const doneAtStart = early.length > 0 && early.every(({ status }) => status === 'holds')
  return { ...seen, doneAtStart, report, sessions: sessionsIn(scratch) }
}

/** One run in a new workspace and a new host. With `keep`, its report and patch go to the output folder. */
export function observe(lab: Lab, plan: Plan, { keep = true } = {}): Promise<ColdObservation> {
  const { job, scenario } = lab
  return job.limit(async () => {
    job.signal.throwIfAborted()
    const [folder, began] = [job.tempFolder(), performance.now()]
    const workspace = createWorkspace(lab.template, join(folder, 'workspace'), job.signal)
    try {
      await workspace.reset()
      if (plan.mode === 'baseline' && lab.template.entries.size > 0 && performance.now() - began > SLOW_COPY_MS) {
        const advice = 'Leave out what the task does not need: `workspace: {from: …, exclude: [node_modules]}`.'
        lab.note(`Copying the workspace takes more than ${seconds(SLOW_COPY_MS)} for every run. ${advice}`)
      }
      return await withServices(scenario.spec, checkPlace(lab, workspace), lab.note, () =>
        inWorkspace(lab, plan, workspace, keep),
      )
    } finally {
      await removeTree(folder)
    }
  })
}
