import { seconds } from '@dsh-chaos/core/internal'
import type { Look } from '@dsh-chaos/report-schema/internal'
import type { CheckFunction } from '@dsh-chaos/scenario/internal'
import { makesAssertions } from './asserts.ts'
import type { CheckPlace } from './place.ts'

/** What `() => expect(a).toBe(b)` returns in vitest and chai. */
const isAssertionResult = (value: unknown): boolean => '__flags' in Object(value)

export async function lookByFunction(
  check: CheckFunction,
  { workspace, dir, timeoutMs, signal }: CheckPlace,
): Promise<Look> {
  const expiry = new AbortController()
  const timer = setTimeout(() => expiry.abort(new Error(`it did not end within ${seconds(timeoutMs)}`)), timeoutMs)
  const limit = AbortSignal.any([signal, expiry.signal])
  const expired = new Promise<never>((_resolve, reject) => limit.addEventListener('abort', () => reject(limit.reason)))
  try {
    const result: unknown = await Promise.race([expired, (async () => check({ workspace, dir, signal: limit }))()])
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
