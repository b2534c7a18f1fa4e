import type { Budget } from '@dsh-chaos/backend/internal'

/** The rows that a run adds. They differ from the bundle's ids, since the bundle may be installed too. */
export const ROW = {
  chaos: 'tool-chaos-run',
  reporter: 'tool-chaos-run-reporter',
  model: 'tool-chaos-run-model',
  driver: 'tool-chaos-run-driver',
  warm: 'tool-chaos-run-warm',
}

/** Per event name, the rows that listen, in order. */
export type ListenerOrder = Record<string, string[]>

export interface DriverConfig {
  approvals: 'allow' | 'deny'
  /** The path of a JSON file, so that no command stands in the stored patch. */
  standIns?: string
  budget?: Budget
  reportOrder?: boolean
  /** Skip idle waits, and stop the run when this much time has passed on the faster clock. */
  skipWaitsUpToMs?: number
}

export interface WarmTrial {
  task: string
  /** By row id. */
  configs: Record<string, unknown>
  order: ListenerOrder
}
