import type { Injection, Outcome, ToolAttempt } from '../../fault.ts'
import { stringify } from '../../json.ts'

/** Each check of a candidate renders the whole value, which may be large. */
const MAX_CANDIDATES = 50

/** Does the work, then delivers the first candidate that differs from the real value and that the tool could return. */
export async function alter(
  attempt: ToolAttempt,
  injection: Injection,
  candidates: (value: unknown) => Iterable<unknown>,
): Promise<Outcome> {
  const real = await attempt.proceed()
  let why = real.ok ? `its result has nothing to ${injection.rule.action}` : 'the call failed by itself'
  if (real.ok) {
    const before = stringify(real.value)
    let tried = 0
    for (const value of candidates(real.value)) {
      if (++tried > MAX_CANDIDATES) break
      if (stringify(value) === before) continue
      const refusal = attempt.refuses?.({ ok: true, value })
      if (!refusal) {
        injection.landed()
        return { ok: true, value }
      }
      why = refusal
    }
  }
  injection.missed(why)
  return real
}
