import type { AskAgain, Budget } from '@dsh-chaos/backend/internal'

/** The rows that a run adds. They differ from the bundle's ids, since the bundle may be installed too. */
export const ROW = {
  chaos: 'tool-chaos-run',
  reporter: 'tool-chaos-run-reporter',
  model: 'tool-chaos-run-model',
  driver: 'tool-chaos-run-driver',
  audit: 'tool-chaos-run-audit',
  runner: 'tool-chaos-run-runner',
  warm: 'tool-chaos-run-warm',
  hold: 'tool-chaos-run-hold',
}

/** Per event name, the rows that listen, in order. */
export type ListenerOrder = Record<string, string[]>

export interface DriverConfig {
  approvals: 'allow' | 'deny'
  /** The path of a JSON file, so that no command stands in the stored patch. */
  standIns?: string
  budget?: Budget
  reportOrder?: boolean
  /** A line on stdin asks for a crash or a Stop, since a fault on an HTTP request is decided outside the host. */
  takesOrders?: boolean
  /** Skip idle waits, and stop the run when this much time has passed on the faster clock. */
  skipWaitsUpToMs?: number
}

export interface RunnerConfig {
  sessionId: string
  /** The user's messages. */
  turns: string[]
  /** The session is in DSH's store, from before a crash. */
  resumes: boolean
  askAgain?: AskAgain
}

export interface WarmConfig {
  /** The user's rows, which are off at boot, by id: the `disabled` that each is to have in a trial. */
  held: Record<string, unknown>
}

/** What a host that several scenarios share is given of one of them, for one trial. */
export interface Guest {
  rows: object[]
  configs: Record<string, unknown>
  env: Record<string, string>
}

export interface WarmTrial {
  guest?: Guest
  turns: string[]
  askAgain?: AskAgain
  /** By row id. */
  configs: Record<string, unknown>
  order: ListenerOrder
}
