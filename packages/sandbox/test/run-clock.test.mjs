import { afterEach, expect, test, vi } from 'vitest'
import { createRunClock, setRunTimeout } from '../src/process/run-clock.ts'

afterEach(() => vi.useRealTimers())

/** A clock for a run that spends these shares of its time on a core, in the queue for one, and with us in that queue. */
function clockAt(ran, queued, ours = 0) {
  vi.useFakeTimers()
  let last = Date.now()
  function read() {
    const elapsed = Date.now() - last
    last += elapsed
    return { ranMs: elapsed * ran, queuedMs: elapsed * queued, ourQueuedMs: elapsed * ours, isRunnable: false }
  }
  return createRunClock(read, Date.now)
}

test.for([
  ['waits for nothing', 0, 0, 10_000],
  ['has a core to itself', 1, 0, 10_000],
  ['gets a quarter of a core', 0.25, 0.75, 40_000],
  ['keeps its own threads waiting', 2, 6, 10_000],
  ['is idle while we are busy with others', 0, 0, 10_500, 0.5],
])('a run that %s has its whole timeout, and no more', ([, ran, queued, wallMs, ours]) => {
  const fire = vi.fn()
  setRunTimeout(clockAt(ran, queued, ours), fire, 10_000)
  vi.advanceTimersByTime(wallMs - 400)
  expect(fire).not.toHaveBeenCalled()
  vi.advanceTimersByTime(500)
  expect(fire).toHaveBeenCalledOnce()
})

test.for([
  [0.02, 1000],
  [0.5, 0],
])('a run that uses %s of a core has been idle for %s ms of a second', ([ran, idleMs]) => {
  const clock = clockAt(ran, 0)
  vi.advanceTimersByTime(1000)
  expect(clock.idleMs()).toBe(idleMs)
})
