import { wait, type Abilities } from '@dsh-chaos/core/internal'
import { setRunTimeout, type RunClock } from '@dsh-chaos/sandbox/internal'
import type { Journal } from './journal.ts'
import type { ProcessExit, AgentProcess } from './process.ts'

/** The least time that an agent has to start. A turn's own timeout begins with its first request. */
const START_MS = 60_000

/** One process of the agent, from the user's message to its end. */
export interface ProcessRun extends ProcessExit {
  /** It reached the endpoint or a tool. */
  reached: boolean
  /** What a fault did to it. */
  interrupted?: 'crash' | 'stop'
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
  abilities(): Partial<Pick<Abilities, 'crash' | 'stop' | 'fillOwnDisk'>>
}

export function createSupervisor(journal: Journal, timeoutMs: number, clock: RunClock): Supervisor {
  let present:
    (Pick<ProcessRun, 'reached' | 'interrupted'> & { agent: AgentProcess; cancelTimeout(): void }) | undefined
  let interruption: Promise<void> | undefined
  let hasCrashed = false
  const expire = (): void => journal.close({ why: 'timeout', message: 'The turn outlived its timeout.' })

  function begin(agent: AgentProcess): NonNullable<typeof present> {
    interruption = undefined
    const cancelTimeout = setRunTimeout(clock, expire, Math.max(timeoutMs, START_MS))
    return (present = { agent, reached: false, cancelTimeout })
  }

  function interrupt(how: 'crash' | 'stop'): Promise<void> {
    if (!present) return Promise.resolve()
    present.interrupted = how
    hasCrashed ||= how === 'crash'
    if (how === 'stop') journal.emit({ type: 'user-stop' })
    return (interruption = how === 'crash' ? present.agent.kill() : present.agent.interrupt())
  }

  async function hold(cancelled: AbortSignal): Promise<boolean> {
    if (interruption) {
      await interruption
      // The sockets of a process close a moment after its exit is known.
      await wait(100, cancelled)
    }
    return !cancelled.aborted && !journal.over.aborted
  }

  return {
    turn: 0,
    async waitForExit(agent) {
      const run = begin(agent)
      const done = new AbortController()
      await Promise.race([agent.ended, wait(Infinity, journal.over, done.signal)])
      done.abort()
      run.cancelTimeout()
      if (journal.over.aborted) await agent.kill()
      await interruption
      const { reached, interrupted } = run
      // `interruption` stays: a request of this process may have been held until now.
      present = undefined
      return { ...(await agent.ended), reached, interrupted }
    },
    async admit(cancelled) {
      if (present && !present.reached) {
        present.cancelTimeout()
        Object.assign(present, { reached: true, cancelTimeout: setRunTimeout(clock, expire, timeoutMs) })
      }
      return hold(cancelled)
    },
    hold: (cancelled) => (interruption ? hold(cancelled) : true),
    abilities() {
      const agent = present?.agent
      return {
        stop: () => interrupt('stop'),
        fillOwnDisk: agent && ((full) => agent.fillDisk(full)),
        ...(!hasCrashed && { crash: () => interrupt('crash') }),
      }
    },
  }
}
