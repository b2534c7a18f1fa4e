import { join } from 'node:path'
import { bootWarm, explainBootFailure, type WarmHost } from '@dsh-chaos/host/internal'
import { createWorkspace } from '@dsh-chaos/workspace/internal'
import { judgeBaseline } from '../judge/baseline.ts'
import type { Reference } from '../judge/reference.ts'
import { requestFor, type Lab, type Plan } from '../lab/lab.ts'
import { inspect, type Observation } from '../lab/observe.ts'
import { courseOf } from './outcome.ts'

/** A warm host would give other verdicts than a cold one. The message says how that showed. */
export class WarmDiffers extends Error {}

export const STATE_HINT = 'A plugin probably keeps state in its module, which a warm host does not reset.'

/** Bounds the memory that a host gathers. */
const TRIALS_PER_HOST = 400
const MAX_CANARIES = 12

export interface WarmWorker {
  /** `kind` names what the trial exercises. The first trial of each kind is run again before the host is ended. */
  run(plan: Plan, kind: string): Promise<Observation>
  /** Checks that the host still behaves as it did at first, and ends it. */
  retire(): Promise<void>
  close(): Promise<void>
}

/** The trial left something behind that only a cold host can judge. */
export const leftTraces = ({ recording, trace }: Observation): boolean =>
  trace.unsettled || recording.survivors.length > 0

export function createWarmWorker(lab: Lab, reference: Reference, skipWaits: boolean): WarmWorker {
  const { job, stage, scenario, seed } = lab
  const scratch = job.tempFolder()
  const workspace = createWorkspace(lab.template, join(job.tempFolder(), 'workspace'), job.signal)
  const place = { workspace: workspace.path, disposable: true, scratch, patchFile: join(scratch, 'warm.patch.yml') }
  const clean: Plan = { mode: 'baseline', rules: [], seed, skipWaits }
  const canaries = new Map<string, { plan: Plan; course: string }>()
  const delegates =
    /"(subagent|subagent_fork|workflow|ralph)"/.test(JSON.stringify(scenario.model)) || !!scenario.model?.module
  let host: WarmHost | undefined
  let trials = 0

  async function once(plan: Plan): Promise<Observation> {
    await workspace.reset()
    const recording = await host!.run(requestFor(lab, plan), reference.baseline.trace.order)
    return inspect(lab, plan, recording, workspace, new Map())
  }

  async function checkBaseline(): Promise<void> {
    const seen = await once(clean)
    if (leftTraces(seen))
      throw new WarmDiffers(
        'Even with no fault, a plugin leaves a timer, socket or process behind when it is unmounted.',
      )
    const sameFiles = reference.expect.done.length > 0 || reference.differences(seen).length === 0
    const same =
      judgeBaseline(scenario, seen).length === 0 &&
      sameFiles &&
      courseOf(seen.trace.attempts) === courseOf(reference.baseline.trace.attempts)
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
        if (courseOf((await once(plan)).trace.attempts) !== course)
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
        host = await bootWarm(stage, requestFor(lab, clean), place, delegates)
        if (!host.alive) throw new WarmDiffers(`This DSH cannot be kept warm: ${explainBootFailure(host.bootText)}`)
        await checkBaseline()
      }
      trials++
      const seen = await once(plan)
      const repeatable = !plan.rules.some(({ action }) => action === 'abort' || action === 'hang')
      if (repeatable && !canaries.has(kind) && canaries.size < MAX_CANARIES)
        canaries.set(kind, { plan, course: courseOf(seen.trace.attempts) })
      if (leftTraces(seen)) await close()
      return seen
    },
  }
}
