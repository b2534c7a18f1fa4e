export interface Progress {
  done: number
  total: number
  failures: number
}

export interface Options {
  /** Stops the work, and ends every process that it started. */
  signal?: AbortSignal
  /** The folder for reports. Default: `.dsh-chaos`. */
  output?: string
  /** The `dsh` to use. Default: `DSH_CHAOS_DSH`, else the project's or the one on PATH, else a pinned install. */
  dsh?: string
  /** The agents to run on, in place of the scenario's. */
  agents?: string[]
  /** False never installs DSH or Node. */
  install?: boolean
  /** How many hosts run at once. Default: one per core, up to 8. */
  workers?: number
  /** In place of the scenario's. */
  seed?: string
  /** A hard limit on calls to a real model. */
  modelBudget?: number
  /** Keep bounded arguments, results and the answer in the report. */
  includeOutput?: boolean
  /** Receives a line about each slow step, and each warning. */
  onNotice?(message: string): void
  onProgress?(progress: Progress): void
}

export interface TestOptions extends Options {
  /** In place of the scenario's. */
  repeat?: number
  /** Save a live trial that fails as a scripted scenario. */
  saveFailure?: boolean
}

export interface ExploreOptions extends Options {
  /** The most faults in one trial. Default: 1. */
  depth?: number
  actions?: string[]
  maxTrials?: number
  /** Boot a new host for every trial. */
  cold?: boolean
  /** Never skip an idle wait. */
  realTime?: boolean
}

/** Part `index` of `total`, counting from 1. */
export interface Sharded {
  shard?: { index: number; total: number }
}
