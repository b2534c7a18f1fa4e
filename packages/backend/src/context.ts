import type { Budget } from './budget.ts'

/** What all the runs of one command share. */
export interface Context {
  /** Fires when the caller cancels, and when the command ends. */
  signal: AbortSignal
  budget: Budget
  /** Its runs are made in sandboxes. */
  isolated: boolean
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
  tempFolder(this: void): string
  /** Where a command runs again and again, as with `--watch`: what may be kept from one round to the next lives here. */
  lasting?: Context
}
