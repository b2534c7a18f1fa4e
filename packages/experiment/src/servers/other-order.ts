import { faultFor, stringify } from '@dsh-chaos/core/internal'
import { readSteps } from '@dsh-chaos/judge/internal'
import type { Observation, TrialSpec } from '@dsh-chaos/report-schema/internal'
import type { PreparedScenario } from '../trial/prepare.ts'

const known = new WeakMap<PreparedScenario, Map<string, Promise<Observation>>>()

/**
 * Makes a run. If calls overlapped in it, the judge also needs the states of their two orders, or of just one if that
 * `suffices`. The baseline has one for neighbours, and each other takes a run, for which `isOwn` is false. The tries of
 * a race share those.
 */
export async function withOtherOrder<Request extends TrialSpec, Run extends Observation>(
  prepared: PreparedScenario,
  request: Request,
  run: (request: Request, isOwn: boolean) => Promise<Run>,
  suffices?: (seen: Run) => boolean,
): Promise<Run> {
  const seen = await run(request, true)
  const steps = prepared.criteria.isDirect ? readSteps(seen).filter(({ isClosed }) => isClosed) : []
  const last = steps.findLastIndex(({ calls }) => calls.length > 1 && calls.every(({ outcome }) => outcome === 'ok'))
  if (last < 0) return seen
  const distances = request.rules.flatMap((rule) => (faultFor(rule)?.needs === 'overlap' ? (rule.ahead ?? 1) : []))
  const made = steps
    .slice(0, last + 1)
    .map(({ calls }) => calls.map(({ reply, faults }) => [reply?.written, faults.map(({ action }) => action)]))
  const records = known.get(prepared) ?? known.set(prepared, new Map()).get(prepared)!

  function inOrder(serial: TrialSpec['serial']): Promise<Observation> {
    const key = stringify([serial, distances, made])
    if (!records.has(key)) records.set(key, run({ ...request, serial }, false))
    return records.get(key)!
  }

  const own = distances.every((ahead) => ahead === 1) ? undefined : await inOrder('in order')
  if (suffices?.({ ...seen, orders: { own } })) return { ...seen, orders: { own } }
  return { ...seen, orders: { own, other: distances.every((ahead) => ahead === 0) ? own : await inOrder('reversed') } }
}
