import { isRecord } from '@dsh-chaos/core/internal'
import { commandFailure, readConversation, type Message } from 'dsh-tool-chaos/internal'
import type { Policy, RecordedSession, Turn } from './types.ts'

const MAX_FAILURE_TEXT = 500

export interface LogEvent {
  type?: string
  surfaceOp?: unknown
  data?: Message & {
    message?: Message
    reason?: { kind?: string }
    error?: { code?: string }
    mode?: string
    outcome?: string
    active?: boolean
    agentPreset?: string
  }
}

type Data = NonNullable<LogEvent['data']>

function noteRequest({ turns, warnings }: RecordedSession, { content }: Data): void {
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content
  const other = blocks.find(({ type }) => type !== 'text')
  if (other) warnings.push(`The task came with content of the kind "${other.type}", which cannot be replayed.`)
  const task = blocks.flatMap(({ type, text = '' }) => (type === 'text' ? text : []))
  const turn = turns.at(-1)
  if (turn?.replies.length === 0 && !turn.ending) turn.task.push('\n\n', ...task)
  else turns.push({ task, replies: [] })
}

/** Results are judged and dropped, which keeps memory small. */
function noteResult(turn: Turn, { message, error }: Data): void {
  const open = turn.replies.at(-1)?.calls.filter(({ result }) => result === undefined) ?? []
  const content = open.map(({ id, name }) => ({ type: 'tool-call', id, name }))
  const [asked] = readConversation([{ role: 'assistant', content }, message!])
  for (const [at, { name, results }] of asked!.calls.entries()) {
    if (!results[0]) continue
    const { isError, text } = results[0]
    const code = isError ? error?.code : commandFailure(name, text)
    open[at]!.result = isError || code ? { code, text: text.slice(0, MAX_FAILURE_TEXT) } : 'ok'
  }
}

function notePolicy(policy: Policy, type: string | undefined, data: Data): void {
  if (type === 'sandbox/mode' && data.mode) policy.sandboxModes.add(data.mode)
  if (type === 'approval/decided' && data.outcome?.startsWith('allowed')) policy.approved = true
  if (type === 'plan/mode' && data.active) policy.planMode = true
  if (type === 'agent-preset/selected') policy.preset = data.agentPreset
}

/** Adds what an event says to the session so far. Events of other kinds are skipped. */
export function noteEvent(session: RecordedSession, { type, data, surfaceOp }: LogEvent): void {
  // Compaction and pruning rewrite what the model reads. That is no new work.
  if (!data || (isRecord(surfaceOp) && surfaceOp.op === 'replace')) return
  notePolicy(session.policy, type, data)
  const from = data.source?.kind ?? 'user'
  // A subagent may get its task as a message of its parent's.
  const isTask = from === 'user' || (from === 'agent-message' && session.header.parentSession)
  if (type === 'user/message' && isTask) noteRequest(session, data)
  const turn = session.turns.at(-1)
  if (!turn) return
  if (type === 'turn/end') turn.ending = data.reason?.kind
  if (type === 'tool/result') noteResult(turn, data)
  if (type === 'assistant/message') {
    const { text, calls } = readConversation([data.message!])[0]!
    turn.replies.push({ text, calls: calls.map(({ id, name, arguments: json }) => ({ id, name, arguments: json })) })
  }
}
