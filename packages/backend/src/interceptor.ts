// An interceptor takes the calls that tools make, such as HTTP requests, through the run's pipeline.
import type { TlsOptions } from 'node:tls'
import type { Abilities, Pipeline, Problem } from '@dsh-chaos/core/internal'
import type { Finding, RunRecord, TrialSpec, UntimedEvent } from '@dsh-chaos/report-schema/internal'
import type { CommandContext, Connection } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { ServiceStore } from '@dsh-chaos/stores/internal'
import type { Context } from './context.ts'
import type { RecordedCall } from './record/recorder.ts'

/** What a back end gives the interceptors of its run. */
export interface RunLink {
  pipeline: Pipeline<RecordedCall>
  emit(this: void, event: UntimedEvent): void
  /** Settles when a call that has just arrived may be recorded, and says if it is still wanted. */
  admit?(cancelled: AbortSignal): Promise<boolean> | true
  abilities?(): Partial<Pick<Abilities, 'crash' | 'stop' | 'terminate' | 'overlap'>>
  /** A call of this tool is recorded only when it has ended. */
  runsInside?(this: void, tool: string): boolean
}

export interface AttachedRun extends RunLink {
  /** Fires when the run is over. */
  over: AbortSignal
  /** Says, once, why the record is not whole. */
  problem(this: void, message: string, fix?: string): void
}

/** A run that is about to begin. */
export interface InterceptedRun extends CommandContext, Pick<TrialSpec, 'mode' | 'rules'> {
  /** A private folder that the run can really write to. */
  scratch: string
  /** The paths at which the run finds a file: its own, and that of its copy in the workspace. */
  pathsTo(this: void, file: string): string[]
  /** We are reading `expect.state`, so a call is ours, and not the run's. */
  isReading(this: void): boolean
  /** Call it for each write, which keeps the run from settling. */
  onWrite(this: void): void
  /** Keeps what a service has received, for an agent's `command` to read. */
  onReceived(this: void, service: string, text: () => string): void
  /** Does some work, and gives the paths that changed meanwhile. */
  changedBy(this: void, work: () => Promise<unknown>): Promise<string[]>
}

/** An interceptor at work in one run. */
export interface Interception {
  /** From now until the run is over, calls are recorded and faulted. Those of set-up commands and checks pass untouched. */
  attach?(run: AttachedRun): void
  /** The data of the servers that it has started. */
  stores?: ServiceStore[]
  /** Amends the sandbox's list with the connections that it has led to servers which we cannot read. */
  connections?(all: Connection[]): Connection[]
  /** Adds what it knows, besides the calls. */
  complete?(record: RunRecord): RunRecord
  /** Runs its `init` commands, and keeps what they leave for the start of every run. Throws a `ServiceError`. */
  init?(): Promise<void>
  close?(): Promise<void>
}

/** One for all the runs of a scenario. */
export interface Interceptor {
  /** The variables that lead a run's calls to it. */
  env?: Record<string, string>
  /** What a server of ours shows, which the run's clients trust. */
  certificate?: TlsOptions
  /** The addresses that it answers at, which the sandbox must not lead to their real owners. */
  addresses?: string[]
  notes?: string[]
  /** Why it cannot work in this scenario. No run is then made. */
  problem?: Finding
  /** Before the first run, it must be started once for its `init`. */
  needsInit?: boolean
  /** Set once a run has shown that another would not be safe. */
  whyStopped?: Problem
  /** Throws a `ServiceError`. */
  start(run: InterceptedRun): Promise<Interception>
}

/** What an interceptor is made from. Its maker gives undefined if the scenario has nothing for it. */
export interface InterceptorOptions {
  scenario: Scenario
  context: Context
  /** Every command in the scenario. */
  commands: string[]
  /** The folder that the workspace is a copy of. */
  copiedFrom: string | undefined
}

/** A request to a service with `replies: auto`. */
export interface AskedRequest {
  service: string
  /** As a reply's `request` spells it. */
  name: string
  isWrite: boolean
  /** Its document, if it is GraphQL. */
  graphql?: string
  isRpc?: boolean
}
