// The HTTP proxy is in our process, and the run's events come from the host's.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { wait } from '@dsh-chaos/core/internal'
import { isRunEvent } from './record.ts'
import type { HostHandle, HostLink } from './recording.ts'

/** A host that is blocked in a request of its own cannot act before that has been answered. */
const ACT_MS = 3000

export function createLink(onTurnEnd: () => void): HostLink {
  let [events, hasCrashed] = [0, false]
  let [host, acted]: [HostHandle?, AbortController?] = []

  async function tell(word: 'crash' | 'stop'): Promise<void> {
    hasCrashed ||= word === 'crash'
    acted = new AbortController()
    host?.tell(word)
    await wait(ACT_MS, acted.signal)
  }

  return {
    position: () => (host?.isEnding() ? undefined : events),
    halt: (message) => host?.halt(message),
    // What the host wrote before it sent the request may not have been read yet.
    admit: () => nextTurn(true),
    abilities: () => ({ stop: () => tell('stop'), ...(!hasCrashed && { crash: () => tell('crash') }) }),
    follow(started) {
      host = started
      return (event) => {
        if (isRunEvent(event)) events++
        if (event.type === 'turn-end') onTurnEnd()
        if (event.type === 'killed') hasCrashed = true
        if (event.type === 'killed' || event.type === 'user-stop') acted?.abort()
      }
    },
  }
}
