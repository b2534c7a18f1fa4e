import type { Phase } from './fault.ts'
import { faultFor } from './faults/index.ts'
import { compileGlob } from './glob.ts'
import { fingerprint } from './hash.ts'
import { stringify } from './json.ts'
import { testPattern } from './pattern.ts'
import { draw, type Counts } from './schedule.ts'
import type { ChaosConfig, Decision, Rule } from './types.ts'

/** A tool call, or in the phase `stream` a model call, whose `tool` and ids are empty. */
export interface Call {
  tool: string
  args?: unknown
  callId?: string
  rootCallId?: string
  nested?: boolean
  /** Left out of the fingerprint. */
  workspace?: string
  /** Of a model call: its `provider/model`, and what it is for if it is a side request. */
  route?: string
  purpose?: string
}

export interface Trigger {
  rule: Rule
  /** As planned: `injected` is false until the fault takes effect. */
  decision: Decision
  /** What the agent is told if the fault makes the call fail. */
  code: string | null
}

export interface Engine {
  /** Counts the call against every rule of the phase, and returns the first that triggers. */
  decide(phase: Phase, call: Call): Trigger | undefined
  /**
   * Counts a tool call in every phase, if no rule triggers on it. If one would, or has a pattern to try, it counts
   * nothing and says no.
   */
  letsPass(call: Call): boolean
  /** Of each rule, in order. An engine in another process can go on from them. */
  counts(): Counts[]
}

interface Slot extends Counts {
  rule: Rule
  phase: Phase
  matchesName(name: string): boolean
  matchesRoute(route: string): boolean
  pattern?: RegExp
}

/** A model can invent tool names without end. */
const MAX_REMEMBERED_NAMES = 10_000

const covers = (slot: Slot, { nested, purpose, route = '' }: Call): boolean =>
  slot.rule.scope !== (nested ? 'root' : 'nested') && slot.rule.purpose === purpose && slot.matchesRoute(route)

function trigger(config: ChaosConfig, slot: Slot, call: Call, sample: number): Trigger {
  const { rule, phase } = slot
  const fault = faultFor(rule)!
  const realistic = (rule.wording ?? config.wording) === 'realistic'
  const words = fault.words(rule, realistic)
  return {
    rule,
    code: rule.code === undefined ? (words.code ?? null) : rule.code,
    decision: {
      plugin: 'dsh-tool-chaos',
      version: 1,
      ruleId: rule.id,
      target: rule.target,
      action: rule.action,
      phase,
      tool: call.tool,
      callId: call.callId ?? '',
      rootCallId: call.rootCallId ?? call.callId ?? '',
      nested: call.nested ?? false,
      matchIndex: slot.matches,
      triggerIndex: ++slot.triggers,
      probability: rule.probability,
      sample,
      fingerprint: fingerprint(call.tool, call.args, call.workspace),
      dryRun: config.dryRun,
      injected: false,
      ...(fault.takes?.includes('delayMs') && { delayMs: rule.delayMs }),
      message: rule.message ?? words.message,
    },
  }
}

export function createEngine(config: ChaosConfig, earlier: Counts[] = []): Engine {
  const slots = (config.enabled ? config.rules : []).map((rule, at): Slot => ({
    rule,
    phase: faultFor(rule)!.phase,
    matchesName: compileGlob(rule.tool ?? ''),
    matchesRoute: rule.model === undefined ? () => true : compileGlob(rule.model),
    pattern: rule.argumentsPattern === undefined ? undefined : new RegExp(rule.argumentsPattern),
    matches: 0,
    triggers: 0,
    ...earlier[at],
  }))
  const byName = new Map<string, Slot[]>()

  function slotsFor(name: string): Slot[] {
    let found = byName.get(name)
    if (!found) {
      if (byName.size >= MAX_REMEMBERED_NAMES) byName.clear()
      byName.set(name, (found = slots.filter((slot) => slot.matchesName(name))))
    }
    return found
  }

  return {
    counts: () => slots.map(({ matches, triggers }) => ({ matches, triggers })),
    letsPass(call) {
      const own = slotsFor(call.tool).filter((slot) => slot.phase !== 'stream' && covers(slot, call))
      const passes = own.every(
        ({ rule, pattern, matches, triggers }) =>
          !pattern && draw(rule, config.seed, { matches: matches + 1, triggers }) === undefined,
      )
      if (passes) for (const slot of own) slot.matches++
      return passes
    },
    decide(phase, call) {
      let json: string | undefined
      let winner: Trigger | undefined
      for (const slot of slotsFor(call.tool)) {
        const { rule, pattern } = slot
        if (slot.phase !== phase || !covers(slot, call)) continue
        const owner = `the argumentsPattern of rule "${rule.id}"`
        if (pattern && !testPattern(owner, pattern, (json ??= stringify(call.args)))) continue
        slot.matches++
        const sample = winner ? undefined : draw(rule, config.seed, slot)
        if (sample !== undefined) winner = trigger(config, slot, call, sample)
      }
      return winner
    },
  }
}
