// Turns what DSH printed, and how its process ended, into the record that the judge reads.
import { isToBeAsked } from '@dsh-chaos/backend/internal'
import type { Problem } from '@dsh-chaos/core/internal'
import type { RunEnd, RunEvent, RunRecord } from '@dsh-chaos/report-schema/internal'
import { NO_SANDBOX } from '../driver/stock.ts'
import { sandboxProblem } from '../find/sandbox.ts'
import { explainBootFailure } from './boot-failure.ts'
import type { Stamped } from './evidence.ts'
import type { Recording } from './recording.ts'

const exitWords = ({ exit }: Recording): string =>
  exit.signal ? `the signal ${exit.signal}` : `exit code ${exit.exitCode}`

export const isRunEvent = (event: Stamped): event is RunEvent =>
  !['stop', 'order', 'unsettled', 'killed', 'pause', 'end'].includes(event.type)

type TurnEnd = Extract<RunEvent, { type: 'turn-end' }>

function lastTurnEnd(events: RunEvent[]): TurnEnd | undefined {
  const last = events.findLast(({ type }) => ['user-message', 'turn-start', 'turn-end'].includes(type))
  return last?.type === 'turn-end' ? last : undefined
}

function whyNotStarted(recording: Recording, events: RunEvent[]): Problem | undefined {
  const { evidence, exit, stopped } = recording
  // DSH checks its rows only after the turn has begun.
  const rowFailed =
    exit.exitCode === 1 && !lastTurnEnd(events) && /\bentr(y|ies) did not activate/.test(evidence.otherText)
  if (!rowFailed && events.some(({ type }) => type === 'armed' || type === 'problem')) return undefined
  if (stopped === 'boot')
    return {
      message: 'DSH did not start the turn in time.',
      fix: 'Check that the profile has the headless runner, and that no plugin or MCP server waits for ever at boot.',
    }
  if (exit.exitCode === 0)
    return {
      message:
        'DSH ended with no evidence of a turn: the plugin or its reporter did not load, or DSH was stopped at boot.',
    }
  const { message, fix } = exit.error === undefined ? explainBootFailure(evidence.otherText) : { message: exit.error }
  return { message: `DSH did not start (${exitWords(recording)}): ${message}`, fix }
}

/** Why the lines that arrived cannot be trusted to be all there were, if they cannot. */
function damage({ evidence, exit, process, stopped }: Recording, ending: TurnEnd | undefined): string | undefined {
  if (evidence.parseErrors.length > 0) return 'A line of evidence is broken, so part of the run is unknown.'
  if (evidence.gap) return 'A line of evidence is missing, so part of the run is unknown.'
  // Lines can still arrive between a deadline and the kill.
  if (stopped === 'boot')
    return 'DSH was stopped for lack of time just as it went on, so the rest of the run is unknown. Raise the timeout.'
  // A host that was stopped part-way prints at most an empty line.
  const answered = exit.exitCode === 0 && (process?.stdout.bytes ?? 0) > 1
  return (answered || stopped === 'linger') && !ending
    ? 'The recording ended before the host did, so the end of the turn is unknown.'
    : undefined
}

function endOf(recording: Recording, ending: TurnEnd | undefined, isDamaged: boolean): RunEnd {
  const { evidence, exit, stopped } = recording
  if (stopped === 'linger')
    return { kind: 'stopped', why: stopped, message: 'DSH did not exit after its turn, and was stopped.' }
  if (stopped === 'limit' || stopped === 'budget') {
    return { kind: 'stopped', why: stopped, message: evidence.events.find((event) => event.type === 'stop')!.message }
  }
  if (stopped) return { kind: 'stopped', why: 'timeout', message: 'The turn outlived its timeout.' }
  if (ending) {
    const isUsual = !evidence.closed || exit.exitCode <= (ending.reason === 'completed' ? 0 : 1)
    return { kind: 'exited', oddExit: isUsual ? undefined : `DSH ended with ${exitWords(recording)} after its turn.` }
  }
  // With no end record, only a signal shows that the host died rather than that the reporter did.
  const isKnown = !isDamaged && (evidence.closed || exit.signal !== null)
  return isKnown
    ? { kind: 'crashed', message: `DSH died before the turn ended, with ${exitWords(recording)}.` }
    : { kind: 'exited' }
}

