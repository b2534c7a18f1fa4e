import type { Observed } from '@dsh-chaos/backend/internal'
import type { RunEvent } from '@dsh-chaos/report-schema/internal'
import { ServiceError, type Sandbox } from '@dsh-chaos/sandbox/internal'
import { TooManyChanges } from '@dsh-chaos/stores/internal'
import type { PreparedScenario } from './prepare.ts'

/** A run that passed a limit of its sandbox was killed by us. So nothing that it then shows is the agent's doing. */
export async function withinLimits(
  prepared: PreparedScenario,
  sandbox: Sandbox,
  observe: () => Promise<Observed>,
): Promise<Observed> {
  const seen = await observe().catch((error: unknown) => {
    const limit = error instanceof ServiceError ? sandbox.exceeded() : undefined
    prepared.passedLimit ||= !!limit || error instanceof TooManyChanges
    throw limit ? new ServiceError(limit.message, limit.fix) : error
  })
  const limit = sandbox.exceeded()
  if (!limit) return seen
  prepared.passedLimit = true
  const { message, fix } = limit
  const events = seen.record.events.filter(({ type }) => type !== 'problem')
  const event: RunEvent = { type: 'problem', code: 'evidence-incomplete', message, fix, at: events.at(-1)?.at ?? 0 }
  const end = { kind: 'stopped', why: 'limit', message } as const
  return {
    ...seen,
    changes: [],
    snapshots: undefined,
    checks: [],
    record: { ...seen.record, events: [...events, event], end, gaps: [], leaked: [] },
  }
}
