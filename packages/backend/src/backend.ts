import type { Rule } from '@dsh-chaos/core/internal'
import type { Change, Finding, RunRecord, Step, TrialSpec } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { Budget } from './budget.ts'

/** What all the runs of one command share. */
export interface Context {
  /** Fires when the caller cancels, and when the command ends. */
  signal: AbortSignal
  budget: Budget
  options: {
    /** The path or the release of the DSH to use. */
    dsh?: string
    /** False never installs a program. */
    install?: boolean
    /** Record arguments, results and the answer. */
    includeOutput?: boolean
    /** Receives a line about each slow step, and each warning. */
    onNotice?(message: string): void
  }
  /** A new private folder, gone when the command ends. */
  tempFolder(): string
  /** Where a command runs again and again, as with `--watch`: what may be kept from one round to the next lives here. */
  lasting?: Context
}

/** One run to make, and where. */
export interface Trial extends TrialSpec {
  /** A fresh copy, in which nothing else works. */
  workspace: string
  /** How the workspace differs from its template by now. */
  changes(): Promise<Change[]>
  /** An empty private folder. */
  scratch: string
  /** Files that belong with the run's report are named by this, and an ending of their own. */
  reportStem: string
  /** Idle waits may be shortened. */
  skipWaits?: boolean
  /** `cleanUp` runs after the checks, which must see the world as the run left it. Kill what is left in there. */
  defer(cleanUp: () => Promise<void>): void
}

/** An agent that is kept running, for one trial after another in the same workspace. */
export interface WarmRunner {
  /** False once it has died or been ended. */
  readonly alive: boolean
  /** Why it did not start, if it did not. */
  problem?: string
  /** A trial whose record has a gap or a leak is made again cold. */
  run(trial: Trial): Promise<RunRecord>
  close(): Promise<void>
}

/** An agent that is already running, on loan for one run. */
export interface LentAgent {
  /** Where the trial's workspace must be moved, and its `scratch`. */
  workspace: string
  scratch: string
  run(trial: Trial): Promise<RunRecord>
  /** Unless its run was sound, it is ended. */
  release(isSound: boolean): Promise<void>
}

/** Runs the trials of one scenario. Several may run at once. */
export interface Runner {
  agent: { name: string; version?: string }
  /** Why no run would show what was asked for. None is then made. */
  problem?: Finding
  notes?: string[]
  /** The files under test that it loads. */
  loaded?: string[]
  /** Values to mask, besides those in the environment and in the scenario's own files. */
  secrets?: string[]
  /** The error code with which this agent's tools time out. */
  timeoutCode?: string
  run(trial: Trial): Promise<RunRecord>
  /** Variables with which checks can find what the agent stored in this trial. */
  checkEnv?(trial: Trial): NodeJS.ProcessEnv
  /** Why this fault cannot be injected, or its effect seen, and what to do instead. Its `tool` may be a glob. */
  unsupported(fault: Rule): string | undefined
  /**
   * Why a search with no `--actions` does not try this fault on this tool. `name` is the action with its variant, as in
   * `error:timeout`. `usual` is the reason that holds on any agent.
   */
  leftOut?(fault: Rule, name: string, usual: string | undefined): string | undefined
  /** Starts an agent to keep. `first` gives its workspace and folders, and is not run. */
  warm?(baseline: RunRecord, first: Trial): Promise<WarmRunner>
  /** An agent that scenarios share, for a run with no fault. Undefined if this scenario needs one of its own. */
  borrow?(): LentAgent | undefined
  /** Starts the agent of a later run early, as far as it goes without the user's code. At most `most` wait at once. */
  standBy?(trial: TrialSpec, most: number): void
  /** The agent that `standBy` started, if it suits this run. It makes no other. */
  takeStandby?(trial: TrialSpec): LentAgent | undefined
  /** What a live model did in the trial that had this `scratch`. With `verbatim`, no step stops at an error. */
  replay?(scratch: string, options: { verbatim: boolean }): Promise<Step[] | undefined>
}

export interface Backend {
  /** Throws an `InputError` for a mistake that only this back end can see. It starts nothing. */
  validate(scenario: Scenario): void
  /** Throws a `HostError` if the agent cannot be found. */
  prepare(scenario: Scenario, context: Context): Promise<Runner>
}
