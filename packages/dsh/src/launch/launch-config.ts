import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runEnvironment, type Budget } from '@dsh-chaos/backend/internal'
import type { Problem } from '@dsh-chaos/core/internal'
import { dshHome } from '@dsh-chaos/dsh-import/internal'
import type { ModelSpec, StandIn } from '@dsh-chaos/report-schema/internal'
import { writeYaml, type McpServer, type Scenario } from '@dsh-chaos/scenario/internal'
import { isStockRow, MCP_CLIENT } from '../driver/stock.ts'
import type { Host } from '../find/dsh.ts'
import { codeModeEntries } from '../patch/code-mode.ts'
import { compose, twinWithoutId } from '../patch/compose.ts'
import { mcpRowId } from '../patch/mcp.ts'
import { idlePlugin, ownRows } from '../patch/own-rows.ts'
import type { Plugin } from '../patch/plugin.ts'
import { readHome, writeHome, type HomeCopy } from '../patch/private-home.ts'
import { addedRows, skippedRows, spareRows } from '../patch/profile.ts'
import type { Patch } from '../patch/read-patch.ts'
import type { PatchEntry, Row } from '../patch/rows.ts'
import { rowsProviding } from '../patch/stock-rows.ts'
import { liveAccess, type LiveAccess } from './live-access.ts'

/** What is the same in every run of a scenario. */
export interface LaunchSpec {
  host: Host
  profile: string
  /** `{{cwd}}` is still open in these three. */
  plugins: Plugin[]
  patches: Patch[]
  env: Record<string, string>
  allow: Scenario['allow']
  /** The folder that the workspace is copied from, whose `.env` DSH reads at boot. */
  source?: string
  dir: string
  approvals: 'allow' | 'deny'
  standIns: StandIn[]
  mcp: McpServer[]
  model?: ModelSpec
  budget?: Budget
  /** Another build of the bundle to use in place of ours. */
  bundle?: { chaos: string; reporter: string }
  /** A private folder that outlives the runs. */
  scratch: string
  /** Those that its plugins were seen to wait for. */
  services?: string[]
  /** Its runs are made in sandboxes. */
  isolated?: boolean
}

export interface LaunchConfig extends LaunchSpec {
  entries: PatchEntry[]
  profileRows: Row[]
  /** Those that the user added, in the profile or for this run, as they are finally composed. */
  rows: Row[]
  /** Whether any of them is code of the user's, which needs the host's packages. */
  lendsPeers: boolean
  /** What each run's own DSH home starts with. */
  home: HomeCopy
  live: LiveAccess
  /** Why its runs may not load the rows that were asked for, and only those. */
  problem?: Problem
  /** Scripts and commands are handed over in files, so that no tool's arguments stand in a stored patch. */
  files: { script?: string; faulted?: string; standIns?: string }
}

export async function prepareLaunch(spec: LaunchSpec, signal?: AbortSignal): Promise<LaunchConfig> {
  const write = (name: string, text: string): string => {
    writeFileSync(join(spec.scratch, name), text)
    return join(spec.scratch, name)
  }
  const home = readHome(dshHome(spec.env), spec.profile)
  const env = runEnvironment(spec, spec.source ?? spec.dir)
  const profile = {
    host: spec.host,
    name: spec.profile,
    env,
    isolated: !!spec.isolated,
    home: join(spec.scratch, 'listed-home'),
  }
  writeHome(home, profile.home)
  const { rows: profileRows, problem: unlisted } = await addedRows(profile, signal)
  const stock = spec.services?.length ? rowsProviding(spec.services, await spareRows(profile, signal)) : []
  const entries = [
    ...(stock.length > 0 ? [{ insert: stock }] : []),
    ...compose(profileRows, spec.plugins, spec.patches),
  ]
  const servers = spec.mcp.map((server) => ({ id: mcpRowId(server), name: MCP_CLIENT }))
  const rows: Row[] = [...ownRows(profileRows, entries), ...servers]
  const lendsPeers = rows.some((row) => !isStockRow(row) && row.name !== MCP_CLIENT)
  const aims = [...spec.plugins, ...spec.patches].some((part) => part.entries.some(({ id, insert }) => id || !insert))
  const problem =
    unlisted ??
    twinWithoutId(profileRows, spec.plugins) ??
    idlePlugin(rows, spec.plugins) ??
    (aims
      ? await skippedRows(profile, write('own.patch.yml', writeYaml(entries, { quoted: true })), signal)
      : undefined)
  const { faulted, ...model } = spec.model ?? {}
  const live = liveAccess(spec, [...profileRows, ...entries], home)
  const withheld = Object.keys(live.env).filter((name) => !spec.allow.env.includes(name))
  const files = {
    script: spec.model && write('model.json', JSON.stringify(model)),
    faulted: faulted && write('faulted.json', JSON.stringify({ ...model, script: faulted })),
    standIns:
      spec.standIns.length > 0 ? write('tools.json', JSON.stringify({ standIns: spec.standIns, withheld })) : undefined,
  }
  const codeMode = codeModeEntries([...profileRows, ...entries], spec.env)
  return { ...spec, live, entries: [...entries, ...codeMode], profileRows, rows, lendsPeers, home, problem, files }
}

/** The DSH home of the run that has this scratch folder. It is made when first asked for, and outlives a crash. */
export function homeIn(scratch: string, { home }: LaunchConfig): string {
  const folder = join(scratch, 'home')
  if (!existsSync(folder)) writeHome(home, folder)
  return folder
}
