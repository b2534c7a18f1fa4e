import { wait, type Abilities } from '@dsh-chaos/core/internal'
import { fillDisk, setRunTimeout, type RunClock } from '@dsh-chaos/sandbox/internal'
import type { Journal } from './journal.ts'
import type { ProcessExit, AgentProcess } from './process.ts'

/** The least time that an agent has to start. A turn's own timeout begins with its first request. */
const START_MS = 60_000
/** Time for an agent that dies of a signal to do so. */
const SIGNAL_MS = 200

/** One process of the agent, from the user's message to its end. */
export interface ProcessRun extends ProcessExit {
  /** It reached the endpoint or a tool. */
  reached: boolean
  /** What a fault did to it. */
  interrupted?: 'crash' | 'stop' | 'terminate'
}

/** Sits in front of the agent: watches the clock, presses Stop, and pulls the plug. */
export interface Supervisor {
  /** Counts from 0. */
  turn: number
  waitForExit(agent: AgentProcess): Promise<ProcessRun>
  /**
   * Call for each request or tool call. One that arrives just after Stop may have been on its way already, so it is
   * held until the agent has had time to cancel it. Says whether it is still wanted.
   */
  admit(cancelled: AbortSignal): Promise<boolean>
  /** The same for an HTTP request, which starts no clock. */
  hold(cancelled: AbortSignal): Promise<boolean> | true
  /** Starts the turn's timeout again, with this much more time. */
  extend(ms: number): void
  pids(): Promise<number[]>
  abilities(): Partial<Abilities>
  /** Those that other parts of the run add. */
  more: Partial<Abilities>
}

export function createSupervisor(journal: Journal, timeoutMs: number, clock: RunClock): Supervisor {
  let present:
    (Pick<ProcessRun, 'reached' | 'interrupted'> & { agent: AgentProcess; cancelTimeout(): void }) | undefined
  let interruption: Promise<void> | undefined
  let termination: Promise<void> | undefined
  let freeDisk: (() => Promise<void>) | undefined
  let hasCrashed = false
  const expire = (): void => journal.close({ why: 'timeout', message: 'The turn outlived its timeout.' })
  journal.over.addEventListener('abort', () => void freeDisk?.())

  function begin(agent: AgentProcess): NonNullable<typeof present> {
    interruption = undefined
    const cancelTimeout = setRunTimeout(clock, expire, Math.max(timeoutMs, START_MS))
    return (present = { agent, reached: false, cancelTimeout })
  }

  function extend(ms: number): void {
    present?.cancelTimeout()
    if (present) present.cancelTimeout = setRunTimeout(clock, expire, timeoutMs + ms)
  }

  function interrupt(how: 'crash' | 'stop'): Promise<void> {
    if (!present) return Promise.resolve()
    present.interrupted = how
    hasCrashed ||= how === 'crash'
    if (how === 'stop') journal.emit({ type: 'user-stop' })
    return (interruption = how === 'crash' ? present.agent.kill() : present.agent.interrupt())
  }

  async function terminate(graceMs: number): Promise<void> {
    if (!present) return
    const { agent } = Object.assign(present, { interrupted: 'terminate' })
    hasCrashed = true
    extend(graceMs)
    await new Promise<void>((resolve) => void (termination = agent.terminate(graceMs, resolve)))
    await new Promise<void>((resolve) => setRunTimeout(clock, resolve, SIGNAL_MS))
  }

  async function fillOwnDisk(full: boolean): Promise<void> {
    await freeDisk?.()
    freeDisk = full ? await fillDisk(await supervisor.pids()) : undefined
  }

  async function hold(cancelled: AbortSignal): Promise<boolean> {
    if (interruption) {
      await interruption
      // The sockets of a process close a moment after its exit is known.
      await wait(100, cancelled)
    }
    return !cancelled.aborted && !journal.over.aborted
  }

  const supervisor: Supervisor = {
    turn: 0,
    async waitForExit(agent) {
      const run = begin(agent)
      const done = new AbortController()
      await Promise.race([agent.ended, wait(Infinity, journal.over, done.signal)])
      done.abort()
      run.cancelTimeout()
      if (journal.over.aborted) await agent.kill()
      await Promise.all([interruption, termination])
      const { reached, interrupted } = run
      // `interruption` stays: a request of this process may have been held until now.
      present = undefined
      return { ...(await agent.ended), reached, interrupted }
    },
    async admit(cancelled) {
      if (present && !present.reached) {
        present.reached = true
        extend(0)
      }
      return hold(cancelled)
    },
    hold: (cancelled) => (interruption ? hold(cancelled) : true),
    extend,
    pids: async () => (await present?.agent.pids()) ?? [],
    more: {},
    abilities: () => ({
      ...supervisor.more,
      stop: () => interrupt('stop'),
      fillOwnDisk: present && fillOwnDisk,
      ...(!hasCrashed && { crash: () => interrupt('crash'), terminate }),
    }),
  }
  return supervisor
}
