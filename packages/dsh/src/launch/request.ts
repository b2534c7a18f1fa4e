import { join } from 'node:path'
import { NEXT_MESSAGE, type AskAgain } from '@dsh-chaos/backend/internal'
import { isRecord, isBelowTools, type Rule } from '@dsh-chaos/core/internal'
import type { Mode } from '@dsh-chaos/report-schema/internal'
import type { Sandbox } from '@dsh-chaos/sandbox/internal'
import { fillIn, JsExpression } from '@dsh-chaos/scenario/internal'
import { asset } from '../assets.ts'
import { ROW, type DriverConfig } from '../driver/config.ts'
import { aside } from '../patch/aside.ts'
import { mcpRow } from '../patch/mcp.ts'
import { expectedRows } from '../patch/own-rows.ts'
import { rowName, type PatchEntry, type Row } from '../patch/rows.ts'
import type { LaunchConfig } from './launch-config.ts'
import type { Pause } from './pauses.ts'
import type { HostLink } from './recording.ts'

/** What differs from one run to the next. */
export interface RunRequest {
  mode: Mode
  turns: string[]
  /** The user's message after a crash. */
  resume: string
  /** The bundle's config. The mode overrules its `enabled` and `dryRun`. */
  chaos: unknown
  /** See the runtime's `RecordConfig`. */
  record: {
    answer?: string
    once: { tool: string; by?: string[] }[]
    limits: { tool?: string; max: number }[]
    details: boolean
    pauseFile?: string
    makesCheckpoints?: boolean
    dataFiles?: string[]
    /** What the host reported as a fault killed it. */
    resumed?: string
  }
  timeoutMs: number
  skipWaits?: boolean
  reportOrder?: boolean
  signal?: AbortSignal
  askAgain?: AskAgain
  onEvent?(): void
  /** Does what the host waits for, and lets it go on. */
  onPause?(event: Pause): void
  /** With interceptors. */
  link?: HostLink
}

/** Where a host runs. */
export interface HostContext {
  sandbox: Sandbox
  workspace: string
  /** Nothing but this run works in the workspace. */
  disposable: boolean
  /** A private folder, for its DSH home and its session log. */
  scratch: string
  /** Where the effective patch is kept for the report. */
  patchFile?: string
}

export const sessionsIn = (scratch: string): string => join(scratch, 'sessions')

/** False too where only DSH can tell, since the rules are in `!!js`. */
export function hasRule({ chaos }: RunRequest, key: string, value: string): boolean {
  const rules: unknown[] = isRecord(chaos) ? [chaos.rules ?? []].flat() : []
  return rules.some((rule) => isRecord(rule) && rule[key] === value)
}

/** The messages that the scripted model knows. */
export const scriptedTurns = ({ turns, askAgain }: RunRequest): string[] =>
  askAgain ? [...turns, NEXT_MESSAGE] : turns

function chaosConfig({ mode, chaos, record, link }: RunRequest): unknown {
  const forced = { enabled: mode !== 'baseline', dryRun: mode !== 'experiment', record }
  if (mode === 'baseline') return { ...forced, rules: [] }
  if (chaos instanceof JsExpression) return new JsExpression(`({...(${chaos.source}), ...${JSON.stringify(forced)}})`)
  const config = { ...(isRecord(chaos) && chaos), ...forced } as { rules?: Rule[] }
  // The rest are for the interceptors.
  return link ? { ...config, rules: config.rules!.filter((rule) => !isBelowTools(rule)) } : config
}

/** The configs of our own rows, by id. */
export function rowConfigs(
  launch: LaunchConfig,
  request: RunRequest,
  { key, turns }: { key: string | JsExpression; turns: string[] | JsExpression },
): Record<string, unknown> {
  const { script, faulted = script, standIns } = launch.files
  const driver: DriverConfig = {
    approvals: launch.approvals,
    standIns,
    budget: launch.budget,
    reportOrder: request.reportOrder,
    takesOrders: request.link && true,
    skipWaitsUpToMs: request.skipWaits ? request.timeoutMs : undefined,
  }
  return {
    [ROW.reporter]: { key },
    [ROW.chaos]: chaosConfig(request),
    [ROW.driver]: driver,
    ...(script && { [ROW.model]: { model: request.mode === 'experiment' ? faulted : script, dir: launch.dir, turns } }),
  }
}

/** Makes `call` on one of our assets, at the moment when DSH evaluates it. */
export function assetCall(name: string, call: string): JsExpression {
  const file = JSON.stringify(asset(name))
  return new JsExpression(`process.getBuiltinModule('module').createRequire(${file})(${file}).${call}`)
}

/** Has the host lend its packages to the user's plugins. `timer` is a stock row that comes before any of theirs. */
function peersEntry({ lendsPeers }: LaunchConfig): PatchEntry[] {
  return lendsPeers ? [{ id: 'timer', disabled: assetCall('peers.mjs', 'beforeImports(ctx.baseUrl)') }] : []
}

export const serverRows = ({ mcp, env, dir }: LaunchConfig, { workspace, scratch }: HostContext): Row[] =>
  mcp.map((server) => mcpRow(server, env, { cwd: workspace, dir, scratch }))

export const auditConfig = ({ rows }: LaunchConfig, { scratch }: HostContext): object => ({
  expected: expectedRows(rows),
  scratch,
})

/** The key stays out of the file, where a tool could read it: DSH hides `DSH_*` variables from tools. */
export function effectivePatch(launch: LaunchConfig, request: RunRequest, place: HostContext): PatchEntry[] {
  const files = {
    [ROW.reporter]: launch.bundle?.reporter ?? asset('reporter.mjs'),
    [ROW.chaos]: launch.bundle?.chaos ?? asset('tool-chaos.mjs'),
    [ROW.driver]: asset('driver.mjs'),
    [ROW.model]: asset('script-model.mjs'),
  }
  const key = new JsExpression('process.env.DSH_CHAOS_RUN')
  const turns = aside(join(place.scratch, 'turns.json'), scriptedTurns(request))
  const configs = Object.entries(rowConfigs(launch, request, { key, turns }))
  return [
    ...peersEntry(launch),
    ...fillIn(launch.entries, 'cwd', place.workspace),
    { insert: serverRows(launch, place) },
    { id: 'session-persistence-jsonl', config: { root: sessionsIn(place.scratch) } },
    // No other run needs a title, and some releases cannot boot with this row.
    ...(hasRule(request, 'purpose', 'title') ? [] : [{ id: 'session-title-llm', disabled: true }]),
    { id: 'spill-local', config: { root: join(place.scratch, 'spill') } },
    { insert: [{ id: ROW.audit, name: rowName(asset('audit.mjs')), config: auditConfig(launch, place) }] },
    { insert: configs.map(([id, config]) => ({ id, name: rowName(files[id]!), config })) },
  ]
}
