// Which of the model's replies a conversation holds. The script's next step follows from these, never from a count of
// requests: an agent that has forgotten a call gets the same step again, as it would from a real model.
import type { Entry, ToolCallEntry } from '@dsh-chaos/backend/internal'
import { stringify } from '@dsh-chaos/core/internal'
import type { Step } from '@dsh-chaos/report-schema/internal'
import type { SentResult } from '@dsh-chaos/model-endpoint/internal'

/** A call, as a scenario would write it. */
export interface NamedCall {
  tool: string
  args: unknown
  /** `inside`: the agent runs it where we cannot see. `none`: the agent offers no such tool. */
  reach: 'proxy' | 'shell' | 'inside' | 'none'
}

export interface SentCall extends NamedCall {
  id: string
  /** What the model meant, before any fault damaged it. */
  intended: NamedCall
  /** It has reached the proxy or the shell's wrapper. */
  started?: boolean
  /** The id of its latest attempt. */
  attempt?: number
  /** How that ended there. */
  outcome?: SentResult
  /** After it failed, a call that the agent made by itself worked: a fallback, or a look at whether the work was done. */
  madeUpFor?: boolean
  /** What the first result that the agent sent for it says. A later one cannot change the past. */
  heard?: SentResult
  /** That result does not tell whether it worked. */
  guessed?: boolean
  /** The call that started the subagent that made this one. */
  thread?: SentCall
  /** 1 if a second session or message made it. */
  session?: number
  /** The script of the subagent that it starts, and how that subagent's work went. */
  steps?: Step[]
  transcript?: Transcript
  /** Another agent of the team went on from it, with a history that does not hold it. */
  handsOver?: boolean
}

/** How a turn or a subagent's work went, as the model saw it. */
export interface Transcript {
  /** The latest reply that the agent has kept. */
  last?: SentReply
  /** The latest reply, if that was an answer. */
  answer?: string
  /** Why the provider itself failed the latest request, if it did. */
  outage?: string
}

/** A reply that made calls. */
export interface SentReply {
  turn: number
  text: string
  calls: SentCall[]
  /** The reply before it, in the conversation that it answered. */
  previous: SentReply | undefined
  thread?: SentCall
  /** The `identityOf` the request that it answered. */
  identity: string
  /** The agent has had all of it. */
  isDelivered?: boolean
}

export interface Reading {
  replies: SentReply[]
  /** Our calls, as the conversation has them. */
  found: Map<ToolCallEntry, SentCall>
}

export interface Replies {
  add(reply: SentReply): void
  /** A call with this id is no step: it waits for a running command, say, or holds the answer. */
  passOver(id: string): void
  ofTurn(turn: number): SentReply[]
  callWith(id: string): SentCall | undefined
  read(entries: Entry[], turn: number, task: string, asker?: { thread?: SentCall; handoff?: SentReply }): Reading
  /** A live reply reaches the agent before we have read it. Until `adding` settles, `arriving` gives what to wait for. */
  expect(adding: Promise<unknown>): void
  arriving(): Promise<unknown> | undefined
  /** The text of a summary that stands for this reply and all before it. */
  summarise(last: SentReply | undefined): string
  /** The call that an attempt belongs to, unless the agent made it by itself. */
  callFor(tool: string, args: unknown): SentCall | undefined
}

export function chainTo(last: SentReply | undefined): SentReply[] {
  const chain: SentReply[] = []
  for (let reply = last; reply; reply = reply.previous) chain.push(reply)
  return chain.reverse()
}

export function createReplies(): Replies {
  const sent: SentReply[] = []
  const byId = new Map<string, { reply: SentReply; call: SentCall }>()
  const summaries: (SentReply | undefined)[] = []
  const passedOver = new Set<string>()
  const arriving = new Set<Promise<unknown>>()

  return {
    add(reply) {
      sent.push(reply)
      for (const call of reply.calls) if (call.id) byId.set(call.id, { reply, call })
    },

    passOver: (id) => void passedOver.add(id),
    ofTurn: (turn) => sent.filter((reply) => reply.turn === turn),
    callWith: (id) => byId.get(id)?.call,

    expect(adding) {
      const settled: Promise<unknown> = Promise.allSettled([adding]).then(() => arriving.delete(settled))
      arriving.add(settled)
    },
    arriving: () => (arriving.size > 0 ? Promise.all(arriving) : undefined),

    summarise: (last) =>
      `<state_snapshot>The work so far is in scripted summary ${summaries.push(last)}.</state_snapshot>`,

    read(entries, turn, task, { thread, handoff } = {}) {
      const found: Reading['found'] = new Map()
      let replies: SentReply[] = []
      let hasCalled = false
      for (const { role, text, calls } of entries) {
        const summary = /is in scripted summary (\d+)\./.exec(text)?.[1]
        if (summary) replies = chainTo(summaries[Number(summary) - 1])
        // The agent replays the turn.
        if (hasCalled && role === 'user' && text.trim() === task.trim())
          replies = replies.filter((one) => one.turn < turn)
        // An agent may replace an id, above all a damaged one. The reply is then known by its place.
        const previous = replies.at(-1)
        for (const [at, entry] of calls.entries()) {
          if (passedOver.has(entry.id)) continue
          const reply =
            byId.get(entry.id)?.reply ?? sent.findLast((one) => one.previous === previous && one.thread === thread)
          const call = byId.get(entry.id)?.call ?? reply?.calls[at]
          if (!reply || !call || reply.thread !== thread) continue
          found.set(entry, call)
          hasCalled ||= reply.turn === turn
          // An agent may drop the start of a long conversation.
          if (replies.length === 0 || reply.previous?.calls.some(({ handsOver }) => handsOver)) replies = chainTo(reply)
          else if (!replies.includes(reply)) replies.push(reply)
        }
      }
      return { replies: handoff ? chainTo(handoff) : replies, found }
    },

    callFor(tool, args) {
      const isOpen = (call: SentCall): boolean => call.tool === tool && !call.heard
      const open = sent.findLast(({ calls }) => calls.some(isOpen))?.calls.filter(isOpen) ?? []
      // An agent may add to the arguments, or repair them.
      const same = open.length > 1 ? open.filter((call) => stringify(call.args) === stringify(args)) : open
      const likely = same.length > 0 ? same : open
      return likely.find(({ started }) => !started) ?? likely[0]
    },
  }
}
