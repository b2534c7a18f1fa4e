import { seconds } from '@dsh-chaos/core/internal'
import type { CheckRun } from '@dsh-chaos/report-schema/internal'
import { shell, type CommandContext } from '@dsh-chaos/sandbox/internal'
import type { CheckContext, CheckFunction } from '@dsh-chaos/scenario/internal'
import { makesAssertions } from './asserts.ts'

/** What `() => expect(a).toBe(b)` returns in vitest and chai. */
const isAssertionResult = (value: unknown): boolean => '__flags' in Object(value)

export async function runFunctionCheck(
  check: CheckFunction,
  { workspace, dir, env, timeoutMs, signal, sandbox }: CommandContext,
): Promise<CheckRun> {
  const expiry = new AbortController()
  const timer = setTimeout(() => expiry.abort(new Error(`it did not end within ${seconds(timeoutMs)}`)), timeoutMs)
  const limit = AbortSignal.any([signal, expiry.signal])
  const expired = new Promise<never>((_resolve, reject) => limit.addEventListener('abort', () => reject(limit.reason)))
  async function run(command: string): ReturnType<CheckContext['run']> {
    const { exitCode, stdout, stderr } = await shell(command, {
      cwd: workspace,
      env,
      sandbox,
      signal: limit,
      sweep: true,
    })
    return { exitCode, stdout, stderr }
  }
  try {
    const result: unknown = await Promise.race([expired, (async () => check({ workspace, dir, run, signal: limit }))()])
    if (typeof result === 'boolean') return { status: result ? 'holds' : 'fails' }
    // `() => { text.includes('x') }` returns nothing too, and could never fail.
    if ((result === undefined || isAssertionResult(result)) && makesAssertions(check)) return { status: 'holds' }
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
