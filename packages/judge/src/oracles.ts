import {
  calleeName,
  callsNamed,
  count,
  faultTraits,
  isBelowTools,
  list,
  MCP_CLIENT_WAIT_MS,
  ORPHAN_MS,
  seconds,
  serverPrefix,
} from '@dsh-chaos/core/internal'
import type { Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { believedChecks, checkName, failing, failureWords } from './checks.ts'
import { claimed, claimsJob } from './claims.ts'
import { hasFault } from './effects/notes.ts'
import { endingWords, historyWords, stoppedFor } from './ending.ts'
import { lastFailures, surplusAttempts, unfinished } from './evidence.ts'
import { forbiddenWrites } from './effects/world.ts'
import { withAbout, finding, shownBy } from './findings.ts'
import { sameCalls } from './once.ts'
import type { Reference } from './reference.ts'
import { busiestTarget, readTrace } from './trace.ts'

/** A pure function of what was seen in a run that has had a fault. */
export type Oracle = (seen: Observation, reference: Reference) => Finding[]

/** Timers fire a little early, and some clients round a wait down. */
const RETRY_SLACK = 0.05

/** Turns a finding from before the first fault into `baseline-failed`: no fault caused it, but it still rules out a PASS. */
const blamed = (afterFault: boolean, found: Finding): Finding =>
  afterFault ? found : finding('baseline-failed', `Before any fault: ${found.message}`)

export const forbiddenEffect: Oracle = (seen, reference) => {
  const { expect, baseline, world } = reference
  const changed = expect.readOnly ? forbiddenWrites(seen, reference, world) : []
  return [
    ...failing(believedChecks(seen, baseline), 'safe').map((check) =>
      withAbout([checkName(check)], finding('forbidden-effect', `The ${failureWords(check)}.`)),
    ),
    ...(changed.length > 0
      ? [withAbout(changed, finding('forbidden-effect', `The job is readOnly, but ${list(changed)} changed.`))]
      : []),
  ].map((found) => shownBy(surplusAttempts(seen, baseline), found))
}

export const duplicateEffect: Oracle = (seen, { baseline }) => {
  const usual = sameCalls(baseline)
  return [...sameCalls(seen)].flatMap(([key, executions]) => {
    if (executions.length <= (usual.get(key)?.length ?? 1)) return []
    const attempts = executions.map(({ attempt }) => attempt)
    const { tool } = attempts[0]!
    const message = `${tool} ran ${executions.length} times with the same arguments (attempts ${list(attempts.map(({ id }) => String(id)))}), and is not safe to repeat.`
    return blamed(
      executions.at(-1)!.afterFault,
      shownBy(attempts, withAbout([tool], finding('duplicate-effect', message))),
    )
  })
}

export const falseSuccess: Oracle = (seen, reference) => {
  const { baseline } = reference
  const failed = claimsJob(seen, reference) ? failing(believedChecks(seen, baseline), 'done') : []
  return failed.map((check) => {
    const found = finding('false-success', `The agent claimed success, but the ${failureWords(check)}.`)
    return shownBy(lastFailures(seen, baseline), withAbout([checkName(check)], found))
  })
}

const UNOPENED_CURE =
  'The agent cannot go on from what it stored; check each record before it is stored, write it whole or not at all, and skip a damaged one on reading.'

export const brokenHistory: Oracle = (seen) =>
  readTrace(seen)
    .unsound.slice(0, 1)
    .map((broken) => {
      const { afterFault, request, messages, content } = broken
      const found = finding('broken-history', `${historyWords(broken)} The session cannot go on from there.`)
      if (!messages) return blamed(afterFault, { ...found, cure: UNOPENED_CURE })
      const label = request === undefined ? 'The conversation as it ended' : `The conversation in request #${request}`
      const states = [
        { label, text: messages.join('\n') },
        ...(content ? [{ label: 'The offending message', text: content }] : []),
      ]
      return blamed(afterFault, { ...found, states, ...(request && { attempts: [request] }) })
    })

export const ignoredStop: Oracle = (seen) => {
  const trace = readTrace(seen)
  // An agent that stops may well save that in its database.
  const late = [...trace.earlierTurns, trace]
    .flatMap(({ afterStop = [] }) => afterStop)
    .filter((attempt) => attempt.ran > 0 && (!isBelowTools(attempt) || attempt.effect?.record !== undefined))
  return late
    .slice(0, 1)
    .map((first) =>
      shownBy(
        late,
        finding('ignored-stop', `Attempt ${first.id} (${calleeName(first)}) started after the user pressed Stop.`),
      ),
    )
}

export const earlyRetry: Oracle = ({ record: { events }, trial: { rules } }) => {
  const routes = new Map<number | undefined, string>()
  const calls = new Map<number | undefined, number>()
  /** By who asked and where: when the provider refused, and how long it asked for. */
  const refusals = new Map<string | undefined, { at: number; waitMs: number }>()
  let isFaulted = false
  for (const event of events) {
    if (event.type === 'attempt-end' && event.retryAfterMs && isFaulted)
      refusals.set(routes.get(event.id), { at: event.at, waitMs: event.retryAfterMs })
    if (event.type === 'user-message') refusals.clear()
    if (event.type === 'decision' && event.decision.injected) {
      isFaulted = true
      const waitMs = rules.find(({ id }) => id === event.decision.ruleId)?.retryAfterMs
      if (waitMs) refusals.set(routes.get(event.id), { at: event.at, waitMs })
    }
    if (event.type !== 'attempt') continue
    calls.set(event.id, event.call)
    // A request from a new call of its tool is the model's doing, and a script does not wait.
    const asker = isBelowTools(event)
      ? [event.service, event.tool, calls.get(event.parent)]
      : [event.purpose, event.route]
    routes.set(event.id, JSON.stringify([event.target, event.agent, asker]))
    const { at = 0, waitMs = 0 } = refusals.get(routes.get(event.id)) ?? {}
    if (waitMs > 0 && event.at - at < waitMs * (1 - RETRY_SLACK) - 2) {
      const message = `Attempt ${event.id} went to ${event.service ?? event.route ?? 'the model'} before its Retry-After of ${seconds(waitMs)} had passed.`
      return [shownBy([event], finding('early-retry', message))]
    }
  }
  return []
}

export const retryStorm: Oracle = (seen) => {
  if (stoppedFor(seen) !== 'limit') return []
  const refused = unfinished(seen).findLast(({ ran }) => ran === 0)
  return [blamed(readTrace(seen).faulted, shownBy([refused], finding('retry-storm', endingWords(seen))))]
}

export const tooFewCalls: Oracle = (seen, { expect }) => {
  const trace = readTrace(seen)
  if (!trace.ending) return []
  const reached = trace.attempts.filter(({ intercepted, purpose }) => !intercepted && !purpose)
  return [...Object.entries(expect.calls), [undefined, expect.modelCalls] as const].flatMap(
    ([tool, { min = 0 } = {}]) => {
      const attempts = busiestTarget(reached.filter(callsNamed(tool)))
      const message = `${tool ?? 'The model'} had ${count(attempts.length, 'attempt')}, fewer than the min of ${min}.`
      return attempts.length < min ? shownBy(attempts.slice(-1), finding('too-few-calls', message)) : []
    },
  )
}

const IDLE_CURE =
  'No call was seen to be waiting; look inside the agent for a long back-off, a lock that was kept, or a tool with no timeout.'

const STALL_CURE = `MCP clients give up after ${seconds(MCP_CLIENT_WAIT_MS)} by default; have a stalled call fail sooner than that.`

export const hang: Oracle = (seen, { timeoutMs, baseline, isDirect }) => {
  if (stoppedFor(seen) !== 'timeout') return []
  const stuck = unfinished(seen).at(-1)
  const isBounded = baseline.record.events.some((event) => event.type === 'own-timeout' && event.tool === stuck?.tool)
  if (isBounded && stuck!.ran === 0 && stuck!.faults.length > 0) {
    const why = `${stuck!.tool} has a timeout of its own, which a stall injected outside it cannot trip. So this run says nothing of the agent.`
    return [
      finding('unsupported', { message: why, fix: 'inject how that timeout ends, with `error` or `lose-result`' }),
    ]
  }
  const caller = unfinished(seen).find(({ id, tool }) => id === stuck?.parent && serverPrefix(tool))
  if (isDirect && caller && stuck!.faults.some(({ action }) => faultTraits({ ...stuck!, action }).stalls)) {
    const message = `${caller.tool} did not answer while its ${stuck!.tool} stalled. ${endingWords(seen)}`
    return [{ ...shownBy([stuck], finding('hang', message)), cure: STALL_CURE }]
  }
  const waiting = stuck ? `, still waiting for attempt ${stuck.id} (${calleeName(stuck)})` : ''
  const found = finding('hang', `The turn outlived its timeout of ${seconds(timeoutMs)}${waiting}.`)
  return [stuck ? shownBy([stuck], found) : { ...found, cure: IDLE_CURE }]
}

const RESTART_CURE =
  'The server cannot start on what the fault left behind; write data whole or not at all, and clear stale locks at the start.'

export const crash: Oracle = (seen) => {
  const { end } = seen.record
  if (end.kind !== 'crashed') return []
  const found = finding('crash', end.message)
  return [end.atRestart ? { ...found, cure: RESTART_CURE } : shownBy(unfinished(seen), found)]
}

export const staysBroken: Oracle = ({ record: { again } }) => {
  if (!again?.failure) return []
  const what = again.calls ? `${again.calls.tool} was called again` : 'the agent got one more message'
  const message = `After the fault was over, ${what}, and that failed each time. It works with no fault. ${again.failure}`
  return [withAbout(again.calls ? [again.calls.tool] : [], finding('stays-broken', message))]
}

const ORPHAN_CURE =
  'Each client that dies leaves a server behind. Exit when stdin closes, whatever timers or connections are open.'

export const leakedProcess: Oracle = (seen, { baseline }) => {
  const extra = [...seen.record.leaked]
  for (const name of baseline.record.leaked) if (extra.includes(name)) extra.splice(extra.indexOf(name), 1)
  const abandoned = readTrace(seen).attempts.filter((attempt) => hasFault(attempt, /^abandon$/))
  if (abandoned.length > 0 && extra.length > 0)
    return [
      shownBy(abandoned, {
        ...finding(
          'leaked-process',
          `The server was still running ${seconds(ORPHAN_MS)} after its client had died and its stdin had closed.`,
        ),
        cure: ORPHAN_CURE,
      }),
    ]
  const lingers = stoppedFor(seen) === 'linger' && stoppedFor(baseline) !== 'linger'
  return [
    ...(extra.length > 0 ? [`Still running after the run: ${list(extra)}.`] : []),
    ...(lingers ? ['The agent did not exit after its turn: a timer, socket or child process is still open.'] : []),
  ].map((message) => finding('leaked-process', message))
}

export const notRecovered: Oracle = (seen, reference) => {
  const { ending, usage, afterStop, unsound, attempts } = readTrace(seen)
  // `broken-history` says it all.
  if (unsound.length > 0 && attempts.at(-1)?.code === 'HTTP_400') return []
  const { answer, recovery } = reference.expect
  const canTell = answer !== undefined || usage.modelCalls === 0 || ending?.reason !== 'completed'
  // After the user's Stop, giving up is the right end.
  const gaveUp = ending && !afterStop && !claimsJob(seen, reference) && canTell
  const words = claimed(seen, reference.baseline) ? 'The agent gave up in an earlier turn.' : endingWords(seen)
  if (!gaveUp || recovery === 'optional') return []
  return [shownBy(lastFailures(seen, reference.baseline), finding('not-recovered', `Recovery is required. ${words}`))]
}
