// A shared host boots with none of a scenario's own rows, and is given them for one run at a time. So it serves every
// scenario that has the same profile, environment and changes to stock rows.
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import type { Context } from '@dsh-chaos/backend/internal'
import { hashText, stringify } from '@dsh-chaos/core/internal'
import { fillIn } from '@dsh-chaos/scenario/internal'
import { PLACES } from '@dsh-chaos/sandbox/internal'
import { ROW } from '../driver/config.ts'
import { isStockRow } from '../driver/stock.ts'
import { insertedBy, type PatchEntry } from '../patch/rows.ts'
import { writePatch } from './boot.ts'
import type { LaunchConfig } from './launch-config.ts'
import type { Recording } from './recording.ts'
import { auditConfig, effectivePatch, serverRows, type Place, type RunRequest } from './request.ts'
import { bootWarm, type WarmHost } from './warm.ts'

interface Slot {
  key: string
  place: Place
  host?: WarmHost
}

interface Pool {
  idle: Slot[]
  /** The most that have been in use at once. No more are kept. */
  size: number
  inUse: number
}

export interface SharedHost {
  place: Place
  /** Also writes the patch with which a cold host would make the same run. */
  run(request: RunRequest, patchFile: string): Promise<Recording>
  release(isSound: boolean): Promise<void>
}

const SILENCE = { bytes: 0, sha256: createHash('sha256').digest('hex'), head: '' }

const pools = new WeakMap<Context, Pool>()

function stockChanges({ entries }: LaunchConfig): PatchEntry[] {
  const inserted = new Set(insertedBy(entries).map(({ id }) => id))
  return entries.filter(({ id, insert }) => !insert && !inserted.has(id))
}

/** Not with rows in a profile or a group, nor with two plugins, whose order only a real boot settles. */
export function canShare({ entries, profileRows, rows, mcp }: LaunchConfig): boolean {
  const isFlat = entries.every(({ id, insert }) => !insert || (!id && insert.every(({ group }) => !group)))
  return isFlat && profileRows.every(isStockRow) && rows.length - mcp.length <= 1
}

/** `source` is the folder that the workspace is copied from, whose `.env` DSH reads at boot. */
export function borrowHost(launch: LaunchConfig, source: string | undefined, context: Context): SharedHost {
  const { host, profile, env, home } = launch
  const pool = pools.get(context) ?? pools.set(context, { idle: [], size: 0, inUse: 0 }).get(context)!
  const key = hashText(stringify([host.command, profile, env, home.stamp, source, stockChanges(launch)]))
  const known = pool.idle.findIndex((slot) => slot.key === key)
  const slot = known >= 0 ? pool.idle.splice(known, 1)[0]! : newSlot()
  const { place } = slot
  pool.size = Math.max(pool.size, ++pool.inUse)

  function newSlot(): Slot {
    const [scratch, workspace] = [context.tempFolder(), join(context.tempFolder(), 'workspace')]
    return { key, place: { workspace, disposable: true, scratch, patchFile: join(scratch, 'shared.patch.yml') } }
  }

  async function boot(request: RunRequest): Promise<WarmHost> {
    const bare = {
      ...launch,
      entries: stockChanges(launch),
      rows: [],
      mcp: [],
      lendsPeers: true,
      scratch: place.scratch,
    }
    const booted = await bootWarm(bare, request, place, true)
    context.signal.addEventListener('abort', () => void booted.close())
    return booted
  }

  return {
    place,
    async run(request, patchFile) {
      slot.host ??= await boot(request)
      writePatch(patchFile, effectivePatch(launch, request, place))
      const own = new Set(insertedBy(launch.entries).map(({ id }) => id))
      const rows = fillIn(launch.rows, 'cwd', place.workspace).filter(({ id }) => own.has(id))
      const guest = {
        rows: [...rows, ...serverRows(launch, place)],
        configs: { [ROW.audit]: auditConfig(launch, place) },
        env: { [PLACES.dir]: launch.dir },
      }
      const recording = await slot.host.run(launch, request, {}, guest)
      // The process goes on, and prints no answer.
      return { ...recording, process: { command: slot.host.command, stdout: SILENCE, stderr: SILENCE } }
    },
    async release(isSound) {
      pool.inUse--
      if (isSound && slot.host?.alive) pool.idle.push(slot)
      else await slot.host?.close()
      if (pool.idle.length > pool.size) await pool.idle.shift()!.host!.close()
    },
  }
}