function whyNoAnswer(events: Stamped[], recording: Recording): string | undefined {
  const last = events.slice(events.findLastIndex(({ type }) => type === 'turn-start') + 1)
  if (!isToBeAsked({ waitsMs: [] }, last)) return undefined
  const ending = last.find((event) => event.type === 'turn-end')
  if (ending)
    return ending.reason === 'completed'
      ? 'Its turn ended before it asked its model.'
      : `Its turn ended with ${ending.code ?? ending.reason}.`
  if (recording.stopped) return 'It gave no answer within the timeout.'
  return recording.exit.exitCode === 0 ? 'It started no turn.' : `DSH died, with ${exitWords(recording)}.`
}

/** What followed the pause in which the run was judged says only whether DSH still works. */
export function recordOf(
  recording: Recording,
  turns: number,
  launch?: { profile: string; effectivePatch: string },
): RunRecord {
  const { evidence } = recording
  const at = evidence.events.findIndex((event) => event.type === 'pause' && event.why === 'judge')
  if (at < 0) return wholeRecord(recording, turns, launch)
  const later = evidence.events.slice(at)
  const failure = whyNoAnswer(later, recording)
  const events = [
    ...evidence.events.slice(0, at),
    ...later.filter(({ type }) => type === 'unsettled' || type === 'problem'),
  ]
  const hasEnded = later.some((event) => event.type === 'pause' && event.why === 'exit')
  const judged = hasEnded
    ? { ...recording, evidence: { ...evidence, events } }
    : {
        ...recording,
        evidence: { ...evidence, events, closed: true },
        stopped: undefined,
        exit: { exitCode: 0, signal: null },
      }
  return { ...wholeRecord(judged, turns, launch), again: { failure } }
}

function wholeRecord(
  recording: Recording,
  turns: number,
  launch?: { profile: string; effectivePatch: string },
): RunRecord {
  const { evidence, exit, stopped, survivors, process } = recording
  // What follows a stop is our doing, not the agent's.
  const events = evidence.events
    .slice(0, evidence.events.findIndex(({ type }) => type === 'stop') >>> 0)
    .filter(isRunEvent)
  const ending = lastTurnEnd(events)
  const notStarted = whyNotStarted(recording, events)
  const damaged = damage(recording, ending)
  const sent = 1 + events.filter((event) => event.type === 'user-message' && !event.resume).length
  const gaps = [
    damaged,
    !evidence.closed && !stopped && `The recording has no end record: DSH ended with ${exitWords(recording)}.`,
    evidence.events.some(({ type }) => type === 'unsettled') &&
      "A plugin leaves something that a later trial would find: a timer, a socket, a listener, a native addon or a file in DSH's home.",
    ending && !stopped && sent < turns && `DSH ended with ${exitWords(recording)} before turn ${sent + 1} was sent.`,
  ]
  return {
    events,
    end: notStarted
      ? { kind: 'not-started', message: notStarted.message, fix: notStarted.fix }
      : endOf(recording, ending, damaged !== undefined),
    gaps: gaps.flatMap((message) => (message ? { message } : [])),
    leaked: survivors,
    hints: evidence.otherText.includes(NO_SANDBOX) ? [sandboxProblem()] : [],
    process: process && {
      ...process,
      ...launch,
      exitCode: exit.exitCode,
      signal: exit.signal,
      timedOut: stopped === 'timeout' || stopped === 'boot',
      parseErrors: evidence.parseErrors,
    },
  }
}
