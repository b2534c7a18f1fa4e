// A run, cut at its checkpoints.
import { isTool } from '@dsh-chaos/core/internal'
import type { Change, Observation } from '@dsh-chaos/report-schema/internal'
import { readTrace, type TracedAttempt } from '../trace.ts'

export interface Step {
  /** With none, what changed is the agent's own doing, or a server's as it starts. Several count as one. */
  calls: TracedAttempt[]
  before: Change[]
  after: Change[]
  /** The last attempt that had begun by its end. */
  lastId: number
  turn: number
  /** It ends at a checkpoint, and not at the run's end. */
  isClosed: boolean
  /** It lies after the last turn. */
  isLate?: boolean
  restarted?: boolean
  unread?: string
}

function cutIntoSteps(seen: Observation): Step[] {
  const { snapshots = [], changes, unsettled, record } = seen
  const attempts = new Map(readTrace(seen).attempts.map((attempt) => [attempt.id, attempt]))
  const lastTurnEnd = record.events.findLast(({ type }) => type === 'turn-end')
  const steps: Step[] = []
  let calls: TracedAttempt[] = []
  let lastId = 0
  let turn = 0
  let callsTurn: number | undefined
  let read = 0
  function close(after: Change[], more: Partial<Step>): void {
    steps.push({
      calls,
      before: steps.at(-1)?.after ?? [],
      after,
      lastId,
      turn: callsTurn ?? turn,
      isClosed: false,
      ...more,
    })
    calls = []
    callsTurn = undefined
  }
  let isOver = false
  for (const event of record.events) {
    if (event.type === 'user-message' && !event.resume) turn++
    if (event.type === 'attempt') lastId = event.id
    if (event.type === 'attempt' && isTool(event)) {
      calls.push(attempts.get(event.id)!)
      callsTurn ??= turn
    }
    if (event.type === 'checkpoint' && snapshots[read] && !isOver)
      close(snapshots[read++]!, { isClosed: true, restarted: event.restarted, unread: event.unread })
    if (event === lastTurnEnd && unsettled) close(unsettled, {})
    isOver ||= event === lastTurnEnd && !!unsettled
  }
  close(changes, { isLate: isOver })
  return steps
}

const known = new WeakMap<Observation['record'], Step[]>()

export const readSteps = (seen: Observation): Step[] =>
  known.get(seen.record) ?? known.set(seen.record, cutIntoSteps(seen)).get(seen.record)!

/** What it changed is the work of the job. */
export const isJobStep = ({ calls, isLate }: Step): boolean => calls.length > 0 || !!isLate
