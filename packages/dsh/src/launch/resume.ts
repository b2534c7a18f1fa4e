// A `crash` or a `terminate` ends one DSH, and another resumes its session. The two processes are judged as one run.
import { join } from 'node:path'
import { asset } from '../assets.ts'
import { ROW } from '../driver/config.ts'
import { newSessionId } from '../driver/turns.ts'
import { aside } from '../patch/aside.ts'
import { rowName, type PatchEntry } from '../patch/rows.ts'
import { runHost } from './cold.ts'
import type { LaunchConfig } from './launch-config.ts'
import type { Recording } from './recording.ts'
import { effectivePatch, hasRule, type HostContext, type RunRequest } from './request.ts'

/** With the last three, the run's settings are not known before its baseline has ended. */
const OUR_RUNNERS_ACTIONS = ['crash', 'terminate', 'late-commit', 'overlap', 'read-error', 'locked']

/** DSH's own runner takes one task, waits for no late work, and on some releases reads the task `-` from stdin. */
export function needsOurRunner(request: RunRequest): boolean {
  const { turns, mode } = request
  return (
    turns.length > 1 ||
    turns[0] === '-' ||
    !!request.askAgain ||
    (mode === 'experiment' && OUR_RUNNERS_ACTIONS.some((action) => hasRule(request, 'action', action)))
  )
}

function joined(first: Recording, second: Recording): Recording {
  const before = first.evidence
  const after = second.evidence
  const offset = before.events.at(-1)!.at
  return {
    ...second,
    evidence: {
      ...after,
      events: [...before.events, ...after.events.map((event) => ({ ...event, at: event.at + offset }))],
      parseErrors: [...before.parseErrors, ...after.parseErrors],
      gap: before.gap || after.gap,
    },
  }
}

/** Runs a task in a host of its own, and in a second if a fault kills the first. */
export async function runCold(launch: LaunchConfig, request: RunRequest, place: HostContext): Promise<Recording> {
  if (!needsOurRunner(request)) return runHost(launch, effectivePatch(launch, request, place), request, place)
  const sessionId = newSessionId()

  function start(turns: string[], own: RunRequest, where: HostContext): Promise<Recording> {
    const config = {
      sessionId,
      turns: aside(join(place.scratch, 'to-send.json'), turns),
      resumes: own !== request,
      askAgain: request.askAgain,
    }
    const runner: PatchEntry[] = [
      { id: 'headless-runner', disabled: true },
      { insert: [{ id: ROW.runner, name: rowName(asset('runner.mjs')), config }] },
    ]
    return runHost(launch, [...effectivePatch(launch, own, where), ...runner], own, where)
  }

  const first = await start(request.turns, request, place)
  const { events } = first.evidence
  const crash = events.findLast((event) => event.type === 'killed')
  if (!crash || first.stopped) return first
  // Nothing had the chance to end what the first process started, so that is no leak of the agent's.
  await first.reap()
  const sent = 1 + events.filter(({ type }) => type === 'user-message').length
  const resumed = { ...request, record: { ...request.record, resumed: crash.state } }
  const again = { ...place, patchFile: undefined }
  return joined(first, await start([request.resume, ...request.turns.slice(sent)], resumed, again))
}
