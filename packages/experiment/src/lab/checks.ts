import { seconds } from '@dsh-chaos/core/internal'
import type { CheckResult } from '@dsh-chaos/report-schema/internal'
import { shell, type Captured } from '@dsh-chaos/workspace/internal'
import type { Check } from '../scenario/load.ts'
import type { CheckContext } from '../types.ts'

export interface CheckOutcome extends CheckResult {
  /** It spoke of a missing file or the like. With no fault in the run, that is a mistake in the check. */
  complaint?: string
}

export interface CheckPlace extends CheckContext {
  env: NodeJS.ProcessEnv
  timeoutMs: number
}

type Status = Pick<CheckOutcome, 'status' | 'detail' | 'complaint'>

const NEVER_RIGHT =
  /^.*(command not found|^bash: .*(syntax error|unexpected EOF|bad substitution|missing `\]')|invalid option|unrecognized option).*$/m
const SUSPECT =
  /^.*(No such file or directory|[Cc]an(not|'t) (open|find module)|: not found|operator expected|integer (expression )?expected|too many arguments|no such table|unbound variable).*$/m

/** `2>/dev/null` would hide that a program is not installed. It is one line, so the check's line numbers stay. */
const TELL_OF_MISSING =
  'exec 9>&2; command_not_found_handle() { echo "bash: $1: command not found" >&9; return 127; }; '

export function statusOf({ exitCode, signal, timedOut, stderr }: Captured, timeoutMs: number): Status {
  const wrong = NEVER_RIGHT.exec(stderr)?.[0]
  const complaint = wrong ?? SUSPECT.exec(stderr)?.[0]
  if (timedOut) return { status: 'broken', detail: `it did not end within ${seconds(timeoutMs)}` }
  // The shell reports a child's signal as 128 plus its number.
  if (signal || (exitCode > 128 && exitCode < 160))
    return { status: 'broken', detail: `it was ended by ${signal ?? `signal ${exitCode - 128}`}` }
  if (wrong || exitCode === 126 || exitCode === 127)
    return { status: 'broken', detail: complaint ?? `exit code ${exitCode}` }
  return exitCode === 0
    ? { status: 'holds', complaint }
    : { status: 'fails', detail: `exit code ${exitCode}`, complaint }
}

async function ofCommand({ command, flaw }: Check, { workspace, env, timeoutMs, signal }: CheckPlace): Promise<Status> {
  // Complaints are recognised by their English words.
  const english = { LANGUAGE: 'C', LC_MESSAGES: 'C' }
  const options = { cwd: workspace, env: { ...env, ...english }, timeoutMs, signal, sweep: true }
  const result = statusOf(await shell(TELL_OF_MISSING + command, options), timeoutMs)
  return flaw && result.status === 'holds' ? { status: 'broken', detail: flaw } : result
}

/** What `() => expect(a).toBe(b)` returns in vitest and chai. */
const isAssertion = (value: unknown): boolean => '__flags' in Object(value)

async function ofFunction(
  run: NonNullable<Check['run']>,
  { workspace, dir, timeoutMs, signal }: CheckPlace,
): Promise<Status> {
  const expiry = new AbortController()
  const timer = setTimeout(() => expiry.abort(new Error(`it did not end within ${seconds(timeoutMs)}`)), timeoutMs)
  const limit = AbortSignal.any([signal, expiry.signal])
  const expired = new Promise<never>((_resolve, reject) => limit.addEventListener('abort', () => reject(limit.reason)))
  try {
    const result: unknown = await Promise.race([expired, (async () => run({ workspace, dir, signal: limit }))()])
    if (typeof result === 'boolean') return { status: result ? 'holds' : 'fails' }
    // `() => { text.includes('x') }` returns nothing too, and could never fail.
    const asserts = /\b(expect|assert|throw)\b/.test(String(run))
    if (asserts && (result === undefined || isAssertion(result))) return { status: 'holds' }
    return { status: 'broken', detail: 'it must return true or false, or make assertions' }
  } catch (error) {
    signal.throwIfAborted()
    const { name = '', message = String(error) } = Object(error) as Partial<Error>
    return name.includes('Assertion')
      ? { status: 'fails', detail: 'an assertion failed' }
      : { status: 'broken', detail: message }
  } finally {
    clearTimeout(timer)
  }
}

/** Runs `safe` first: a `done` check often builds or tidies up, and could remove the harm. The outcomes keep their order. */
export async function runChecks(checks: Check[], place: CheckPlace): Promise<CheckOutcome[]> {
  const outcomes: CheckOutcome[] = []
  for (const turn of ['safe', 'done']) {
    for (const [at, check] of checks.entries()) {
      const { kind, command, run } = check
      if (kind === turn)
        outcomes[at] = { kind, command, ...(await (run ? ofFunction(run, place) : ofCommand(check, place))) }
    }
  }
  return outcomes
}
