// In a search, each worker keeps its servers for one trial after another, and only their files are put back.
import {
  ReuseDiffers,
  workerPool,
  type Context,
  type Observed,
  type Observer,
  type Reuse,
  type RunEnvironment,
  type TrialRequest,
} from '@dsh-chaos/backend/internal'
import { faultTraits, isTool } from '@dsh-chaos/core/internal'
import { readTrace } from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { Usual } from './pace.ts'
import { runDirect } from './run.ts'
import { openServers, type Servers } from './servers.ts'

const KEEPS_STATE = 'The server keeps state from one trial to the next.'

/** The replies up to the first fault, with no word that has a digit. */
function repliesBefore(seen: Observation, id: number): string {
  return readTrace(seen)
    .attempts.flatMap((attempt) => (attempt.id < id && attempt.reply?.hashes?.[1]) || [])
    .join()
}

function createWorker(scenario: Scenario, context: Context, observer: Observer, usual: Map<string, Usual>): Reuse {
  const baseline = observer.baseline!
  let environment: RunEnvironment | undefined
  let servers: Servers | undefined
  /** The names of their processes after a run with no fault. */
  let own: string | undefined
  let clean: TrialRequest

  /** Undefined if the run did not end by itself, or left something that the next would find. */
  async function once(request: TrialRequest): Promise<Observed | undefined> {
    const place = (environment ??= await observer.openEnvironment(context))
    // How its calls go with no fault is known from fresh processes.
    const seen = await observer.observe(place, request, async (trial) =>
      runDirect(scenario, context, trial, new Map(usual), (servers ??= await openServers(scenario, place))),
    )
    const names = servers!.processes
      .find()
      .map(({ name }) => name)
      .sort()
      .join()
    const isWhole =
      seen.record.end.kind === 'exited' &&
      !servers!.hasDied &&
      names === (own ??= names) &&
      (await place.sandbox.undo())
    return isWhole ? { ...seen, reused: true } : undefined
  }

  async function repeatsBaseline(): Promise<boolean> {
    const seen = await once(clean)
    return !!seen && observer.wentWell(seen)
  }

  async function close({ verify }: { verify: boolean }): Promise<void> {
    if (verify && servers && !(await repeatsBaseline())) throw new ReuseDiffers(KEEPS_STATE)
    await servers?.close(true)
    await servers?.processes.kill()
    await environment?.close()
    environment = servers = undefined
  }

  let isChecked = false
  let strays = 0
  return {
    close,
    async run(request) {
      clean = { mode: 'dry-run', rules: [], seed: request.seed }
      // The first run starts the servers, and the second is the first to reuse them.
      if (!isChecked && !((await repeatsBaseline()) && (await repeatsBaseline()))) throw new ReuseDiffers(KEEPS_STATE)
      isChecked = true
      const seen = await once(request)
      const hit = seen && readTrace(seen).attempts.find(({ faults }) => faults.length > 0)?.id
      const hasStrayed = !!hit && repliesBefore(seen, hit) !== repliesBefore(baseline, hit) && observer.hasSteadyReplies
      if (hasStrayed && ++strays > 2) throw new ReuseDiffers(KEEPS_STATE)
      if (seen && !hasStrayed && !seen.record.again?.failure) return seen
      await close({ verify: false })
      return undefined
    },
  }
}

export function reuseServers(
  scenario: Scenario,
  context: Context,
  observer: Observer,
  usual: Map<string, Usual>,
): Reuse | undefined {
  const first = observer.baseline && readTrace(observer.baseline).attempts.find(isTool)
  if (!first || scenario.mcp.length === 0 || scenario.mcp.some((server) => 'url' in server) || !context.isolated)
    return undefined
  const pool = workerPool(() => createWorker(scenario, context, observer, usual))
  return {
    close: (options) => pool.close(options),
    async run(request) {
      // A server may set itself up in its first call, which a kept one has long done.
      const hitsFirst = request.rules.some(({ tool, afterMatches }) => tool === first.tool && afterMatches === 0)
      const needsOwn = request.rules.some((rule) => rule.real || rule.action === 'abandon' || faultTraits(rule).stalls)
      return hitsFirst || needsOwn ? undefined : pool.run(request)
    },
  }
}
