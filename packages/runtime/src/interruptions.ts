// The faults that hit the whole agent, not one call of it.
import type { Recorder, RecorderState } from '@dsh-chaos/backend/internal'
import { wait, type Abilities, type Pipeline } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { service } from './host/services.ts'
import type { Agent } from './host/types.ts'

/** Time for DSH to act on a signal. */
const SIGNAL_MS = 200

/** What a host that was killed hands to the one that resumes its session. */
export interface Handover {
  rules: ReturnType<Pipeline['counts']>
  recorder: RecorderState | undefined
}

export type Interruptions = (sessionId: string | undefined) => Partial<Abilities>

/** The agent that the user talks to. */
function rootOf(ctx: Context, sessionId: string | undefined): Agent | undefined {
  const agents = service(ctx, 'agents')
  const agent = sessionId === undefined ? agents?.currentInitiator?.() : agents?.get(sessionId)
  const { origin, parentSession } = agent?.session.header ?? {}
  return origin === 'subagent' && parentSession ? rootOf(ctx, parentSession) : agent
}

/** An agent is resumed only once, so one that has been `resumed` is not killed again. */
export function createInterruptions(
  ctx: Context,
  pipeline: Pipeline,
  recorder: Recorder | undefined,
  resumed: boolean,
  /** Only in a scenario. */
  ofScenario: Partial<Abilities>,
): Interruptions {
  function handOver(): void {
    const handover: Handover = { rules: pipeline.counts(), recorder: recorder?.state() }
    // The reporter's writes block, so this is out before the kill. What the session has not stored yet is lost.
    if (recorder) ctx.emit('tool-chaos/history', { type: 'killed', state: JSON.stringify(handover) })
  }

  async function crash(): Promise<void> {
    // Work that is on its way outlives the agent, but here it cannot outlive the process.
    if (pipeline.isHolding()) await pipeline.endTurn()
    handOver()
    process.kill(process.pid, 'SIGKILL')
    return new Promise(() => {})
  }

  async function terminate(graceMs: number): Promise<void> {
    handOver()
    // It may go on, and the next host's numbers must follow those of its last attempt.
    ctx.on('tool-chaos/history', ({ type }) => void (type === 'attempt' && queueMicrotask(handOver)))
    setTimeout(() => process.kill(process.pid, 'SIGKILL'), graceMs).unref()
    process.kill(process.pid, 'SIGTERM')
    await wait(SIGNAL_MS)
  }

  return (sessionId) => {
    const root = rootOf(ctx, sessionId)
    async function stop(): Promise<void> {
      // Before the call, in which a plugin may already start something.
      if (recorder) ctx.emit('tool-chaos/history', { type: 'user-stop' })
      // As the Stop button of DSH's web app does.
      root?.cancel({ kind: 'user' }, { keepInbox: true })
    }
    return { ...ofScenario, ...(!resumed && { crash, terminate }), ...(root && { stop }) }
  }
}
