// More than half of a cold run passes before DSH reads the user's first row. A host on standby has got that far early,
// and waits there. It then makes one run, as any cold host does.
import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Context, Observed, Observer, RunEnvironment, Trial, TrialRequest } from '@dsh-chaos/backend/internal'
import { stringify } from '@dsh-chaos/core/internal'
import type { RunRecord } from '@dsh-chaos/report-schema/internal'
import { JsExpression, writeYaml, type Scenario } from '@dsh-chaos/scenario/internal'
import { watchProcesses } from '@dsh-chaos/sandbox/internal'
import { ROW } from '../driver/config.ts'
import { isStockRow } from '../driver/stock.ts'
import { aside } from '../patch/aside.ts'
import type { PatchEntry, Row } from '../patch/rows.ts'
import { boot, writePatch, type Booted } from '../launch/boot.ts'
import { recordHost } from '../launch/cold.ts'
import type { LaunchConfig } from '../launch/launch-config.ts'
import { needsOurRunner } from '../launch/resume.ts'
import { assetCall, effectivePatch, type HostContext, type RunRequest } from '../launch/request.ts'
import { letOut, patchPath, hostContext, recordFor, type HostScenario } from '../launch/subject.ts'

interface Waiting {
  environment: RunEnvironment
  booted: Booted
  /** All that it was started with. */
  inputs: string
}

/** By scenario file. */
const pools = new WeakMap<Context, Map<string, Promise<Waiting | undefined>>>()

/** A host waits in an empty folder, so nothing that comes before the wait may run the user's code or read their files. */
function canWait({ profileRows, entries, env }: LaunchConfig, { workspace }: Scenario): boolean {
  const ownFiles = workspace ? readdirSync(workspace.from) : []
  return (
    profileRows.every(isStockRow) &&
    entries.every(({ id, insert, disabled }) => !id || !(insert || disabled instanceof JsExpression)) &&
    Object.keys(env).every((name) => !name.startsWith('NODE_')) &&
    !ownFiles.includes('.env')
  )
}

/** The configs that differ from run to run stand in files, which this writes and DSH reads after the wait. */
function standbyPatch(launch: LaunchConfig, request: RunRequest, place: HostContext): PatchEntry[] {
  const { turns } = request
  const late = (row: Row): Row =>
    row.id && [ROW.chaos, ROW.driver, ROW.model].includes(row.id)
      ? {
          ...row,
          config: aside(join(place.scratch, `${row.id}.json`), {
            ...(row.config as object),
            ...(row.id === ROW.model && { turns }),
          }),
        }
      : row
  const hold = { id: ROW.hold, name: ROW.hold, disabled: assetCall('hold.mjs', 'untilReleased()') }
  const entries = effectivePatch(launch, request, place)
  return [
    { insert: [hold] },
    ...entries.map((entry) => (entry.insert ? { ...entry, insert: entry.insert.map(late) } : entry)),
  ]
}

/** This also brings the configs of a host that waits at `environment` up to date for this run. */
function inputsOf(
  { launch }: HostScenario,
  { environmentKey: siteKey }: Observer,
  request: RunRequest,
  environment: RunEnvironment,
): string {
  const { host, profile, env, allow, dir, home } = launch
  const patch = writeYaml(standbyPatch(launch, request, hostContext(environment)), { quoted: true })
  return stringify([siteKey, host.command, profile, env, allow, dir, home.stamp, request.turns, patch])
}

async function dismiss(waiting: Waiting | undefined): Promise<void> {
  await waiting?.booted.end()
  await waiting?.environment.close()
}

export interface Standby {
  /** Keeps a host waiting for this run. Where there is no room, those of other scenarios are ended, the oldest first. */
  start(trial: TrialRequest): void
  /** Undefined unless one waits that was started for just such a run, and gets going. */
  run(trial: TrialRequest): Promise<Observed | undefined>
}

export function standbyFor(subject: HostScenario, observer: Observer): Standby {
  const { launch, scenario } = subject
  const context = subject.context.lasting ?? subject.context
  if (!pools.has(context)) {
    const created = pools.set(context, new Map()).get(context)!
    context.signal.addEventListener('abort', () => created.forEach((waiting) => void waiting.then(dismiss)))
  }
  const pool = pools.get(context)!
  const suits = (request: RunRequest): boolean => !needsOurRunner(request) && canWait(launch, scenario)

  async function take(file: string, request?: RunRequest): Promise<Waiting | undefined> {
    const pending = pool.get(file)
    pool.delete(file)
    const waiting = await pending
    const isAlive = waiting?.booted.child.exitCode === null && waiting.booted.child.signalCode === null
    const fits =
      isAlive &&
      request &&
      suits(request) &&
      waiting.inputs === inputsOf(subject, observer, request, waiting.environment)
    return fits ? waiting : void (await dismiss(waiting))
  }

  async function bootAhead(request: RunRequest): Promise<Waiting | undefined> {
    if (context.signal.aborted || !suits(request)) return undefined
    const environment = await observer.openEnvironment(context)
    const place = hostContext(environment)
    mkdirSync(place.workspace, { mode: 0o700 })
    await letOut(subject, environment.sandbox)
    const patch = standbyPatch(launch, request, place)
    const booted = boot({ ...launch, scratch: place.scratch }, patch, place, request.turns[0]!, 'standby')
    return { environment, booted, inputs: inputsOf(subject, observer, request, environment) }
  }

  return {
    start(trial) {
      const request = subject.requestFor(trial)
      const kept = take(scenario.file, request)
      if (pool.size >= observer.spareWorkers) void take([...pool.keys()][0]!)
      // Whatever goes wrong here goes wrong again for the run itself, which reports it.
      pool.set(
        scenario.file,
        kept.then((waiting) => waiting ?? bootAhead(request)).catch(() => undefined),
      )
    },
    async run(asked) {
      const request = subject.requestFor(asked)
      const waiting = await take(scenario.file, request)
      if (!waiting) return undefined
      const { environment, booted } = waiting
      async function release(trial: Trial): Promise<RunRecord> {
        if (context !== subject.context) await environment.sandbox.refresh()
        request.signal?.throwIfAborted()
        writePatch(patchPath(trial), effectivePatch(launch, request, hostContext(environment)))
        // The wait may have been long enough for process ids to be used again.
        const recording = recordHost({ ...booted, processes: watchProcesses(booted.scope) }, request)
        booted.child.stdin.write('\n')
        return recordFor(subject, trial, await recording)
      }
      const seen = await observer.observe(environment, asked, release).finally(() => dismiss(waiting))
      // A host that has not waited then shows whether the wait was why.
      return seen.record.end.kind === 'not-started' && seen.record.events.length === 0 ? undefined : seen
    },
  }
}
