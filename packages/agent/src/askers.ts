// Who sends a request: the agent's loop, a subagent's, or neither. No protocol says, so it is told from what it holds.
import type { Entry } from '@dsh-chaos/backend/internal'
import { mapStrings } from '@dsh-chaos/core/internal'
import type { ModelRequest } from '@dsh-chaos/model-endpoint/internal'
import type { Replies, SentCall, SentReply } from './replies.ts'
import type { Toolbox } from './toolbox.ts'

export const HANDOFF = /transfer_?to|hand_?(off|over)/i
/** A shorter argument could stand in a message by chance. */
const MIN_PROMPT = 8

export interface Asker {
  /** The call that started this subagent. */
  thread?: SentCall
  /** The reply that handed over to it, which its conversation may not show. */
  handoff?: SentReply
}

export interface Asking {
  request: ModelRequest
  entries: Entry[]
  turn: number
  task: string
  /** It looks like a request of a loop. */
  isLoop: boolean
  /** The script has no call left to make. */
  isScriptOver(reply: SentReply): boolean
}

/** Tells one agent of a team from another: its instructions, less dates and ids, and its tools. */
export function identityOf({ messages, tools }: ModelRequest): string {
  const instructions = messages[0]?.role === 'system' ? messages[0].text.slice(0, 1000).replace(/\S*\d\S*/g, '') : ''
  return [instructions, ...tools.map(({ name }) => name)].join()
}

function promptsOf({ args, steps }: SentCall): string[] {
  const texts: string[] = []
  mapStrings(args, (text) => (texts.push(text.trim()), text))
  return texts.filter(({ length }) => length >= (steps ? 1 : MIN_PROMPT))
}

/** Undefined for a side request. */
export function askerOf(asking: Asking, replies: Replies, toolbox: Toolbox): Asker | undefined {
  const { request, entries, turn, task, isLoop } = asking
  const known = entries.map(({ calls }) => calls.flatMap(({ id }) => replies.callWith(id) ?? []))
  const last = known.findLastIndex(({ length }) => length > 0)
  const said = entries.slice(last + 1).flatMap(({ role, text }) => (role === 'user' ? text : []))
  const offers = ({ tool }: SentCall): boolean => toolbox.offers(request.tools, tool)
  const sent = replies.ofTurn(turn).filter(({ isDelivered }) => isDelivered)

  function subagent(): SentCall | undefined {
    const isRunning = (call: SentCall): boolean =>
      call.steps ? !call.outcome : call.reach === 'inside' && !call.heard && !HANDOFF.test(call.tool)
    // The parent's own next request holds the call. That of a subagent which was forked from it has a prompt after that.
    const open = sent
      .flatMap(({ calls }) => calls)
      .filter((call) => isRunning(call) && (call.steps || request.tools.length > 0))
    const scores = open.map((call) => {
      const fitting = promptsOf(call).filter((prompt) => !offers(call) || !task.includes(prompt))
      return Math.max(0, ...fitting.map((prompt) => (said.some((text) => text.includes(prompt)) ? prompt.length : 0)))
    })
    const best = Math.max(0, ...scores)
    if (best > 0) return open[scores.lastIndexOf(best)]
    return last < 0 && request.tools.length > 0 ? open.findLast((call) => call.steps && !offers(call)) : undefined
  }

  const thread = subagent() ?? known[last]?.[0]?.thread

  function handsOver(call: SentCall, reply: SentReply): boolean {
    if (call.handsOver) return isLoop || !request.format || asking.isScriptOver(reply)
    if (call.heard || call.steps || call.reach !== 'inside' || known.flat().includes(call)) return false
    // A guardrail runs beside the first agent, and asks for JSON with no tools.
    if (HANDOFF.test(call.tool)) return request.tools.length > 0 || !request.format || asking.isScriptOver(reply)
    return isLoop && !offers(call) && said.some((text) => text.includes(task))
  }

  const latest = sent.findLast((reply) => reply.thread === thread)
  const found = latest?.calls.find((one) => handsOver(one, latest))
  const call = found && latest!.identity !== identityOf(request) ? found : undefined
  if (call) Object.assign(call, { handsOver: true, heard: call.heard ?? { text: '', isError: false } })
  return thread || call || isLoop ? { thread, handoff: call && latest } : undefined
}
