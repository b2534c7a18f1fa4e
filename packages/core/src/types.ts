import type { Action } from './faults/index.ts'

/** Milliseconds, or text such as `500ms`, `30s` or `2m`. */
type Duration = number | string

/** When to inject which fault. */
export interface RuleInput {
  id: string
  target?: 'tool' | 'model'
  /** Glob on the tool's name: `*` and `?`. */
  tool?: string
  action: Action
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
  part?: 'arguments' | 'id' | 'name'
}

type Defaulted = 'target' | 'scope' | 'afterMatches' | 'every' | 'probability' | 'optional'

/** A validated rule. */
export interface Rule
  extends Omit<RuleInput, Defaulted | 'delayMs' | 'retryAfterMs'>, Required<Pick<RuleInput, Defaulted>> {
  delayMs: number
  retryAfterMs?: number
}

export interface ChaosConfigInput {
  enabled?: boolean
  dryRun?: boolean
  seed?: string | number
  allowGlobalWildcard?: boolean
  /** The default for every rule. `realistic` keeps "chaos" out of what the agent is told. */
  wording?: 'chaos' | 'realistic'
  rules?: RuleInput[]
}

export interface ChaosConfig extends Required<Omit<ChaosConfigInput, 'seed' | 'rules'>> {
  seed: string
  rules: Rule[]
}

/** A rule triggered. It never holds the call's arguments. */
export interface Decision {
  plugin: 'dsh-tool-chaos'
  version: 1
  ruleId: string
  target: string
  action: string
  phase: string
  tool: string
  callId: string
  rootCallId: string
  nested: boolean
  /** Counts from 1, as does `triggerIndex`. */
  matchIndex: number
  triggerIndex: number
  probability: number
  sample: number
  fingerprint: string
  dryRun: boolean
  /** False for a dry run, and for a fault that changed nothing; `message` then says why. */
  injected: boolean
  delayMs?: number
  message: string
}
