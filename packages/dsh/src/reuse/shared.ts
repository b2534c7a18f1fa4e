// A shared host boots with none of a scenario's own rows, and is given them for one run at a time. So it serves every
// scenario that has the same profile, environment and changes to stock rows.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import type { Context, Observed, Observer, RunEnvironment, Trial, TrialRequest } from '@dsh-chaos/backend/internal'
import { hashText, stringify } from '@dsh-chaos/core/internal'
import type { RunRecord } from '@dsh-chaos/report-schema/internal'
import { fillIn } from '@dsh-chaos/scenario/internal'
import { PLACES } from '@dsh-chaos/sandbox/internal'
import { ROW } from '../driver/config.ts'
import { isStockRow } from '../driver/stock.ts'
import { insertedBy, type PatchEntry } from '../patch/rows.ts'
import { writePatch } from '../launch/boot.ts'
import type { LaunchConfig } from '../launch/launch-config.ts'
import { auditConfig, effectivePatch, serverRows } from '../launch/request.ts'
import { letOut, patchPath, hostContext, recordFor, type HostScenario } from '../launch/subject.ts'
import { bootWarm, type WarmHost } from '../launch/warm.ts'

interface Slot {
  key: string
  environment: RunEnvironment
  host?: WarmHost
}

interface Pool {
  idle: Slot[]
  /** The most that have been in use at once. No more are kept. */
  size: number
  inUse: number
}

const SILENCE = { bytes: 0, sha256: createHash('sha256').digest('hex'), head: '' }

const pools = new WeakMap<Context, Pool>()

function stockChanges({ entries }: LaunchConfig): PatchEntry[] {
  const inserted = new Set(insertedBy(entries).map(({ id }) => id))
  return entries.filter(({ id, insert }) => !insert && !inserted.has(id))
}

/** Not with rows in a profile or a group, nor with two plugins, whose order only a real boot settles. */
function canShare({ launch: { entries, profileRows, rows, mcp }, scenario }: HostScenario): boolean {
  // A warm host makes no titles.
  if (scenario.spec.rules.some(({ purpose }) => purpose === 'title')) return false
  const isFlat = entries.every(({ id, insert }) => !insert || (!id && insert.every(({ group }) => !group)))
  return isFlat && profileRows.every(isStockRow) && rows.length - mcp.length <= 1
}

async function runAt(slot: Slot, subject: HostScenario, trial: Trial): Promise<RunRecord> {
  const { launch, context } = subject
  const place = hostContext(slot.environment)
  const request = subject.requestFor(trial)
  if (!slot.host) {
    const bare = {
      ...launch,
      entries: stockChanges(launch),
      rows: [],
      mcp: [],
      lendsPeers: true,
      scratch: place.scratch,
    }
    await letOut(subject, place.sandbox)
    slot.host = await bootWarm(bare, request, place, true)
  } else if (context.lasting) await place.sandbox.refresh()
  writePatch(patchPath(trial), effectivePatch(launch, request, place))
  const own = new Set(insertedBy(launch.entries).map(({ id }) => id))
  const rows = fillIn(launch.rows, 'cwd', place.workspace).filter(({ id }) => own.has(id))
  const guest = {
    rows: [...rows, ...serverRows(launch, place)],
    configs: { [ROW.audit]: auditConfig(launch, place) },
    env: { [PLACES.dir]: launch.dir },
  }
  const recording = await slot.host.run(launch, request, {}, guest)
  // The process goes on, and prints no answer.
  const process = { command: slot.host.command, stdout: SILENCE, stderr: SILENCE }
  return recordFor(subject, trial, { ...recording, process })
}

async function retire({ host, environment }: Slot): Promise<void> {
  await host?.close()
  await environment.close()
}

function poolOf(context: Context): Pool {
  if (!pools.has(context)) {
    const pool: Pool = { idle: [], size: 0, inUse: 0 }
    pools.set(context, pool)
    context.signal.addEventListener('abort', () => pool.idle.forEach(({ host }) => void host?.close()))
  }
  return pools.get(context)!
}

/** A run with no fault. Undefined if the scenario cannot share a host, or the run does not go just as it should. */
export async function runShared(
  subject: HostScenario,
  observer: Observer,
  request: TrialRequest,
): Promise<Observed | undefined> {
  if (!canShare(subject)) return undefined
  const { launch } = subject
  const { host, profile, env, allow, home, source } = launch
  const context = subject.context.lasting ?? subject.context
  const pool = poolOf(context)
  const inputs = [host.command, profile, env, allow, home.stamp, source, stockChanges(launch), launch.live.urls]
  const key = hashText(stringify([observer.environmentKey, ...inputs]))
  const known = pool.idle.findIndex((slot) => slot.key === key)
  const slot =
    known >= 0 ? pool.idle.splice(known, 1)[0]! : { key, environment: await observer.openEnvironment(context) }
  pool.size = Math.max(pool.size, ++pool.inUse)
  let isKept = false
  try {
    const seen = await observer.observe(slot.environment, request, (trial) => runAt(slot, subject, trial))
    if (!existsSync(slot.environment.workspace) || !observer.wentWell(seen)) return undefined
    isKept = slot.host!.alive && (await slot.environment.sandbox.undo())
    return { ...seen, reused: true }
  } finally {
    pool.inUse--
    if (isKept) pool.idle.push(slot)
    else await retire(slot)
    if (pool.idle.length > pool.size) await retire(pool.idle.shift()!)
  }
}
