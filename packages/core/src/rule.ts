/** Milliseconds, or text such as `500ms`, `30s` or `2m`. */
type Duration = number | string

export type Moment = 'start' | 'middle' | 'end'

/** A rule's keys, for any action. */
export interface RuleSettingsInput {
  id: string
  target?: string
  /** Glob on the tool's name: `*` and `?`. */
  tool?: string
  /** Globs on a call's service, and on its method and path, its statement or its command. */
  service?: string
  request?: string
  /** Glob on the name of a program under `programs`. */
  program?: string
  action: string
  scope?: 'all' | 'root' | 'nested'
  /** Regex over the arguments as key-sorted JSON. */
  argumentsPattern?: string
  afterMatches?: number
  every?: number
  probability?: number
  maxInjections?: number | 'unlimited'
  delayMs?: Duration
  message?: string
  code?: string | null
  optional?: boolean
  wording?: 'chaos' | 'realistic'
  exitCode?: number
  replace?: unknown
  status?: number
  retryAfterMs?: Duration
  /** `error` on `http`: the reply's headers, and its body. */
  headers?: Record<string, string>
  json?: unknown
  text?: string
  part?: 'arguments' | 'id' | 'name'
  at?: Moment
  how?: 'close' | 'reset' | 'error'
  /** Glob on a model request's `provider/model`. */
  model?: string
  /** Fault this side request instead of the agent loop's. */
  purpose?: 'compaction' | 'title' | 'embedding'
  bytes?: number
  /** `late-commit`: how many more calls end before the work happens. Default: all of the turn's. */
  landsAfter?: number
  /** `overlap`: with the call this far ahead in the script. 0 is the call itself. Default: 1. */
  ahead?: number
  /** `disconnect`: at this one of the call's writes to files, counted from 1. */
  atWrite?: number
  /** `disk-full`: only a write that needs a new block fails, with `ENOSPC`. */
  real?: boolean
  /** `error`: every later call to the same model or service fails too, for this long or until the turn ends. */
  outageMs?: Duration
  /** `read-error` and `locked`: a path from the workspace. Default: the files that the baseline changes. */
  file?: string
}

type Defaulted = 'target' | 'scope' | 'afterMatches' | 'every' | 'probability' | 'optional'

/** Those keys, validated. */
export interface RuleSettings
  extends
    Omit<RuleSettingsInput, Defaulted | 'delayMs' | 'retryAfterMs' | 'outageMs'>,
    Required<Pick<RuleSettingsInput, Defaulted>> {
  delayMs: number
  retryAfterMs?: number
  outageMs?: number
}
