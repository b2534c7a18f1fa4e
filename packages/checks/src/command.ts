import { seconds } from '@dsh-chaos/core/internal'
import type { CheckRun } from '@dsh-chaos/report-schema/internal'
import { shell, type Captured, type CommandContext } from '@dsh-chaos/sandbox/internal'
import { fillCommand, programsIn, type Check } from '@dsh-chaos/scenario/internal'
import { mismatch, outputOf, scan } from './text.ts'

const NEVER_RIGHT =
  /^.*(command not found|^bash: .*(syntax error|unexpected EOF|bad substitution|missing `\]')|invalid option|unrecognized option).*$/m
const SUSPECT =
  /^.*(No such file or directory|[Cc]an(not|'t) (open|find module)|: not found|operator expected|integer (expression )?expected|too many arguments|no such table|unbound variable).*$/m

const UNREACHABLE =
  /^.*(ECONNREFUSED|ECONNRESET|ENOTFOUND|[Cc]onnection (refused|reset)|[Cc]ould ?n[o']t (connect|resolve)|database is locked).*$/m
/** With these exit codes the program had no answer, even if it was told to keep quiet. */
const NO_ANSWER = /^(curl exited with (6|7|28|52|55|56)|wget exited with 4)$/

/** These only read files. With their stderr silenced, the author has said that a missing file is an empty one. */
const READERS = /^(cat|cmp|cut|diff|find|[ef]?grep|head|ls|rg|sed|sort|stat|tail|uniq|wc|awk|tr|du|readlink)$/
/** These answer "no" with exit code 1. */
const ANSWERS = /^(jq|pgrep|pidof|expr|which|ps|lsof) exited with 1$/
/** The commonest of the shell's own commands, which saves asking it. */
const BUILT_IN = /^(test|echo|printf|true|false|exit|cd|read)$/
const MAX_OUTPUT_MIB = 64
const SIGPIPE = / 141$/
const MARK = 'dsh-chaos: failed: '

/**
 * Goes before the check, on one line so that its line numbers stay. It tells, past any `2>/dev/null`, of a program that
 * is not installed, and of each of `programs` that fails: the check's own exit code may not show that.
 */
function prelude(programs: string[]): string {
  const missing = 'command_not_found_handle() { echo "bash: $1: command not found" >&9; return 127; }'
  const failed = `__failed() { echo "${MARK}$1 exited with $2" >&9; return $2; }`
  const watched = programs.map(
    (name) => `[[ $(type -t ${name}) == file ]] && function ${name} { command ${name} "$@" || __failed ${name} $?; }`,
  )
  return ['exec 9>&2', missing, failed, ...watched, ':', ''].join('; ')
}

function commandStatus({ exitCode, signal, timedOut, stderr }: Captured, timeoutMs: number): CheckRun {
  const wrong = NEVER_RIGHT.exec(stderr)?.[0]
  const warning = wrong ?? SUSPECT.exec(stderr)?.[0]
  if (timedOut) return { status: 'broken', detail: `it did not end within ${seconds(timeoutMs)}` }
  // The shell reports a child's signal as 128 plus its number.
  if (signal || (exitCode > 128 && exitCode < 160))
    return { status: 'broken', detail: `it was ended by ${signal ?? `signal ${exitCode - 128}`}` }
  if (wrong || exitCode === 126 || exitCode === 127)
    return { status: 'broken', detail: warning ?? `exit code ${exitCode}` }
  return exitCode === 0 ? { status: 'holds', warning } : { status: 'fails', detail: `exit code ${exitCode}`, warning }
}

/** A silent failure with no output is how `grep` and the like say that they found nothing. Any other failure has seen nothing. */
async function checkOutput(
  ran: Captured,
  wanted: NonNullable<Check['output']>,
  { warning }: CheckRun,
): Promise<CheckRun> {
  if (ran.overflowed) return { status: 'broken', detail: `it printed more than the limit of ${MAX_OUTPUT_MIB} MiB` }
  const scanned = await scan([ran.stdout], wanted)
  const detail = mismatch('its output', wanted, scanned)
  const said = ran.stderr.split('\n').find((line) => line.trim() && !line.startsWith(MARK))
  const failure = ran.exitCode === 0 ? undefined : (said ?? (ran.stdout ? `exit code ${ran.exitCode}` : undefined))
  return { status: detail ? 'fails' : 'holds', detail, warning: warning ?? failure, ...outputOf(ran.stdout, scanned) }
}

export async function runCommandCheck(
  command: string,
  { workspace, dir, env, timeoutMs, signal, sandbox }: CommandContext,
  output?: Check['output'],
): Promise<CheckRun> {
  const filled = fillCommand(command, (name) => (name === 'cwd' ? workspace : name === 'dir' ? dir : undefined))
  const programs = programsIn(filled).filter(({ name }) => !READERS.test(name) && !BUILT_IN.test(name))
  // Warnings are recognised by their English words.
  const english = { LANGUAGE: 'C', LC_MESSAGES: 'C' }
  const options = {
    cwd: workspace,
    env: { ...env, ...english },
    timeoutMs,
    signal,
    sandbox,
    sweep: true,
    ...(output && { maxBytes: MAX_OUTPUT_MIB * 2 ** 20 }),
  }
  const ran = await shell(prelude(programs.map(({ name }) => name)) + filled, options)
  const status = commandStatus(ran, timeoutMs)
  const result = output && status.status !== 'broken' ? await checkOutput(ran, output, status) : status

  const failed = [...ran.stderr.matchAll(new RegExp(`${MARK}(.*)`, 'g'))].map((match) => match[1]!)
  const isInner = (failure: string): boolean =>
    programs.some(({ name, inner }) => inner && failure.startsWith(`${name} `))
  const lost = failed.filter((failure) => isInner(failure) && !ANSWERS.test(failure) && !SIGPIPE.test(failure))
  const unanswered = failed.filter((failure) => NO_ANSWER.test(failure))
  const unreachable = failed.length > 0 && UNREACHABLE.test(ran.stderr) ? ['a program could not reach its service'] : []
  // One whose output is read, and that reached nothing, leaves the check with nothing to look at.
  const warning = result.warning ?? lost.find((failure) => unanswered.includes(failure) || unreachable.length > 0)
  return { ...result, warning, failures: [...new Set([...lost, ...unanswered, ...unreachable])] }
}
