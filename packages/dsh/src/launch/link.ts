// The interceptors are in our process, and a host that is blocked in a request of its own could not decide on that
// request. So their calls go through a pipeline of ours, and its events are put among the host's as they arrived.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { createRecorder, type RecordConfig, type RunLink } from '@dsh-chaos/backend/internal'
import { createPipeline, groupBy, wait, type Beside, type ChaosConfig } from '@dsh-chaos/core/internal'
import type { RunEvent, RunRecord, UntimedEvent } from '@dsh-chaos/report-schema/internal'
import { isRunEvent } from './record.ts'
import type { HostHandle, HostLink } from './recording.ts'

/** A host that is blocked in a request of its own cannot act before that has been answered. */
const ACT_MS = 3000
/** Our ids start far above any that a host gives. */
const FIRST_IDS = { attempts: 1e9, calls: 1e9, agents: [], limits: [] }

/** An event of ours, on our own clock, and how many of the host's came before it. */
interface Arrived {
  event: RunEvent
  after: number
}

function interleave(host: RunEvent[], ours: Arrived[]): RunEvent[] {
  const position = ({ after }: Arrived): number => Math.min(after, host.length)
  // The least shift of our clock that puts none of our events before one that it followed.
  const shift = ours.reduce((most, one) => Math.max(most, (host[position(one) - 1]?.at ?? 0) - one.event.at), -Infinity)
  const byPosition = groupBy(ours, position)
  const oursAt = (at: number): RunEvent[] =>
    (byPosition.get(at) ?? []).map(({ event }) => ({ ...event, at: event.at + shift }))
  return [...oursAt(0), ...host.flatMap((event, at) => [event, ...oursAt(at + 1)])]
}

export interface Link extends RunLink, HostLink {
  /** Adds our events to the host's record. */
  finish(record: RunRecord): RunRecord
  /** Turns the rules off, and gives our events, to which no more are added. */
  conclude(): RunEvent[]
}

export function createLink(chaos: ChaosConfig, config: RecordConfig, timeoutMs: number, overlap: Beside): Link {
  const began = performance.now()
  const arrived: Arrived[] = []
  let hostEvents = 0
  let hasCrashed = false
  let isConcluded = false
  let host: HostHandle | undefined
  let acted: AbortController | undefined

  function emit(event: UntimedEvent): void {
    if (!host?.isEnding() && !isConcluded)
      arrived.push({ event: { ...event, at: Math.round(performance.now() - began) }, after: hostEvents })
  }

  async function tell(order: string): Promise<void> {
    hasCrashed ||= order !== 'stop'
    acted = new AbortController()
    host?.tell(order)
    await wait(ACT_MS, acted.signal)
  }

  const recorder = createRecorder(config, { emit, halt: (message) => host?.halt(message) }, FIRST_IDS)
  const pipeline = createPipeline(chaos, { emit, recorder })
  return {
    pipeline,
    emit,
    // What the host wrote before it sent the request may not have been read yet.
    admit: () => nextTurn(true),
    abilities: () => ({
      overlap,
      stop: () => tell('stop'),
      ...(!hasCrashed && { crash: () => tell('crash'), terminate: (graceMs: number) => tell(`terminate ${graceMs}`) }),
    }),
    follow(started) {
      host = started
      return (event) => {
        if (isRunEvent(event)) hostEvents++
        if (event.type === 'turn-end') void pipeline.endTurn(timeoutMs)
        if (event.type === 'killed') hasCrashed = true
        if (event.type === 'killed' || event.type === 'user-stop') acted?.abort()
      }
    },
    conclude() {
      isConcluded = true
      pipeline.disarm()
      return arrived.map(({ event }) => event)
    },
    finish: (record) => ({ ...record, events: interleave(record.events, arrived) }),
  }
}
