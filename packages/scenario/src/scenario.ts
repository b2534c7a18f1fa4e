import type { RuleInput } from '@dsh-chaos/core'
import type { Source } from '@dsh-chaos/core/internal'
import {
  AGENT_PRESETS,
  type CheckSpec,
  type ModelKind,
  type ModelSpec,
  type ScenarioInput,
  type ScenarioSpec,
  type StandIn,
} from '@dsh-chaos/report-schema/internal'

export interface CheckContext {
  /** The run's copy of the workspace. */
  workspace: string
  /** The folder that the scenario's paths are relative to. */
  dir: string
  /** Runs a shell command inside the run's sandbox, where its services and its writes outside the workspace are. */
  run(command: string): Promise<{ exitCode: number; stdout: string; stderr: string }>
  signal: AbortSignal
}

/**
 * True holds and false fails. A failed assertion fails too, so one whose own body asserts may return nothing.
 * Any other error means that the check itself broke.
 */
export type CheckFunction = (context: CheckContext) => boolean | void | Promise<boolean | void>

type CheckInput = string | CheckSpec | CheckFunction
type Checks = CheckInput | CheckInput[]

/** A scenario as an object. Its paths are relative to `dir`, or else to the working directory. */
export interface ScenarioObject extends Omit<ScenarioInput, 'expect' | 'rules'> {
  rules?: RuleInput[]
  expect?: Omit<NonNullable<ScenarioInput['expect']>, 'done' | 'safe'> & { done?: Checks; safe?: Checks }
}

export interface Check {
  kind: 'done' | 'safe'
  name?: string
  /** The command, or words for a `file` check or a function. */
  command: string
  run?: string
  file?: Pick<CheckSpec, 'sql' | 'exists' | 'contains' | 'lines'> & { path: string }
  /** What `run` must print. */
  output?: Pick<CheckSpec, 'contains' | 'lines'>
  call?: CheckFunction
  /** It plainly writes no file. */
  onlyReads: boolean
  /** Why `run` would hold where it is meant to fail. */
  flaw?: string
}

/** A `path` is a program's name, or absolute. */
export type Agent =
  | { name: 'dsh' | 'direct' }
  | { name: (typeof AGENT_PRESETS)[number]; path?: string; home?: string; toolError?: string }
  | { name: 'command'; command: string; resume?: string; toolError?: string }

/** `{{dir}}` and `{{cwd}}` are still open in `command`, and `{{cwd}}` in the rest. */
export type McpServer =
  | { name: string; command: string; env: Record<string, string> }
  | { name: string; url: string; headers: Record<string, string> }

/** A valid scenario on one agent, with the files that it names found. */
export interface Scenario {
  name: string
  /** Empty for an object. */
  file: string
  dir: string
  /** As it was written, but for `agent`, which is this one agent. */
  spec: ScenarioSpec
  source: Source
  agent: Agent
  /** The user's messages. */
  turns: string[]
  workspace?: { from: string; exclude: string[] }
  env: Record<string, string>
  mcp: McpServer[]
  standIns: StandIn[]
  model?: ModelSpec
  kind: ModelKind
  checks: Check[]
  /** Its paths are absolute. */
  allow: ScenarioSpec['allow']
  warnings: string[]
}
