export interface HostOptions {
  /** The `dsh` to use: a path, or a release such as `0.2.1-rc.2`. Default: `DSH_CHAOS_DSH`, else the project's or the one on PATH, else a pinned install. */
  dsh?: string
  /** False never installs DSH or Node. Default: true. */
  install?: boolean
  signal?: AbortSignal
  /** Receives a line about each slow step, and each warning. */
  onNotice?(message: string): void
}
