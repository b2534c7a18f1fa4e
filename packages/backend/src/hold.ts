import { wait } from '@dsh-chaos/core/internal'
import type { RunClock } from '@dsh-chaos/sandbox/internal'

const POLL_MS = 50
/** A second session that has done nothing for so long is waiting for the first. */
const BLOCKED_MS = 1000
/** For one that waits busily, and for a run with no sandbox, whose clock does not show idleness. */
const LONGEST_MS = 15_000

/** Holds a call until the second session has ended, or can go no further without it. */
export async function holdFor(
  second: Promise<unknown>,
  clock: RunClock,
  activity: () => number,
  ...signals: AbortSignal[]
): Promise<void> {
  const ended = new AbortController()
  void Promise.allSettled([second]).then(() => ended.abort())
  let seen = activity()
  let activeAt = clock.now()
  while (await wait(POLL_MS, ended.signal, ...signals)) {
    if (activity() !== seen) [seen, activeAt] = [activity(), clock.now()]
    const quietMs = clock.now() - activeAt
    if (Math.min(clock.idleMs(), quietMs) > BLOCKED_MS || quietMs > LONGEST_MS) return
  }
}

export const NO_NEXT_MESSAGE = 'The user has no next message. Make `task` a list of two or more.'
