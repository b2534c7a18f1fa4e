import { join } from 'node:path'
import type { WarmRunner } from '@dsh-chaos/backend/internal'
import { traitsOf } from '@dsh-chaos/core/internal'
import { judgeBaseline, missingEvidence, traceOf, type Reference } from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { observeAt, trialAt, type TrialRequest } from '../trial/observe.ts'
import type { PreparedScenario } from '../trial/prepare.ts'
import { attemptSignature } from './signature.ts'

/** A warm host would give other verdicts than a cold one. The message says how that showed. */
export class WarmDiffers extends Error {}

export const STATE_HINT =
  "A plugin probably keeps state outside its own modules, such as in one of the host's services."

/** Bounds the memory that a host gathers. */
const TRIALS_PER_HOST = 400
const MAX_CANARIES = 12

export interface WarmWorker {
  /** `kind` names what the trial exercises. The first trial of each kind is run again before the host is ended. */
  run(plan: TrialRequest, kind: string): Promise<Observation>
  /** Checks that the host still behaves as it did at first, and ends it. */
  retire(): Promise<void>
  close(): Promise<void>
}

/** The trial died, or left something behind, which only a cold run can judge. */
export const needsColdRun = ({ record }: Observation): boolean =>
  record.gaps.length + record.leaked.length > 0 || record.end.kind === 'crashed' || record.end.kind === 'not-started'

export function createWarmWorker(prepared: PreparedScenario, reference: Reference, skipWaits: boolean): WarmWorker {
  const { context, runner, criteria, seed } = prepared
  const scratch = context.tempFolder()
  const site = { workspace: prepared.copies.take(), scratch, reportStem: join(scratch, 'warm') }
  const { workspace } = site
  const clean: TrialRequest = { mode: 'baseline', rules: [], seed, skipWaits }
  const canaries = new Map<string, { plan: TrialRequest; course: string }>()
  let host: WarmRunner | undefined
  let trials = 0

  async function once(plan: TrialRequest): Promise<Observation> {
    await workspace.reset()
    return observeAt(prepared, plan, { ...site, run: (trial) => host!.run(trial) })
  }

  async function checkBaseline(): Promise<void> {
    const seen = await once(clean)
    if (needsColdRun(seen))
      throw new WarmDiffers(
        `Even with no fault, a warm run does not end cleanly. ${missingEvidence(seen) ?? 'It leaves a process behind.'}`,
      )
    const sameFiles = reference.expect.done.length > 0 || reference.files.shortfalls(seen.changes).length === 0
    const same =
      judgeBaseline(criteria, seen, reference.baseline).length === 0 &&
      sameFiles &&
      attemptSignature(traceOf(seen).attempts) === attemptSignature(traceOf(reference.baseline).attempts)
    if (!same) throw new WarmDiffers(`The baseline goes another way in a warm host than in a cold one. ${STATE_HINT}`)
  }

  async function close(): Promise<void> {
    await host?.close()
    canaries.clear()
    trials = 0
  }

  async function retire(): Promise<void> {
    if (host?.alive) {
      for (const { plan, course } of canaries.values()) {
        if (attemptSignature(traceOf(await once(plan)).attempts) !== course)
          throw new WarmDiffers(`A trial went another way when a warm host ran it again. ${STATE_HINT}`)
      }
      await checkBaseline()
    }
    await close()
  }

  return {
    close,
    retire,
    async run(plan, kind) {
      if (trials >= TRIALS_PER_HOST) await retire()
      if (!host?.alive) {
        await close()
        await workspace.reset()
        host = await runner.warm!(
          reference.baseline.record,
          trialAt(site, clean, () => {}),
        )
        if (host.problem) throw new WarmDiffers(host.problem)
        await checkBaseline()
      }
      trials++
      const seen = await once(plan)
      const repeatable = !plan.rules.some((rule) => traitsOf(rule).races || traitsOf(rule).stalls)
      if (repeatable && !canaries.has(kind) && canaries.size < MAX_CANARIES)
        canaries.set(kind, { plan, course: attemptSignature(traceOf(seen).attempts) })
      if (needsColdRun(seen)) await close()
      return seen
    },
  }
}
