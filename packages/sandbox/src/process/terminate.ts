import { wait } from '@dsh-chaos/core/internal'
import type { RunClock } from './run-clock.ts'
import { signalProcess } from './start.ts'

const POLL_MS = 20

/** Sends SIGTERM to the processes that `find` gives, and waits until it gives none, or for `graceMs`. */
export async function terminateAll(find: () => number[], graceMs: number, clock: RunClock): Promise<void> {
  const due = clock.now() + graceMs
  for (const pid of find()) signalProcess(pid, 'SIGTERM')
  while (find().length > 0 && clock.now() < due) await wait(POLL_MS)
}
