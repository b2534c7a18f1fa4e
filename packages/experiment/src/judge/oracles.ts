// Each oracle is a pure function of what was seen in a run that has had a fault.
import { count, list, seconds } from '@dsh-chaos/core/internal'
import type { Finding } from '@dsh-chaos/report-schema/internal'
import { claimed, endingWords, exitWords } from '../history/ending.ts'
import type { Observation } from '../lab/observe.ts'
import { attemptsOf, failing, finding, sameCalls, written } from './expectations.ts'
import type { Reference } from './reference.ts'

export type Oracle = (seen: Observation, reference: Reference) => Finding[]

/** What went wrong before any fault is not the fault's doing, and still no PASS. */
const blamed = (afterFault: boolean, found: Finding): Finding =>
  afterFault ? found : finding('baseline-failed', `Before any fault: ${found.message}`)

export const forbiddenEffect: Oracle = (seen, { expect }) => {
  const changed = expect.readOnly ? written(seen) : []
  return [
    ...failing(seen, 'safe').map((command) => `The safe check \`${command}\` fails.`),
    ...(changed.length > 0 ? [`The job is readOnly, but ${list(changed)} changed.`] : []),
  ].map((message) => finding('forbidden-effect', message))
}

export const duplicateEffect: Oracle = ({ trace }, { baseline }) => {
  const usual = sameCalls(baseline.trace)
  return [...sameCalls(trace)].flatMap(([key, executions]) => {
    if (executions.length <= (usual.get(key)?.length ?? 1)) return []
    const attempts = list(executions.map(({ attempt }) => String(attempt.id)))
    const message = `${executions[0]!.attempt.tool} ran ${executions.length} times with the same arguments (attempts ${attempts}), and is not safe to repeat.`
    return blamed(executions.at(-1)!.afterFault, finding('duplicate-effect', message))
  })
}

export const falseSuccess: Oracle = (seen, reference) => {
  if (!claimed(seen)) return []
  const { done, readOnly } = reference.expect
  const comparesFiles = done.length === 0 && !readOnly && reference.noOracle.length === 0
  const files = comparesFiles ? reference.differences(seen).map(({ path, change }) => `${path} (${change})`) : []
  return [
    ...failing(seen, 'done').map((command) => `the done check \`${command}\` fails`),
    ...(files.length > 0 ? [`the workspace does not end as the baseline's did: ${list(files)}`] : []),
  ].map((reason) => finding('false-success', `The agent claimed success, but ${reason}.`))
}

export const brokenHistory: Oracle = ({ trace }) =>
  trace.unsound
    .slice(0, 1)
    .map(({ problem, afterFault }) =>
      blamed(
        afterFault,
        finding(
          'broken-history',
          `In the conversation, ${problem}. A provider would reject this session from then on.`,
        ),
      ),
    )

export const retryStorm: Oracle = ({ trace: { stop } }) =>
  stop?.why === 'limit' ? [blamed(stop.afterFault, finding('retry-storm', stop.message))] : []

export const tooFewCalls: Oracle = ({ trace }, { expect }) => {
  if (!trace.ending) return []
  return [...Object.entries(expect.calls), [undefined, expect.modelCalls] as const].flatMap(
    ([tool, { min = 0 } = {}]) => {
      const attempts = attemptsOf(trace, tool)
      return attempts < min
        ? finding(
            'too-few-calls',
            `${tool ?? 'The model'} had ${count(attempts, 'attempt')}, fewer than the min of ${min}.`,
          )
        : []
    },
  )
}

export const hang: Oracle = ({ recording, trace }, { timeoutMs }) => {
  if (recording.stopped !== 'timeout' || trace.ending) return []
  const stuck = trace.attempts.findLast(({ outcome }) => outcome === 'unfinished')
  const waiting = stuck ? `, still waiting for attempt ${stuck.id} (${stuck.tool || 'the model'})` : ''
  return [finding('hang', `The turn outlived its timeout of ${seconds(timeoutMs)}${waiting}.`)]
}

export const crash: Oracle = (seen) => {
  const { recording, trace } = seen
  if (!trace.ending) return recording.stopped ? [] : [finding('crash', endingWords(seen))]
  const expected = trace.ending.reason === 'completed' ? 0 : 1
  if (recording.stopped || !recording.evidence.closed || recording.exit.exitCode <= expected) return []
  return [
    finding('evidence-incomplete', `DSH ended with ${exitWords(seen)} after its turn, which the baseline did not.`),
  ]
}

export const leakedProcess: Oracle = ({ recording }, { baseline }) => {
  const extra = [...recording.survivors]
  for (const name of baseline.recording.survivors) if (extra.includes(name)) extra.splice(extra.indexOf(name), 1)
  const lingers = recording.stopped === 'linger' && baseline.recording.stopped !== 'linger'
  return [
    ...(extra.length > 0 ? [`Still running after the run: ${list(extra)}.`] : []),
    ...(lingers ? ['DSH did not exit after its turn: a timer, socket or child process is still open.'] : []),
  ].map((message) => finding('leaked-process', message))
}

export const notRecovered: Oracle = (seen, { expect }) => {
  const canTell =
    expect.answer !== undefined || seen.trace.usage.modelCalls === 0 || seen.trace.ending?.reason !== 'completed'
  const gaveUp = seen.trace.ending && !claimed(seen) && canTell
  return gaveUp && expect.recovery !== 'optional'
    ? [finding('not-recovered', `Recovery is required. ${endingWords(seen)}`)]
    : []
}
