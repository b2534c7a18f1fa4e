import { wait, type Abilities } from '@dsh-chaos/core/internal'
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
  /** Whether `admit` would say yes, and has nothing else to do. */
  admitsAtOnce(): boolean
  abilities(): Partial<Pick<Abilities, 'crash' | 'stop'>>
}

export function createSupervisor(journal: Journal, timeoutMs: number): Supervisor {
  let present:
    (Pick<ProcessRun, 'reached' | 'interrupted'> & { agent: AgentProcess; timer: NodeJS.Timeout }) | undefined
  let interruption: Promise<void> | undefined
  let hasCrashed = false
  const expire = (): void => journal.close({ why: 'timeout', message: 'The turn outlived its timeout.' })

  function interrupt(how: 'crash' | 'stop'): Promise<void> {
    if (!present) return Promise.resolve()
    present.interrupted = how
    hasCrashed ||= how === 'crash'
    if (how === 'stop') journal.emit({ type: 'user-stop' })
    return (interruption = how === 'crash' ? present.agent.kill() : present.agent.interrupt())
  }

  return {
    turn: 0,
    async waitForExit(agent) {
      const run = (present = { agent, reached: false, timer: setTimeout(expire, Math.max(timeoutMs, START_MS)) })
      const done = new AbortController()
      await Promise.race([agent.ended, wait(Infinity, journal.over, done.signal)])
      done.abort()
      clearTimeout(run.timer)
      if (journal.over.aborted) await agent.kill()
      await interruption
      const { reached, interrupted } = present
      present = interruption = undefined
      return { ...(await agent.ended), reached, interrupted }
    },
    async admit(cancelled) {
      if (present && !present.reached) {
        clearTimeout(present.timer)
        Object.assign(present, { reached: true, timer: setTimeout(expire, timeoutMs) })
      }
      if (interruption) {
        await interruption
        // The sockets of a process close a moment after its exit is known.
        await wait(100, cancelled)
      }
      return !cancelled.aborted && !journal.over.aborted
    },
    admitsAtOnce: () => present?.reached === true && !interruption && !journal.over.aborted,
    abilities: () => ({ stop: () => interrupt('stop'), ...(!hasCrashed && { crash: () => interrupt('crash') }) }),
  }
}
