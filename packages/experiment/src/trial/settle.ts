// An agent may answer first, and work afterwards. So a run is over only when its stores have stopped changing.
import { list, seconds, wait } from '@dsh-chaos/core/internal'
import { changesBetween, isLog, selectParts } from '@dsh-chaos/judge/internal'
import type { Change, Mode } from '@dsh-chaos/report-schema/internal'
import type { RunClock } from '@dsh-chaos/sandbox/internal'
import type { PreparedScenario } from './prepare.ts'

const USUAL_MS = 2000
const BASELINE_MS = 5000
const POLL_MS = 100
/** The name under which writes to services keep a run from settling. */
const REQUESTS = 'its requests'

export interface Settling {
  mode: Mode
  clock: RunClock
  read(): Promise<Change[]>
  /** How many writes its services have had. */
  writes(): number
}

/** A connection that is open counts as in use at every reading, so only a new one is a change here. */
const withoutUses = (change: Change): Change =>
  change.is?.unit === 'connection' ? { ...change, is: { hash: String(change.edits?.['']?.added.length) } } : change

export async function untilSettled(prepared: PreparedScenario, { mode, clock, read, writes }: Settling): Promise<void> {
  const { scenario, context, pace, note } = prepared
  const { settle, timeout, expect } = scenario.spec
  const isLearning = !pace && mode !== 'experiment'
  const quietMs = settle ?? (isLearning ? BASELINE_MS : (pace?.quietMs ?? USUAL_MS))
  const ignored = selectParts(expect.ignore)
  const counts = (path: string): boolean =>
    !isLog(path) && !ignored({ store: path }).isWhole && !pace?.restless.includes(path)
  const look = async (): Promise<Change[]> => [
    ...(await read()).map(withoutUses),
    { path: REQUESTS, is: { hash: String(writes()) } },
  ]
  const changedAt = new Map<string, number>()
  let last = await look()
  const began = clock.now()
  let latest = began
  let longestGap = 0
  while (clock.now() - latest < quietMs && clock.now() - began < Math.max(timeout, quietMs)) {
    await wait(Math.min(POLL_MS, quietMs), context.signal)
    context.signal.throwIfAborted()
    const now = await look()
    for (const { path } of changesBetween(last, now).filter((change) => counts(change.path))) {
      longestGap = Math.max(longestGap, clock.now() - latest)
      changedAt.set(path, (latest = clock.now()))
    }
    last = now
  }
  const restless = [...changedAt].flatMap(([path, at]) => (clock.now() - at < quietMs ? path : []))
  if (restless.length > 0) {
    const advice = 'If that is no part of the job, list it under `expect.ignore`, or write `settle: 0`.'
    note(`A run had not settled after ${seconds(timeout)}: ${list(restless)} still changed. ${advice}`)
  }
  if (isLearning)
    prepared.pace = { quietMs: Math.max(USUAL_MS, 1.5 * longestGap, prepared.pace?.quietMs ?? 0), restless }
}
