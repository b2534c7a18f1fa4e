// A stall is staged in place of a tool's body, so a timeout inside that body never gets its chance.
import { AsyncLocalStorage, createHook } from 'node:async_hooks'

const timersOfBody = new AsyncLocalStorage<Set<number>>()
const pending = new Map<number, Set<number>>()
let watched = 0

const hook = createHook({
  init(id, type) {
    const timers = type === 'Timeout' ? timersOfBody.getStore() : undefined
    if (timers) pending.set(id, timers.add(id))
  },
  before: (id) => void pending.get(id)?.delete(id),
})

/** Runs a tool's body, and tells if it set a timer that had not fired when it ended. That is a deadline, not a wait. */
export async function watchDeadline<T>(body: () => Promise<T>, onDeadline: () => void): Promise<T> {
  const timers = new Set<number>()
  if (watched++ === 0) hook.enable()
  try {
    return await timersOfBody.run(timers, body)
  } finally {
    if (--watched === 0) {
      hook.disable()
      pending.clear()
    }
    if (timers.size > 0) onDeadline()
  }
}
