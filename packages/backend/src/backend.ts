import type { TlsOptions } from 'node:tls'
import type { Rule } from '@dsh-chaos/core/internal'
import type {
  AskedAgain,
  Change,
  Finding,
  Observation,
  RunEvent,
  RunRecord,
  Step,
  TrialSpec,
} from '@dsh-chaos/report-schema/internal'
import type { Sandbox } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { StateReading } from '@dsh-chaos/stores/internal'
import type { Context } from './context.ts'
import type { RunLink } from './interceptor.ts'
import type { ToolSession } from './tool-session.ts'

/** Once a run that did not recover has been judged, its agent gets one more message, or on `direct` the failed call again. */
export interface AskAgain {
  /** The wait before each try. The first that works ends them. */
  waitsMs: number[]
  /** It is asked even if it has recovered. */
  isControl?: boolean
  /** Of a control on `direct`: the script ends with one of these, and the other is made again. */
  calls?: AskedAgain['calls']
}

/** One run to make. */
export interface TrialRequest extends TrialSpec {
  /** Idle waits may be shortened. */
  skipWaits?: boolean
  /** How often calls may be tried, in place of the scenario's. */
  ranges?: Pick<Scenario['spec']['expect'], 'calls' | 'modelCalls'>
  askAgain?: AskAgain
}

/** One run to make, and where. */
export interface Trial extends TrialRequest {
  /** Every process of the run starts in it. */
  sandbox: Sandbox
  /** A fresh copy, in which nothing else works. */
  workspace: string
  /** What the run has changed by now. */
  changes(): Promise<Change[]>
  /** Keeps that, or these changes, for the `checkpoint` event that goes with this call. */
  checkpoint(this: void, changes?: Change[]): Promise<void>
  /** Await it after the last turn, while calls are still recorded. */
  settle(): Promise<void>
  /** Reads the stores and runs the checks, after `settle`. What the agent does from then on is not judged. */
  conclude(events: RunEvent[]): Promise<void>
  /** Await it after asking again, before the agent exits: it may yet save what it had put off. */
  beforeExit(): Promise<void>
  /** The full paths of the files that the baseline changed, with `*` where a name varies. */
  dataFiles: string[]
  /** Gives the way to read an `expect.state` that is a call, and reads its start. It is last used in `settle`. */
  readStateWith(read: () => Promise<StateReading>): Promise<void>
  /** An empty private folder. */
  scratch: string
  /** Files that belong with the run's report are named by this, and an ending of their own. */
  reportStem: string
  /** The run's clients trust it. For an agent that is a command, it fits any host. */
  certificate?: TlsOptions
  /** Only with interceptors. Call it before the agent starts: from then on, their calls are the run's. */
  attach?(link: RunLink): void
  /** `cleanUp` runs after the checks, which must see the world as the run left it. Kill what is left in there. */
  defer(cleanUp: () => Promise<void>): void
}

/** Where runs are made, one at a time. Each finds a fresh workspace there. */
export interface RunEnvironment extends Pick<Trial, 'workspace' | 'scratch' | 'sandbox'> {
  close(): Promise<void>
}

export interface Observed extends Observation, Pick<Trial, 'scratch' | 'reportStem'> {
  startedAt: string
  finishedAt: string
  /** The share of its time in which it waited for a core, where that is measured. */
  lostShare?: number
  /** It was concluded early, and its data then changed as its agent exited. */
  changedAtExit?: boolean
  /** Its agent has made other runs too, so a verdict that rests on it is confirmed in a fresh one. */
  reused?: boolean
}

/** Lets a back end say where a run is made. */
export interface Observer {
  /** Of a search. A `test` has none yet. */
  baseline?: Observation
  /** Its tools give the same replies in every run with no fault, but for ids and times. */
  hasSteadyReplies?: boolean
  /** How many agents may be started ahead. */
  spareWorkers: number
  /** Equal for scenarios whose runs can share an environment. */
  environmentKey: string
  /** It lasts no longer than `context`. */
  openEnvironment(context: Context): Promise<RunEnvironment>
  /** Looks at the world before and after `run`. */
  observe(environment: RunEnvironment, request: TrialRequest, run: Runner['run']): Promise<Observed>
  /** Whether a run with no fault did the job, and in the baseline's way if there is one. */
  wentWell(seen: Observation): boolean
}

/** A reused agent would give other verdicts than a fresh one. The message says how that showed. */
export class ReuseDiffers extends Error {}

export interface Reuse {
  /** Undefined if this run needs `Runner.run`. */
  run(request: TrialRequest): Promise<Observed | undefined>
  /** With `verify`, it first checks that its agents still behave as they did. */
  close(options: { verify: boolean }): Promise<void>
}

/** Runs the trials of one scenario. Several may run at once. */
export interface Runner {
  agent: { name: string; version?: string }
  /** Why no run would show what was asked for. None is then made. */
  problem?: Finding
  notes?: string[]
  /** The files under test that it loads. */
  loaded?: string[]
  /** The folders in our cache that it starts from. */
  installed?: string[]
  /** Values to mask, besides those in the environment and in the scenario's own files. */
  secrets?: string[]
  /** Why its agent cannot be asked again. */
  cannotAskAgain?: string
  /** The error code with which this agent's tools time out. */
  timeoutCode?: string
  run(trial: Trial): Promise<RunRecord>
  /** Makes a run, and once more with what it may have lacked if it did not start. Later runs get that too. */
  providing?<Run extends Pick<Observation, 'record'>>(run: () => Promise<Run>): Promise<Run>
  /** Starts the agent, or on `direct` its first server, in place of a run. Messages call it `name`. Throws a `ServiceError`. */
  openTools?(trial: Trial, options: { name: string; onNotice(this: void, message: string): void }): Promise<ToolSession>
  /** Variables with which checks can find what the agent stored in this trial. */
  checkEnv?(trial: Pick<Trial, 'scratch'>): NodeJS.ProcessEnv
  /** Why this fault cannot be injected, or its effect seen, and what to do instead. Its `tool` may be a glob. */
  unsupported(fault: Rule): string | undefined
  /**
   * Why a search with no `--actions` does not try this fault on this tool. `name` is the action with its variant, as in
   * `error:timeout`. `usual` is the reason that holds on any agent.
   */
  leftOut?(fault: Rule, name: string, usual: string | undefined): string | undefined
  /** For a back end that can make runs faster in agents that it starts ahead, or keeps. */
  reuse?(observer: Observer): Reuse | undefined
  /** What a live model did in the trial that had this `scratch`. With `verbatim`, no step stops at an error. */
  replay?(scratch: string, options: { verbatim: boolean }): Promise<Step[] | undefined>
}

export interface Backend {
  /** Throws an `InputError` for a mistake that only this back end can see. It starts nothing. */
  validate(scenario: Scenario): void
  /** Throws a `HostError` if the agent cannot be found. */
  prepare(scenario: Scenario, context: Context): Promise<Runner>
}
