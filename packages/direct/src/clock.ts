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
  let cancel: (() => void) | undefined
  over.addEventListener('abort', () => cancel?.())
  return {
    now: () => Math.round(performance.now() - began + skipped),
    async count(work) {
      const start = own.now()
      if (!over.aborted) cancel = setRunTimeout(own, expired, left)
      try {
        return await work
      } finally {
        cancel?.()
        left -= own.now() - start
      }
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
