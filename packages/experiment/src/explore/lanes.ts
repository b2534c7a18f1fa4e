// A trial that waits holds no core, so a search starts another in its place.
import pLimit from 'p-limit'
import type { PreparedScenario } from '../trial/prepare.ts'

const RESIZE_MS = 100
/** A shorter pause would not repay the start of another agent. */
const WAITING_MS = 200
const MOST_PER_WORKER = 8
const RESERVE_BYTES = 1024 ** 3
/** We serve every run's model and tools, so with less time to spare, runs only seem to wait. */
const MOST_OWN_LOAD = 0.8

export interface Room {
  workers: number
  /** How many trials have had nothing to compute for a while. */
  waiting: number
  freeBytes: number
  freeAtStart: number
  /** The share of the time in which this process is busy. */
  ownLoad: number
}

/** How many trials may be under way. */
export function lanesFor({ workers, waiting, freeBytes, freeAtStart, ownLoad }: Room): number {
  const hasRoom = freeBytes > Math.max(freeAtStart / 2, RESERVE_BYTES) && ownLoad < MOST_OWN_LOAD
  return hasRoom ? Math.min(workers + waiting, workers * MOST_PER_WORKER) : workers
}

/** What is outside the sandbox, such as a provider or a real server, never gets more runs at once than `workers`. */
export const isEnclosed = ({ scenario: { kind, allow, mcp }, context }: PreparedScenario): boolean =>
  context.isolated &&
  kind === 'script' &&
  allow.network.length + allow.write.length === 0 &&
  mcp.every((server) => 'command' in server)

export interface Lanes {
  /** Does the work in its turn. Once some work has thrown, the rest throws the same and does not start. */
  run<T>(work: () => Promise<T>): Promise<T>
  close(): void
}

export function openLanes(prepared: PreparedScenario, workers: number): Lanes {
  const limit = pLimit(workers)
  const freeAtStart = process.availableMemory()
  const errors: unknown[] = []
  let sampled = performance.eventLoopUtilization()
  let ownLoad = 0

  function resize(): void {
    if (limit.pendingCount === 0 || !isEnclosed(prepared)) return void (limit.concurrency = workers)
    const waiting = [...prepared.context.running].filter((idleMs) => idleMs() >= WAITING_MS).length
    const freeBytes = waiting > 0 ? process.availableMemory() : freeAtStart
    limit.concurrency = lanesFor({ workers, waiting, freeBytes, freeAtStart, ownLoad })
  }

  const timer = setInterval(() => {
    ownLoad = performance.eventLoopUtilization(sampled).utilization
    sampled = performance.eventLoopUtilization()
    resize()
  }, RESIZE_MS)

  return {
    run: (work) =>
      limit(async () => {
        if (errors.length > 0) throw errors[0]
        try {
          return await work()
        } catch (error) {
          errors.push(error)
          throw error
        } finally {
          // If it had been waiting, its lane goes with it.
          resize()
        }
      }),
    close: () => clearInterval(timer),
  }
}
