import type { Observed } from '@dsh-chaos/backend/internal'
import type { RunEvent } from '@dsh-chaos/report-schema/internal'
import type { PreparedScenario } from './prepare.ts'

const controls = new WeakMap<PreparedScenario, Promise<Observed>>()

/** An agent that could not be resumed is not to blame if its `resume` fails with no fault too. `control` tries that. */
export async function withResumeChecked<Run extends Observed>(
  prepared: PreparedScenario,
  seen: Run,
  control: () => Promise<Observed>,
): Promise<Run> {
  const { events, gaps } = seen.record
  const isUnsound = ({ type }: RunEvent): boolean => type === 'broken-history'
  const wasResumed = events.some((event) => event.type === 'user-message' && event.resume)
  if (prepared.scenario.agent.name !== 'command' || !wasResumed || !events.some(isUnsound)) return seen
  if (!controls.has(prepared)) controls.set(prepared, control())
  const { record } = await controls.get(prepared)!
  if (record.gaps.length === 0) return seen
  return {
    ...seen,
    record: { ...seen.record, gaps: [...record.gaps, ...gaps], events: events.filter((event) => !isUnsound(event)) },
  }
}
