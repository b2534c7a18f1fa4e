// Two sessions that overlap must end as they do one after the other. All trials share the runs that show how that is.
import type { TrialRequest } from '@dsh-chaos/backend/internal'
import { readTrace } from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import type { PreparedScenario } from './prepare.ts'

const known = new WeakMap<PreparedScenario, Promise<Observation[][]>>()

export async function withSessionsInTurn<Run extends Observation>(
  prepared: PreparedScenario,
  seen: Run,
  run: (request: TrialRequest) => Promise<Observation>,
): Promise<Run> {
  const overlapped = readTrace(seen).decisions.some(
    ({ decision }) => decision.injected && decision.action === 'overlap',
  )
  if (prepared.criteria.isDirect || !overlapped) return seen

  async function runInTurn(): Promise<Observation[][]> {
    // With one turn, the two sessions are alike, and so are their two orders.
    const orders = prepared.scenario.turns.length > 1 ? (['reversed', 'in order'] as const) : (['reversed'] as const)
    const all: Observation[][] = []
    for (const serial of orders) {
      const request = { mode: 'experiment' as const, rules: [], seed: prepared.seed, serial, ranges: { calls: {} } }
      all.push([await run(request), await run(request)])
    }
    return all
  }

  if (!known.has(prepared)) known.set(prepared, runInTurn())
  return { ...seen, inTurn: await known.get(prepared) }
}
