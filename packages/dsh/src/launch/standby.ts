// More than half of a cold run passes before DSH reads the user's first row. A host on standby has got that far early,
// and waits there. It then makes one run, as any cold host does.
import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '@dsh-chaos/backend/internal'
import { stringify } from '@dsh-chaos/core/internal'
import { JsExpression, writeYaml, type Scenario } from '@dsh-chaos/scenario/internal'
import { removeTree, watchProcesses } from '@dsh-chaos/sandbox/internal'
import { ROW } from '../driver/config.ts'
import { isStockRow } from '../driver/stock.ts'
import { aside } from '../patch/aside.ts'
import type { PatchEntry, Row } from '../patch/rows.ts'
import { boot, writePatch, type Booted } from './boot.ts'
import { recordHost } from './cold.ts'
import type { LaunchConfig } from './launch-config.ts'
import { needsOurRunner } from './lives.ts'
import type { Recording } from './recording.ts'
import { assetCall, effectivePatch, type Place, type RunRequest } from './request.ts'

interface Waiting {
  folder: string
  place: Place
  booted: Booted
  /** All that it was started with. */
  inputs: string
}

interface StandbyHost {
  place: Place
  /** Also writes the patch with which a host that did not wait would make the same run. */
  run(patchFile: string): Promise<Recording>
  release(): Promise<void>
}

export interface Standby {
  /** Keeps a host waiting for this run. Past `most`, those of other scenarios are ended, the oldest first. */
  start(request: RunRequest, most: number): void
  /** Undefined unless one waits that was started for just such a run. */
  take(request: RunRequest): StandbyHost | undefined
}

/** By scenario file. */
const pools = new WeakMap<Context, Map<string, Waiting>>()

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
function standbyPatch(launch: LaunchConfig, request: RunRequest, place: Place): PatchEntry[] {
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

function inputsOf(launch: LaunchConfig, request: RunRequest, patch: PatchEntry[]): string {
  const { host, profile, env, dir, home } = launch
  return stringify([host.command, profile, env, dir, home.stamp, request.turns, writeYaml(patch, { quoted: true })])
}

async function dismiss({ booted, folder }: Waiting): Promise<void> {
  await booted.end()
  await removeTree(folder)
}

export function standbyFor(launch: LaunchConfig, scenario: Scenario, context: Context): Standby {
  if (!pools.has(context)) {
    const created = pools.set(context, new Map()).get(context)!
    context.signal.addEventListener('abort', () => created.forEach(({ booted }) => void booted.end()))
  }
  const pool = pools.get(context)!
  const { file } = scenario
  const suits = (request: RunRequest): boolean => !needsOurRunner(request) && canWait(launch, scenario)

  function waitingFor(request: RunRequest): Waiting | undefined {
    const waiting = pool.get(file)
    if (!waiting || !suits(request)) return undefined
    const { exitCode, signalCode } = waiting.booted.child
    if (exitCode !== null || signalCode !== null) return undefined
    // This also brings its configs up to date for this run.
    const patch = standbyPatch(launch, request, waiting.place)
    return waiting.inputs === inputsOf(launch, request, patch) ? waiting : undefined
  }

  function drop(key: string): void {
    const waiting = pool.get(key)
    if (pool.delete(key)) void dismiss(waiting!)
  }

  return {
    start(request, most) {
      if (context.signal.aborted || waitingFor(request)) return
      drop(file)
      if (!suits(request)) return
      if (pool.size >= most) drop([...pool.keys()][0]!)
      const folder = context.tempFolder()
      const [workspace, scratch] = [join(folder, 'workspace'), join(folder, 'scratch')]
      for (const path of [workspace, scratch]) mkdirSync(path, { mode: 0o700 })
      const place = { workspace, disposable: true, scratch, patchFile: join(scratch, 'standby.patch.yml') }
      const patch = standbyPatch(launch, request, place)
      const booted = boot({ ...launch, scratch }, patch, place, request.turns[0]!)
      pool.set(file, { folder, place, booted, inputs: inputsOf(launch, request, patch) })
    },
    take(request) {
      const waiting = waitingFor(request)
      if (!waiting) return undefined
      pool.delete(file)
      const { place, booted } = waiting
      return {
        place,
        async run(patchFile) {
          request.signal?.throwIfAborted()
          writePatch(patchFile, effectivePatch(launch, request, place))
          // The wait may have been long enough for process ids to be used again.
          const recording = recordHost({ ...booted, processes: watchProcesses(booted.scope) }, request)
          booted.child.stdin.write('\n')
          return recording
        },
        release: () => dismiss(waiting),
      }
    },
  }
}
