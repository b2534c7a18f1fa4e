import type { UntimedEvent } from '@dsh-chaos/report-schema/internal'

/** A run's time. Only its calls use up the timeout: starting a server and reading the state are our own work. */
export interface Clock {
  /** In ms since the run began, with what was skipped. */
  now(): number
  /** Counts the time of this work against the timeout. */
  count<T>(work: Promise<T>): Promise<T>
  /** Takes this much time to have passed. */
  skip(ms: number): void
}

export function createClock(
  timeoutMs: number,
  over: AbortSignal,
  emit: (event: UntimedEvent) => void,
  expired: () => void,
): Clock {
  const began = performance.now()
  let [left, skipped] = [timeoutMs, 0]
  let timer: NodeJS.Timeout | undefined
  over.addEventListener('abort', () => clearTimeout(timer))
  return {
    now: () => Math.round(performance.now() - began + skipped),
    async count(work) {
      const start = performance.now()
      if (!over.aborted) timer = setTimeout(expired, Math.max(left, 0))
      try {
        return await work
      } finally {
        clearTimeout(timer)
        left -= performance.now() - start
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
