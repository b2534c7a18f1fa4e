import type { Phase } from './fault.ts'
import { compileGlob } from './glob.ts'
import { fingerprint } from './hash.ts'
import { stringify } from './json.ts'
import { testPattern } from './pattern.ts'
import { draw, type Counts } from './schedule.ts'
import { faultFor, findTarget, takesAction, type Call } from './targets.ts'
import type { ChaosConfig, Decision, Rule } from './types.ts'

export interface Trigger {
  rule: Rule
  /** As planned: `injected` is false until the fault takes effect. */
  decision: Decision
  /** What the agent is told if the fault makes the call fail. */
  code: string | null
}

/** Takes back what a call added to the counts of one rule. */
export type Undo = () => void

export interface Engine {
  /** Counts the call against every rule of the phase, and returns the first that triggers. */
  decide(phase: Phase, call: Call, undo?: Undo[]): Trigger | undefined
  /** Of each rule, in order. An engine in another process can go on from them. */
  counts(): Counts[]
  /** Every model and service that a rule has taken down is up again. */
  endOutages(): void
}

interface Slot extends Counts {
  rule: Rule
  phase: Phase
  matchesName(name: string): boolean
  matchesKeys(call: Call): boolean
  pattern?: RegExp
}

/** A model can invent tool names without end. */
const MAX_REMEMBERED_NAMES = 10_000

const covers = (slot: Slot, call: Call): boolean =>
  slot.rule.target === call.target &&
  slot.rule.scope !== (call.nested ? 'root' : 'nested') &&
  slot.matchesKeys(call) &&
  takesAction(call, slot.rule.action)

function count(slot: Slot, key: keyof Counts, undo: Undo[] | undefined): void {
  slot[key]++
  undo?.push(() => slot[key]--)
}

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
      triggerIndex: slot.triggers,
      probability: rule.probability,
      sample,
      fingerprint: fingerprint(call.aliases?.at(-1) ?? call.tool, call.args, call.workspace),
      dryRun: config.dryRun,
      injected: false,
      ...(fault.takes?.includes('delayMs') && { delayMs: rule.delayMs }),
      message: rule.message ?? words.message,
    },
  }
}

/** What an outage takes down: a service, or one model for one purpose. */
const outagePlace = ({ target, service, route, purpose }: Call): string => stringify([target, service, route, purpose])

export function createEngine(config: ChaosConfig, earlier: Counts[] = [], now = (): number => Date.now()): Engine {
  const outages = new Map<string, { slot: Slot; sample: number; until: number }>()
  const slots = (config.enabled ? config.rules : []).map((rule, at): Slot => ({
    rule,
    phase: faultFor(rule)!.phase,
    matchesName: findTarget(rule).nameKey ? compileGlob(rule[findTarget(rule).nameKey!] ?? '*') : () => true,
    matchesKeys: findTarget(rule).matcher?.(rule) ?? (() => true),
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
    endOutages: () => outages.clear(),
    decide(phase, call, undo) {
      const outage = outages.size > 0 ? outages.get(outagePlace(call)) : undefined
      const isDown = outage?.slot.phase === phase && now() < outage.until && takesAction(call, outage.slot.rule.action)
      let json: string | undefined
      let winner = isDown ? trigger(config, outage.slot, call, outage.sample) : undefined
      for (const slot of slotsFor(call.tool)) {
        const { rule, pattern } = slot
        if (slot.phase !== phase || !covers(slot, call)) continue
        const owner = `the argumentsPattern of rule "${rule.id}"`
        if (pattern && !testPattern(owner, pattern, (json ??= stringify(call.plainArgs ?? call.args)))) continue
        count(slot, 'matches', undo)
        const sample = winner ? undefined : draw(rule, config.seed, slot)
        if (sample === undefined) continue
        count(slot, 'triggers', undo)
        winner = trigger(config, slot, call, sample)
        if (rule.outageMs === undefined || config.dryRun) continue
        outages.set(outagePlace(call), { slot, sample, until: now() + rule.outageMs })
        undo?.push(() => outages.delete(outagePlace(call)))
      }
      return winner
    },
  }
}
