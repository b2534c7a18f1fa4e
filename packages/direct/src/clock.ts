import type { UntimedEvent } from '@dsh-chaos/report-schema/internal'
import { setRunTimeout, type RunClock } from '@dsh-chaos/sandbox/internal'

/** A run's time. Only its calls and its model module use up the timeout: starting a server and reading the state are our own work. */
export interface Clock {
  /** In ms since the run began, with what was skipped. */
  now(): number
  /** Counts the time of this work against the timeout. */
  count<T>(work: Promise<T>): Promise<T>
  /** Takes this much time to have passed. */
  skip(ms: number): void
  /** Lets the work that is being counted go on for at least this much longer. It gives how long it now has. */
  allow(ms: number): number
}

export function createClock(
  own: RunClock,
  timeoutMs: number,
  over: AbortSignal,
  emit: (event: UntimedEvent) => void,
  expired: () => void,
): Clock {
  const began = performance.now()
  let left = timeoutMs
  let skipped = 0
  let start = 0
  let cancel: (() => void) | undefined
  over.addEventListener('abort', () => cancel?.())
  return {
    now: () => Math.round(performance.now() - began + skipped),
    async count(work) {
      start = own.now()
      if (!over.aborted) cancel = setRunTimeout(own, expired, left)
      try {
        return await work
      } finally {
        cancel?.()
        cancel = undefined
        left -= own.now() - start
      }
    },
    allow(ms) {
      const rest = left - (own.now() - start)
      if (!cancel || rest >= ms || over.aborted) return rest
      cancel()
      cancel = setRunTimeout(own, expired, ms)
      // What is left for the later calls stays as it was.
      left += ms
      return ms
    },
    skip(ms) {
      const passed = Math.round(Math.min(ms, left))
      emit({ type: 'skipped', ms: passed })
      skipped += passed
      if (ms >= left) expired()
      left -= passed
    },
  }
}
