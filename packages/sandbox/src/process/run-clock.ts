// A busy machine must not bring a run's deadline nearer. So a run's clock stands still while it waits for a core.
import type { CpuUse } from './cpu-use.ts'

const SAMPLE_MS = 100
/** Below this share of a core, a run is only waiting. */
const IDLE_SHARE = 0.1
/** A run that has been idle for longer is waiting for a timer, and not for a reply of ours. */
const REPLY_MS = 1000

export interface RunClock {
  /** In ms, less `lostMs`. */
  now(): number
  /** How long it has waited for a core. Undefined where that cannot be measured. */
  lostMs(): number | undefined
  /** For how long it has had nothing to compute. */
  idleMs(): number
}

export const WALL_CLOCK: RunClock = { now: () => performance.now(), lostMs: () => undefined, idleMs: () => 0 }

/** `read` gives the use since it was last called. */
export function createRunClock(read: () => CpuUse, wall: () => number): RunClock {
  let sampledAt = wall()
  let lost = 0
  let idle = 0

  function sample(): void {
    const elapsed = wall() - sampledAt
    if (elapsed < SAMPLE_MS) return
    sampledAt += elapsed
    const { ranMs, queuedMs, ourQueuedMs, isRunnable } = read()
    const heldMs = queuedMs + (idle < REPLY_MS ? ourQueuedMs : 0)
    // A run that had a whole core lost nothing, however many more of its threads wanted one.
    lost += Math.max(Math.min(heldMs, elapsed - ranMs), 0)
    idle = isRunnable || ranMs > elapsed * IDLE_SHARE ? 0 : idle + elapsed
  }

  return {
    now: () => (sample(), wall() - lost),
    lostMs: () => (sample(), lost),
    idleMs: () => (sample(), idle),
  }
}

/** As `setTimeout`, by a run's clock. It gives the function that cancels it. */
export function setRunTimeout(clock: RunClock, fire: () => void, ms: number): () => void {
  const due = clock.now() + ms
  // It looks often, since a process that has ended no longer tells what it lost.
  const after = (left: number): NodeJS.Timeout => setTimeout(check, Math.max(Math.min(left, 2 * SAMPLE_MS), 0))
  let timer = after(ms)
  function check(): void {
    const left = due - clock.now()
    if (left > 0) timer = after(left)
    else fire()
  }
  return () => clearTimeout(timer)
}
