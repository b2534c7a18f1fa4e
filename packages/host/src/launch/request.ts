import { join } from 'node:path'
import { isRecord } from '@dsh-chaos/core/internal'
import type { Mode } from '@dsh-chaos/report-schema/internal'
import { fillIn, JsExpression } from '@dsh-chaos/scenario/internal'
import { PLACES } from '@dsh-chaos/workspace/internal'
import { asset } from '../assets.ts'
import { ROW, type DriverConfig } from '../driver/config.ts'
import { isStockRow, MCP_CLIENT } from '../driver/stock.ts'
import { expectedRows } from '../patch/own-rows.ts'
import { dshHome } from '../patch/profile.ts'
import { rowName, type PatchEntry } from '../patch/rows.ts'
import type { Stage } from './stage.ts'

/** What differs from one run to the next. */
export interface RunRequest {
  mode: Mode
  task: string
  /** The bundle's config. The mode overrules its `enabled` and `dryRun`. */
  chaos: unknown
  /** See the runtime's `RecordConfig`. */
  record: {
    answer?: string
    once: { tool: string; by?: string[] }[]
    limits: { tool?: string; max: number }[]
    details: boolean
  }
  timeoutMs: number
  skipWaits?: boolean
  reportOrder?: boolean
  signal?: AbortSignal
}

/** Where a host runs. */
export interface Place {
  workspace: string
  /** Nothing but this run works in the workspace. */
  disposable: boolean
  /** A private folder, for its DSH home and its session log. */
  scratch: string
  /** Where the effective patch is written. */
  patchFile: string
}

/** Set inside a git hook, these would point every git command in the copy at the original. */
const GIT_PLACES = [
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_INDEX_FILE',
  'GIT_COMMON_DIR',
  'GIT_OBJECT_DIRECTORY',
  'GIT_PREFIX',
]

export const sessionsIn = (scratch: string): string => join(scratch, 'sessions')

export const homeIn = (scratch: string): string => join(scratch, 'home')

/** The environment of the host, and of a scenario's checks and services. */
export function environment(stage: Pick<Stage, 'env' | 'dir'>, workspace: string): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(GIT_PLACES.map((name) => [name, undefined])),
    ...(process.env.DSH_HOME && { DSH_HOME: dshHome() }),
    ...fillIn(stage.env, 'cwd', workspace),
    PWD: workspace,
    [PLACES.cwd]: workspace,
    [PLACES.dir]: stage.dir,
  }
}

function chaosConfig({ mode, chaos, record }: RunRequest): unknown {
  const forced = { enabled: mode !== 'baseline', dryRun: mode !== 'experiment', record }
  if (mode === 'baseline') return { ...forced, rules: [] }
  if (chaos instanceof JsExpression) return new JsExpression(`({...(${chaos.source}), ...${JSON.stringify(forced)}})`)
  return { ...(isRecord(chaos) && chaos), ...forced }
}

/** The configs of our own rows, by id. */
export function rowConfigs(stage: Stage, request: RunRequest, key: string | JsExpression): Record<string, unknown> {
  const { script, faulted = script, standIns } = stage.files
  const driver: DriverConfig = {
    approvals: stage.approvals,
    standIns,
    budget: stage.budget,
    reportOrder: request.reportOrder,
    skipWaitsUpToMs: request.skipWaits ? request.timeoutMs : undefined,
  }
  return {
    [ROW.reporter]: { key },
    [ROW.chaos]: chaosConfig(request),
    [ROW.driver]: driver,
    ...(script && { [ROW.model]: { model: request.mode === 'experiment' ? faulted : script, dir: stage.dir } }),
  }
}

/** Has the host lend its packages to the user's plugins. `timer` is a stock row that comes before any of theirs. */
function peersEntry({ rows }: Stage): PatchEntry[] {
  if (rows.every((row) => isStockRow(row) || row.name === MCP_CLIENT)) return []
  const file = JSON.stringify(asset('peers.mjs'))
  const load = `process.getBuiltinModule('module').createRequire(${file})(${file})`
  return [{ id: 'timer', disabled: new JsExpression(`${load}.beforeImports(ctx.baseUrl)`) }]
}

/** The key stays out of the file, where a tool could read it: DSH hides `DSH_*` variables from tools. */
export function effectivePatch(stage: Stage, request: RunRequest, place: Place): PatchEntry[] {
  const files = {
    [ROW.reporter]: stage.bundle?.reporter ?? asset('reporter.mjs'),
    [ROW.chaos]: stage.bundle?.chaos ?? asset('tool-chaos.mjs'),
    [ROW.driver]: asset('driver.mjs'),
    [ROW.model]: asset('script-model.mjs'),
  }
  const configs = Object.entries(rowConfigs(stage, request, new JsExpression('process.env.DSH_CHAOS_RUN')))
  const audit = { expected: expectedRows(stage.rows), scratch: place.scratch }
  return [
    ...peersEntry(stage),
    ...fillIn(stage.entries, 'cwd', place.workspace),
    { id: 'session-persistence-jsonl', config: { root: sessionsIn(place.scratch) } },
    // No run needs a title, and some releases cannot boot with this row.
    { id: 'session-title-llm', disabled: true },
    { id: 'spill-local', config: { root: join(place.scratch, 'spill') } },
    { insert: [{ id: 'tool-chaos-run-audit', name: rowName(asset('audit.mjs')), config: audit }] },
    { insert: configs.map(([id, config]) => ({ id, name: rowName(files[id]!), config })) },
  ]
}
