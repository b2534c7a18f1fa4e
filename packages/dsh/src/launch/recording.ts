import type { StreamDigest } from '@dsh-chaos/report-schema/internal'
import { setRunTimeout, type Exit, type RunClock } from '@dsh-chaos/sandbox/internal'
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

/** A running host, as an interceptor can act on it. */
export interface HostHandle {
  /** `crash`, `stop`, or `terminate` with its time of grace. */
  tell(order: string): void
  halt(message: string): void
  isEnding(): boolean
}

export interface HostLink {
  /** Call it for each host of the run. It gives the listener for that host's events. */
  follow(host: HostHandle): (event: Stamped) => void
}

const MIN_BOOT_MS = 20_000
const LINGER_MS = 5000

export interface Watchdog {
  observe(event: Stamped): void
  cancel(): void
}

/** Calls `stop` when a run must be ended. The timeout starts with the turn: a slow boot is not the agent's doing. */
export function watchdog(clock: RunClock, timeoutMs: number, stop: (why: Stop) => void): Watchdog {
  let cancel: (() => void) | undefined
  let deadline: number | undefined
  let cancelled = false
  const after = (ms: number, why: Stop): void => {
    cancel?.()
    cancel = setRunTimeout(clock, () => stop(why), ms)
  }
  const timeLeft = (): number => (deadline ??= clock.now() + timeoutMs) - clock.now()
  after(Math.max(timeoutMs, MIN_BOOT_MS), 'boot')
  return {
    observe(event) {
      if (cancelled) return
      if (event.type === 'stop') stop(event.why)
      // We keep it waiting, for a time that is not its own.
      if (event.type === 'pause') deadline = clock.now() + timeoutMs + MIN_BOOT_MS
      if (event.type === 'turn-start' || event.type === 'pause') after(timeLeft(), 'timeout')
      if (event.type === 'turn-end') after(Math.max(timeLeft(), 2 * LINGER_MS), 'linger')
      if (event.type === 'end') after(LINGER_MS, 'linger')
    },
    cancel() {
      cancelled = true
      cancel?.()
    },
  }
}
