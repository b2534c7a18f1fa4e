// A second session or message, which goes on while a call of the first is held. Both use the same endpoint.
import { holdFor, type Entry, type Trial } from '@dsh-chaos/backend/internal'
import type { Abilities, Beside } from '@dsh-chaos/core/internal'
import type { UntimedEvent } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { Journal } from './journal.ts'
import type { AgentProcess } from './process.ts'
import type { Replies, Transcript } from './replies.ts'
import type { Supervisor } from './supervisor.ts'

type Kind = 'overlap' | 'interject' | 'redeliver'

export interface SecondSession {
  kind: Kind
  /** The turn whose message it sends. */
  turn: number
  agent: AgentProcess
  /** How its work went, once it has asked the model. */
  transcript?: Transcript
  /** How its script ended. */
  script?: UntimedEvent
  answers: number
}

export interface Sessions {
  abilities: Pick<Abilities, Kind>
  begin(kind: Kind): SecondSession
  /** The second session, if this request to the model is of that. */
  senderOf(entries: Entry[], firstHasAnswered: boolean): SecondSession | undefined
  /** Call when the first session's process has ended. It gives the second, if one began meanwhile. */
  running(): SecondSession | undefined
  end(): void
}

interface Setting {
  scenario: Scenario
  trial: Trial
  journal: Journal
  supervisor: Supervisor
  replies: Replies
  start(message: string, resume: boolean, answers: () => number): AgentProcess
}

export function createSessions({ scenario, trial, journal, supervisor, replies, start }: Setting): Sessions {
  const { turns } = scenario
  let second: SecondSession | undefined
  let hasBegun = false
  let isFirstHeld = false
  let hasFirstEnded = false
  const turnFor = (kind: Kind): number =>
    ({ overlap: 0, redeliver: supervisor.turn, interject: supervisor.turn + 1 })[kind]

  function begin(kind: Kind): SecondSession {
    const turn = turnFor(kind)
    hasBegun = true
    return (second = { kind, turn, answers: 0, agent: start(turns[turn]!, turn > 0, () => second?.answers ?? 0) })
  }

  const beside =
    (kind: Kind): Beside =>
    async (work, together) => {
      if (hasBegun || turnFor(kind) >= turns.length) return work()
      together()
      isFirstHeld = true
      supervisor.extend(scenario.spec.timeout)
      const { agent } = begin(kind)
      await holdFor(agent.ended, trial.sandbox.clock, () => journal.events.length, journal.over)
      isFirstHeld = false
      supervisor.extend(0)
      return work()
    }

  return {
    abilities: { overlap: beside('overlap'), interject: beside('interject'), redeliver: beside('redeliver') },
    begin,
    senderOf(entries, firstHasAnswered) {
      if (!second) return undefined
      const lastMessage = entries.findLastIndex(
        ({ role, text }) => role === 'user' && text.includes(turns[second!.turn]!),
      )
      const [call] = entries
        .slice(lastMessage + 1)
        .flatMap(({ calls }) => calls.flatMap(({ id }) => replies.callWith(id) ?? []))
        .slice(-1)
      if (call) return call.session ? second : undefined
      if (second.kind === 'interject' && lastMessage < 0) return undefined
      // An agent may also put the next message into the turn that is running.
      const isWaiting = !second.transcript && second.kind === 'overlap'
      return isFirstHeld || firstHasAnswered || hasFirstEnded || isWaiting ? second : undefined
    },
    running: () => ((hasFirstEnded = !!second), second),
    end: () => (second = undefined),
  }
}
