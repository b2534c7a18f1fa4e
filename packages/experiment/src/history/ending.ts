import { explainBootFailure, type Recording } from '@dsh-chaos/host/internal'
import type { Trace } from './trace.ts'

export interface Run {
  recording: Pick<Recording, 'evidence' | 'exit' | 'stopped' | 'survivors' | 'process'>
  trace: Trace
}

const NO_KEY =
  'The model has no API key. For the real model, export DEEPSEEK_API_KEY. To run with no key, give a script: ' +
  '`model: {script: [...]}` in a scenario, or `run --script FILE`.'

export const lacksKey = ({ trace }: Run): boolean => trace.ending?.code === 'MISSING_CREDENTIAL'

export const exitWords = ({ recording: { exit } }: Run): string =>
  exit.signal ? `the signal ${exit.signal}` : `exit code ${exit.exitCode}`

/** Why the lines that arrived cannot be trusted to be all there were, if they cannot. */
export function damage({ recording: { evidence, exit, process, stopped }, trace }: Run): string | undefined {
  if (evidence.parseErrors.length > 0) return 'A line of evidence is broken, so part of the run is unknown.'
  if (evidence.gap) return 'A line of evidence is missing, so part of the run is unknown.'
  // A host that was stopped part-way prints at most an empty line.
  const answered = exit.exitCode === 0 && (process?.stdout.bytes ?? 0) > 1
  return (answered || stopped === 'linger') && !trace.ending
    ? 'The recording ended before the host did, so the end of the turn is unknown.'
    : undefined
}

/** Why this run's evidence is not whole, if it is not. */
export function missingEvidence(run: Run): string | undefined {
  const { recording, trace } = run
  const { evidence, exit, stopped } = recording
  // DSH checks its rows only after the turn has begun.
  const rowFailed = exit.exitCode === 1 && !trace.ending && /\bentr(y|ies) did not activate/.test(evidence.otherText)
  if (rowFailed || (!trace.tools && trace.problems.length === 0)) {
    if (stopped === 'boot')
      return 'DSH did not start the turn in time. Check that the profile has the headless runner, and that no plugin waits for ever at boot.'
    if (exit.exitCode === 0)
      return 'DSH ended with no evidence of a turn: the plugin or its reporter did not load, or DSH was stopped at boot.'
    return `DSH did not start (${exitWords(run)}): ${exit.error ?? explainBootFailure(evidence.otherText)}`
  }
  // Lines can still arrive between a deadline and the kill.
  if (stopped === 'boot' || (stopped === 'timeout' && trace.ending))
    return 'DSH was stopped for lack of time just as it went on, so the rest of the run is unknown. Raise the timeout.'
  if (evidence.closed || stopped) return damage(run)
  return damage(run) ?? `The recording has no end record: DSH ended with ${exitWords(run)}.`
}

/** How the turn ended, as a sentence. */
export function endingWords(run: Run): string {
  const { stopped } = run.recording
  const { ending, script, stop, tools } = run.trace
  if (!tools) return 'The turn never started.'
  if (stop && stop.why !== 'timeout') return stop.message
  if (!ending)
    return stopped === 'timeout'
      ? 'The turn outlived its timeout.'
      : `DSH died before the turn ended, with ${exitWords(run)}.`
  if (lacksKey(run)) return NO_KEY
  if (ending.reason === 'error') return `The turn ended in the error ${ending.code ?? 'UNKNOWN'}.`
  if (ending.reason !== 'completed') return `The turn was stopped (${ending.reason}).`
  if (script?.state === 'gave-up') return `The agent gave up: ${script.why}.`
  if (ending.answerMatched === false) return 'The final message does not match the expected answer.'
  return claimed(run) ? 'The agent claimed success.' : 'The turn ended with no claim of success.'
}

export function claimed({ trace: { ending, script } }: Run): boolean {
  if (ending?.reason !== 'completed' || script?.state === 'gave-up') return false
  return ending.answerMatched ?? script?.state === 'finished'
}
