import { stringify } from '@dsh-chaos/core/internal'
import type { Observation, StateRecord, TrialSpec } from '@dsh-chaos/report-schema/internal'
import type { PreparedScenario } from '../trial/prepare.ts'

const known = new WeakMap<PreparedScenario, Map<string, Promise<StateRecord | undefined>>>()

/**
 * Makes a run. If calls overlapped in it, the judge also needs the states of their other order, which takes one more
 * run: `isOwn` is false for that one. It is shared by the tries of a race.
 */
export async function withOtherOrder<Request extends TrialSpec, Run extends Observation>(
  prepared: PreparedScenario,
  request: Request,
  run: (request: Request, isOwn: boolean) => Promise<Run>,
): Promise<Run> {
  const seen = await run(request, true)
  const steps = seen.record.states?.steps ?? []
  const last = steps.findLastIndex(({ calls }) => calls.length > 1)
  if (last < 0) return seen
  const key = stringify(
    steps.slice(0, last + 1).map(({ calls }) => calls.map(({ fingerprint, actions }) => [fingerprint, actions])),
  )
  const orders = known.get(prepared) ?? known.set(prepared, new Map()).get(prepared)!
  if (!orders.has(key))
    orders.set(
      key,
      run({ ...request, reversed: true }, false).then(({ record }) => record.states),
    )
  return { ...seen, otherOrder: await orders.get(key) }
}
