// What `expect.state` prints, as a store.
import { seconds } from '@dsh-chaos/core/internal'
import { STATE, type Change } from '@dsh-chaos/report-schema/internal'
import { OBSERVER, ServiceError, shell, type CommandContext } from '@dsh-chaos/sandbox/internal'
import { stateWith } from './file-state.ts'
import { parseText, type Contents } from './records.ts'

const MAX_OUTPUT_MIB = 64

export interface StateReading {
  text: string
  /** The text is then what it said of that. */
  failed: boolean
  reached?: string[]
}

/** `expect.state` cannot work, whatever the state. */
export class StateError extends ServiceError {
  constructor(why: string) {
    super(`\`expect.state\` is broken: ${why}`)
  }
}

/** Throws a `StateError`. */
export async function readStateByCommand(command: string, place: CommandContext): Promise<StateReading> {
  const { workspace, sandbox, env, signal, timeoutMs } = place
  const ran = await shell(command, {
    cwd: workspace,
    sandbox,
    env: { ...env, [OBSERVER]: '1' },
    signal,
    timeoutMs,
    maxBytes: MAX_OUTPUT_MIB * 2 ** 20,
    sweep: true,
  })
  if (ran.timedOut) throw new StateError(`it did not end within ${seconds(timeoutMs)}`)
  if (ran.overflowed) throw new StateError(`it printed more than the limit of ${MAX_OUTPUT_MIB} MiB`)
  if (ran.exitCode === 127 || ran.stderr.includes('command not found')) throw new StateError(ran.stderr.trim())
  const failed = ran.exitCode !== 0
  const failure = `${ran.stdout}(exit code ${ran.exitCode}) ${ran.stderr.trim().split('\n').at(-1)}`
  return { text: failed ? failure : ran.stdout, failed }
}

/**
 * Returns a function that gives each reading as a change, the first of them being the start. One that fails at the start
 * has found nothing yet. A later failure is a state of its own, and does not show that anything is lost.
 */
export function stateChanges(workspace: string): (reading: StateReading) => Change {
  let start: Contents | undefined
  let failsAtStart: string | undefined
  return ({ text, failed, reached }) => {
    const placeless = text.replaceAll(workspace, '{{cwd}}')
    const read = parseText(failed ? '' : placeless, /^\s*[[{]/.test(text) ? '.json' : '')
    if (!start && failed) failsAtStart = placeless
    start ??= read
    const isNews = failed && placeless !== failsAtStart
    const contents = failed ? { ...start, records: { ...start.records, failure: isNews ? [placeless] : [] } } : read
    return { path: STATE, is: { ...stateWith(contents), reached, failure: failed ? placeless : undefined } }
  }
}
