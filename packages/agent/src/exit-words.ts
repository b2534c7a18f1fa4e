// Why an agent's process ended, in the words that it left.
import { stripVTControlCharacters } from 'node:util'
import { count, cut, type Problem } from '@dsh-chaos/core/internal'
import type { ProcessRun } from './supervisor.ts'

const ERROR_LINE = /^\W*[\w.]*(error|exception)\b|\berror( occurred)?: /i
const READS_INPUT = /EOFError|EOF when reading|ERR_USE_AFTER_CLOSE|not a (tty|terminal)|unsettled top-level await/i
const PIPE_IN = 'if it reads its task from stdin, start it with `echo "$CHAOS_TASK" | COMMAND`'

export const exitWords = ({ process: { signal, exitCode } }: ProcessRun): string =>
  signal ? `the signal ${signal}` : `exit code ${exitCode}`

const linesOf = (output = ''): string[] =>
  stripVTControlCharacters(output)
    .split('\n')
    .filter((line) => /\w/.test(line) && !/^\s+at |^Node\.js v\d/.test(line))
    .map((line) => line.trim())

/** The line that most likely says why the agent ended. An error of its server says more than its client's. */
function lastLine({ stderr, serverSaid, stdout, process }: ProcessRun): string | undefined {
  const [own, printed] = [stderr, stdout?.slice(-4000)].map(linesOf) as [string[], string[]]
  const error = [...printed, ...own, ...linesOf(serverSaid)].findLast((line) => ERROR_LINE.test(line))
  return error ?? own.at(-1) ?? (process.exitCode === 0 ? undefined : printed.at(-1))
}

export function lastWords(run: ProcessRun): string {
  const line = lastLine(run)
  return line ? ` It said: ${cut(line, 1000)}` : ''
}

interface Circumstances {
  sideRequests: number
  isLate: boolean
  isPreset: boolean
}

/** For a process whose loop never asked the model. The agent's own error comes first, and our guess only where it has none. */
export function whyNotStarted(run: ProcessRun, { sideRequests, isLate, isPreset }: Circumstances): Problem {
  const how = isLate ? 'ran out of time' : `ended with ${exitWords(run)}`
  const hasError = ERROR_LINE.test(lastLine(run) ?? '') || (!isLate && run.process.exitCode !== 0)
  if (sideRequests > 0)
    return {
      message: `The agent ${how} after ${count(sideRequests, 'request')} to the model, none of which offered a tool that the scenario names.${lastWords(run)}`,
      fix: hasError ? undefined : "check the names of the script's tools",
    }
  const message = `The agent ${how} before it asked its model.${lastWords(run)}`
  if (isPreset) return { message }
  // It may be asking for input without end.
  if (run.stdout === undefined) return { message, fix: PIPE_IN }
  if (READS_INPUT.test(run.stderr + (run.stdout?.slice(-4000) ?? ''))) return { message, fix: PIPE_IN }
  const guesses = [
    'check that the command does one task, which is in $CHAOS_TASK',
    PIPE_IN,
    'if it is a server, start it with `serve`',
    'if its model is at an address that dsh-chaos does not serve, use $CHAOS_MODEL_URL',
  ]
  return { message, fix: hasError ? undefined : guesses.join('; ') }
}
