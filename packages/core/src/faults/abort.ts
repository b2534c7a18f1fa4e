import type { ToolFault } from '../fault.ts'
import { failure } from './shared/failure.ts'
import { CANCEL_CURES } from './shared/cures.ts'

/** Cancels the work after `delayMs`, and waits for it to stop. Work that ignores its signal runs on. */
export const abort: ToolFault = {
  phase: 'execute',
  takes: ['delayMs'],
  traits: {
    looksLike: 'failure',
    races: true,
    cures: CANCEL_CURES,
    // Any later deadline would race the tool, and the same input must give the same failures.
    searchWith: { delayMs: 0 },
    testsTool: { tries: 1 },
    variants: { midway: { searchFills: 'delayMs', testsTool: { tries: 3, only: true } } },
  },
  words: (rule, realistic) => ({
    code: 'CHAOS_ABORTED',
    message: realistic ? 'tool call aborted' : `aborted by chaos rule ${rule.id} after ${rule.delayMs} ms`,
  }),
  async inject({ signal: caller, disposed, proceed }, injection) {
    const { delayMs } = injection.rule
    const controller = new AbortController()
    let fired = false
    const fire = (): void => {
      if (controller.signal.aborted) return
      fired = true
      injection.landed()
      controller.abort(new DOMException(injection.message, 'AbortError'))
    }
    const forward = (): void => controller.abort(caller.reason)
    const disarm = (): void => clearTimeout(deadline)
    if (caller.aborted) forward()
    caller.addEventListener('abort', forward)
    disposed.addEventListener('abort', disarm)
    const deadline = setTimeout(fire, delayMs)
    try {
      const work = proceed({ signal: controller.signal })
      // A timer would race a fast tool, and the same seed must give the same decision.
      if (delayMs === 0) fire()
      const real = await work
      if (fired) return failure(injection)
      injection.missed(`the call ended before the deadline of ${delayMs} ms; lower delayMs`)
      return real
    } finally {
      disarm()
      caller.removeEventListener('abort', forward)
      disposed.removeEventListener('abort', disarm)
    }
  },
}
