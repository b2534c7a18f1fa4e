// In a run with no fault, the stores are read on each side of a tool call, so that its effects belong to it.

export interface Checkpoints {
  /** Does a call's work. Calls that run together share their checkpoints. */
  around<T>(work: () => Promise<T>): Promise<T>
  /** Makes one now, unless a call is running. */
  ifIdle(): Promise<void>
}

/** With no `pause`, it makes none. */
export function betweenCheckpoints(pause: (() => Promise<void>) | undefined): Checkpoints {
  if (!pause) return { around: (work) => work(), ifIdle: async () => {} }
  let running = 0
  let latest = Promise.resolve()
  const ifIdle = (): Promise<void> => (running === 0 ? (latest = latest.then(pause)) : latest)
  return {
    ifIdle,
    async around(work) {
      const ready = ifIdle()
      running++
      try {
        await ready
        return await work()
      } finally {
        running--
        await ifIdle()
      }
    },
  }
}
