import type { RuleSettings, RuleSettingsInput } from './rule.ts'
import type { Action, TargetName } from './targets.ts'

/** When to inject which fault. */
export interface RuleInput extends RuleSettingsInput {
  target?: TargetName
  action: Action
}

/** A validated rule. */
export interface Rule extends RuleSettings {
  target: TargetName
  action: Action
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
