import type { Reuse } from './backend.ts'

/** Gives each run an idle worker, or a new one. */
export function workerPool(create: () => Reuse): Reuse {
  const idle: Reuse[] = []
  return {
    run(request) {
      const worker = idle.pop() ?? create()
      return worker.run(request).finally(() => idle.push(worker))
    },
    async close(options) {
      const ends = await Promise.allSettled(idle.map((worker) => worker.close(options)))
      const failed = ends.find((end) => end.status === 'rejected')
      if (failed) throw failed.reason
    },
  }
}
