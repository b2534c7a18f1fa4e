const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Resolves true after `ms`, or false as soon as a signal fires. `Infinity` holds the process open, as a socket would. */
export function wait(ms: number, ...signals: AbortSignal[]): Promise<boolean> {
  if (signals.some((signal) => signal.aborted)) return Promise.resolve(false)
  return new Promise((resolve) => {
    const finish = (elapsed: boolean): void => {
      clearTimeout(timer)
      for (const signal of signals) signal.removeEventListener('abort', interrupt)
      resolve(elapsed)
    }
    const interrupt = (): void => finish(false)
    const timer = setTimeout(finish, Math.min(ms, LONGEST_TIMER_MS), true)
    for (const signal of signals) signal.addEventListener('abort', interrupt)
  })
}
