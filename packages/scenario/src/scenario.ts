import type { RuleInput } from '@dsh-chaos/core'
import type { Source } from '@dsh-chaos/core/internal'
import {
  AGENT_PRESETS,
  type CheckSpec,
  type FixedReply,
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
  service?: Pick<CheckSpec, 'sql' | 'contains' | 'lines'> & { name: string }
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
  | { name: 'command'; command: string; resume?: string; serve?: string; ready?: string; toolError?: string }

/** `{{dir}}` and `{{cwd}}` are still open in `command`, and `{{cwd}}` in the rest. */
export type McpServer =
  | { name: string; command: string; env: Record<string, string> }
  | { name: string; url: string; headers: Record<string, string> }

/** An HTTP service. It has one of `to` and `replies`. */
export interface Service {
  name: string
  /** The origin at which the proxy stands in for it. */
  address: string
  url?: string
  to?: string
  start?: string
  replies?: FixedReply[] | 'auto'
  openapi?: string
  repeatable?: string[]
  /** It is a server under `mcp`, whose tool calls are the evidence of what it did. */
  isMcp?: boolean
}

export interface Endpoint {
  host: string
  port: number
}

/** A service under `services`. Unless it has `to`, each run gets a server of ours. */
export interface TcpService extends Endpoint {
  name: string
  kind: 'postgres' | 'redis' | 'smtp' | 'tcp'
  url: string
  /** The port of 127.0.0.1 at which the proxy also stands in for it. */
  proxyPort: number
  init?: string
  start?: string
  to?: Endpoint
}

/** An executable that may be faulted. */
export interface Program {
  name: string
  /** As the scenario spells it. */
  written: string
  /** With no link in it. */
  file: string
}

/** A valid scenario on one agent, with the files that it names found. */
export interface Scenario {
  name: string
  /** Empty for an object. */
  file: string
  dir: string
  /** As it was written, but for `agent`, which is this one agent. */
  written: ScenarioSpec
  /** That, with the addresses of its services filled in. */
  spec: ScenarioSpec
  source: Source
  agent: Agent
  /** The user's messages. */
  turns: string[]
  workspace?: { from: string; exclude: string[] }
  env: Record<string, string>
  mcp: McpServer[]
  http: Service[]
  services: TcpService[]
  programs: Program[]
  standIns: StandIn[]
  model?: ModelSpec
  kind: ModelKind
  checks: Check[]
  /** Its paths are absolute. */
  allow: ScenarioSpec['allow']
  warnings: string[]
}
