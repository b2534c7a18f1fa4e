// Two runs with no fault may share their second, or their day. So before a time is blamed, a later run shows if it varies.
import { createReference, judgeBaseline, timeMayExplain, type Reference } from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { observe } from './observe.ts'
import type { PreparedScenario } from './prepare.ts'

const latest = new WeakMap<Reference, { beganAt: number; made: Promise<void> }>()

/** Has the reference learn from a fresh run, if time may explain how this one differs. Trials that ended before that began share it. */
export async function allowForTime(prepared: PreparedScenario, reference: Reference, seen: Observation): Promise<void> {
  const { criteria, scenario, seed } = prepared
  const { baseline, again } = reference
  if (scenario.kind !== 'script' || !timeMayExplain(seen, reference)) return

  async function learn(): Promise<void> {
    const fresh = await observe(prepared, { mode: 'baseline', rules: [], seed }, { keep: false })
    if (judgeBaseline(criteria, fresh, baseline).length === 0)
      Object.assign(reference, createReference(criteria, baseline, again, fresh))
  }
  if ((latest.get(reference)?.beganAt ?? 0) < seen.clock.to)
    latest.set(reference, { beganAt: Date.now(), made: learn() })
  await latest.get(reference)!.made
}
