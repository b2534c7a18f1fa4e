// Starts a scenario's server as a run would, for a learner.
import type { Runner, ToolSession } from '@dsh-chaos/backend/internal'
import { inOneLine } from '@dsh-chaos/core/internal'
import type { Files } from '@dsh-chaos/learn/internal'
import type { RunRecord } from '@dsh-chaos/report-schema/internal'
import { openEnvironment } from '../trial/environment.ts'
import { watchAddresses, type Watched } from '../trial/network-watch.ts'
import { observeAt } from '../trial/observe.ts'
import type { PreparedScenario } from '../trial/prepare.ts'
import { workspaceCopies } from '../trial/workspaces.ts'
import { withChanges } from './changes.ts'

/** With a gap, its sandbox and its workspace serve no other session. */
const NO_RECORD: RunRecord = { events: [], end: { kind: 'exited' }, gaps: [{ message: 'It was no run.' }], leaked: [] }

export interface SessionPlan {
  /** What messages call the server. */
  name: string
  /** Besides the scenario's own. */
  files: Files
  /** Hears of the watch on its network, before it starts. */
  onWatch?(this: void, watched: Watched): void
}

/** After an interruption it gives what `work` gave, or undefined. */
export async function inSession<T>(
  prepared: PreparedScenario,
  { name, files, onWatch }: SessionPlan,
  work: (session: ToolSession) => Promise<T>,
): Promise<T | undefined> {
  const { context, scenario, runner, seed, note } = prepared
  if (context.signal.aborted) return undefined
  const spec = { ...scenario.spec, files: { ...files, ...scenario.spec.files } }
  const own = {
    ...prepared,
    scenario: { ...scenario, checks: [] },
    copies: await workspaceCopies(context, { ...scenario, spec }),
  }
  const environment = await openEnvironment(own, context)
  let result: T | undefined
  const run: Runner['run'] = async (trial) => {
    result = await work(await withChanges(await runner.openTools!(trial, { name, onNotice: note }), trial, scenario))
    const limit = environment.sandbox.exceeded()
    if (limit) note(inOneLine(limit))
    return NO_RECORD
  }
  try {
    onWatch?.(await watchAddresses(own, environment.sandbox))
    await observeAt(own, environment, { mode: 'baseline', rules: [], seed }, run, false)
  } catch (error) {
    if (!context.signal.aborted) throw error
  } finally {
    await environment.close()
  }
  return result
}
