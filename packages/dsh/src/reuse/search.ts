// In a search, each worker keeps a warm host, and runs one trial after another in it.
import {
  ReuseDiffers,
  workerPool,
  type Observed,
  type Observer,
  type Reuse,
  type RunEnvironment,
  type TrialRequest,
} from '@dsh-chaos/backend/internal'
import { faultTraits } from '@dsh-chaos/core/internal'
import { attemptSignature, missingEvidence, readTrace } from '@dsh-chaos/judge/internal'
import { callsIn, type Observation } from '@dsh-chaos/report-schema/internal'
import type { ListenerOrder } from '../driver/config.ts'
import { explainBootFailure } from '../launch/boot-failure.ts'
import { recordOf } from '../launch/record.ts'
import { letOut, hostContext, type HostScenario } from '../launch/subject.ts'
import { bootWarm, type WarmHost } from '../launch/warm.ts'

const STATE_HINT = "A plugin probably keeps state outside its own modules, such as in one of the host's services."

/** Bounds the memory that a host gathers. */
const TRIALS_PER_HOST = 400
const MAX_CANARIES = 12
const DELEGATING = ['subagent', 'subagent_fork', 'workflow', 'ralph']

/** The trial died, or left something behind, which only a cold run can judge. */
const needsColdRun = ({ record }: Observation): boolean =>
  record.gaps.length + record.leaked.length > 0 || record.end.kind === 'crashed' || record.end.kind === 'not-started'

const courseOf = (seen: Observation): string => attemptSignature(readTrace(seen).attempts)

function createWorker(subject: HostScenario, observer: Observer, order: ListenerOrder): Reuse {
  const { launch, scenario, context } = subject
  const { model } = scenario
  const delegates = !!model?.module || callsIn(model?.script ?? []).some(({ call }) => DELEGATING.includes(call))
  /** The first trial of each kind is run again before the host is ended. */
  const canaries = new Map<string, { request: TrialRequest; course: string }>()
  let environment: RunEnvironment | undefined
  let host: WarmHost | undefined
  let clean: TrialRequest
  let trials = 0

  async function once(request: TrialRequest): Promise<Observed & { isUndone: boolean }> {
    const place = hostContext((environment ??= await observer.openEnvironment(context)))
    const seen = await observer.observe(environment, request, async (trial) => {
      if (!host) await letOut(subject, place.sandbox)
      host ??= await bootWarm(launch, subject.requestFor(trial), place, delegates)
      if (!host.alive && trials === 0)
        throw new ReuseDiffers(`This DSH's process cannot be reused: ${explainBootFailure(host.bootText).message}`)
      const recording = await host.run(launch, subject.requestFor(trial), order)
      trial.defer(recording.reap)
      return recordOf(recording, scenario.turns.length)
    })
    return { ...seen, reused: true, isUndone: await environment.sandbox.undo() }
  }

  async function checkBaseline(): Promise<void> {
    const seen = await once(clean)
    const unclean = needsColdRun(seen) && (missingEvidence(seen)?.message ?? 'It leaves a process behind.')
    if (unclean)
      throw new ReuseDiffers(`Even with no fault, a run in a reused process does not end cleanly. ${unclean}`)
    if (!seen.isUndone) throw new ReuseDiffers('Each run changes files outside its workspace.')
    if (!observer.wentWell(seen))
      throw new ReuseDiffers(`The baseline goes another way in a reused DSH process than in a fresh one. ${STATE_HINT}`)
  }

  async function close({ verify }: { verify: boolean }): Promise<void> {
    if (verify && host?.alive) {
      for (const { request, course } of canaries.values()) {
        if (courseOf(await once(request)) !== course)
          throw new ReuseDiffers(`A trial went another way when a reused DSH process ran it again. ${STATE_HINT}`)
      }
      await checkBaseline()
    }
    await host?.close()
    await environment?.close()
    environment = host = undefined
    canaries.clear()
    trials = 0
  }

  return {
    close,
    async run(request) {
      clean = { ...request, mode: 'baseline', rules: [], askAgain: undefined }
      if (trials >= TRIALS_PER_HOST || !host?.alive) await close({ verify: true })
      if (!host) await checkBaseline()
      trials++
      const seen = await once(request)
      const { tool, action, code, status } = request.rules.at(-1)!
      const kind = [tool, action, code, status].join()
      const repeatable = !request.rules.some((rule) => faultTraits(rule).races || faultTraits(rule).stalls)
      if (repeatable && !canaries.has(kind) && canaries.size < MAX_CANARIES)
        canaries.set(kind, { request, course: courseOf(seen) })
      if (needsColdRun(seen) || !seen.isUndone) await close({ verify: false })
      return needsColdRun(seen) ? undefined : seen
    },
  }
}

/** `order` is that of the listeners in the cold baseline, which a warm host must copy. */
export function reuseInSearch(subject: HostScenario, observer: Observer, order: ListenerOrder): Reuse {
  const pool = workerPool(() => createWorker(subject, observer, order))
  return {
    async run(request) {
      // A crash would kill the warm host, and a full disk would miss the session that it does not store.
      if (request.rules.some((rule) => faultTraits(rule).needsFreshAgent)) return undefined
      // A stall that is waited out would keep the host from other trials, and then be waited out again to be confirmed.
      const waitsForReal = !request.skipWaits || subject.scenario.mcp.length > 0
      if (waitsForReal && request.rules.some((rule) => faultTraits(rule).stalls)) return undefined
      return pool.run(request)
    },
    close: (options) => pool.close(options),
  }
}
