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
  /** Boot a new host for every run. */
  cold?: boolean
  /** False runs with no sandbox, so that runs can change your files and reach your network. */
  sandbox?: boolean | 'if-possible'
  /** False never installs DSH or Node. */
  install?: boolean
  /** How many runs are at work at once. Default: one per core, up to 8. */
  workers?: number
  /** In place of the scenario's. */
  seed?: string
  /** A hard limit on calls to a real model. */
  modelBudget?: number
  /** Keep bounded arguments, results and the answer in the report. */
  includeOutput?: boolean
  /** Receives a line about each slow step, each warning, and each failure that a search confirms. */
  onNotice?(message: string): void
  onProgress?(progress: Progress): void
}

export interface TestOptions extends Options {
  /** In place of the scenario's. */
  repeat?: number
  /** Run only this one of the repeats, counting from 1, and judge it alone. */
  trial?: number
  /** Save a live trial that fails as a scripted scenario. */
  saveFailure?: boolean
}

export interface ExploreOptions extends Options {
  /** The most faults in one trial. Default: 1. */
  depth?: number
  actions?: string[]
  maxTrials?: number
  /** Never skip an idle wait. */
  realTime?: boolean
}

/** Part `index` of `total`, counting from 1. */
export interface Sharded {
  shard?: { index: number; total: number }
}

/** Which scenarios to run, and how their results count. */
export interface SuiteOptions extends Options, Sharded {
  /** Only the scenarios that have one of these. */
  tags?: string[]
  /** Only the scenarios whose name matches. */
  grep?: string | RegExp
  /** Only those that did not pass in the newest report in `output`. */
  lastFailed?: boolean
  /** Start no more after this many have failed. */
  bail?: number
  /** The JSON of an earlier report. Only a result that is new since then counts. */
  against?: string
}
