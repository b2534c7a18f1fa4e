import type { StreamDigest } from '@dsh-chaos/report-schema/internal'
import type { Exit } from '@dsh-chaos/sandbox/internal'
import type { Evidence, Stamped } from './evidence.ts'

/** Why we ended a host. `linger`: it had shut down, and its process stayed. */
export type Stop = 'boot' | 'timeout' | 'limit' | 'budget' | 'linger'

/** What was seen of one run, cold or warm. */
export interface Recording {
  evidence: Evidence
  exit: Exit
  stopped?: Stop
  /** The names of the processes that outlived it. */
  survivors: string[]
  /** Of a cold run. */
  process?: { command: string[]; stdout: StreamDigest; stderr: StreamDigest }
  /** Kills the survivors. Checks run first, so that they see the world as the run left it. */
  reap(): Promise<void>
}

const MIN_BOOT_MS = 20_000
const LINGER_MS = 5000

export interface Watchdog {
  observe(event: Stamped): void
  cancel(): void
}

/** Calls `stop` when a run must be ended. The timeout starts with the turn: a slow boot is not the agent's doing. */
export function watchdog(timeoutMs: number, stop: (why: Stop) => void): Watchdog {
  let timer: NodeJS.Timeout | undefined
  let deadline: number | undefined
  let cancelled = false
  const after = (ms: number, why: Stop): void => {
    clearTimeout(timer)
    timer = setTimeout(stop, Math.max(ms, 0), why)
  }
  const timeLeft = (): number => (deadline ??= performance.now() + timeoutMs) - performance.now()
  after(Math.max(timeoutMs, MIN_BOOT_MS), 'boot')
  return {
    observe(event) {
      if (cancelled) return
      if (event.type === 'stop') stop(event.why)
      if (event.type === 'turn-start') after(timeLeft(), 'timeout')
      if (event.type === 'turn-end') after(Math.max(timeLeft(), 2 * LINGER_MS), 'linger')
      if (event.type === 'end') after(LINGER_MS, 'linger')
    },
    cancel() {
      cancelled = true
      clearTimeout(timer)
    },
  }
}
