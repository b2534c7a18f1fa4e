import { createHook, executionAsyncResource, type HookCallbacks } from 'node:async_hooks'
import { canFindProcesses, listPids, queuedMsOf, watchProcesses, type Scope } from '@dsh-chaos/sandbox/internal'
import type { Context } from 'cordis'
import { ownClocks } from './clocks.ts'
import { threadsAtWork } from './resources.ts'
import { trackTimers } from './timers.ts'

const TICK_MS = 2
/** While nothing can be skipped, and no timer has to be fired early. */
const SLOW_TICK_MS = 100
/** A longer wait is probably a timeout, so the host must be still for longer before it is skipped. */
const LONG_WAIT_MS = 1500
/** Open handles that are not work in progress. */
const RESTING = /^(Timeout|PipeWrap|TTYWrap|SignalWrap|FSEventWrap|StatWatcher)$/
/** After one of these, something outside this process may be keeping time too. */
const OUTSIDE = /^(TCP|UDP|PIPECONNECT|PIPESERVER|GETADDRINFO|WORKER$)/

/** The processes that were there at the first trial and are not the run's. Reading all of them each time is slow. */
let strangers: Set<number> | undefined

function strangersTo(scope: Scope): Set<number> {
  const ours = watchProcesses(scope, new Set()).find(process.pid)
  return new Set(listPids().filter((id) => id !== process.pid && !ours.some(({ pid }) => pid === id)))
}

/**
 * When the host has nothing to do but wait for a timer, moves all its clocks and timers to that moment. Every
 * timer still fires in its turn and every deadline passes, so the run goes as it would in real time. It waits for
 * real while any other process of the run is alive, and once the run has used the network.
 */
export function skipWaits(ctx: Context, timeoutMs: number): void {
  if (!canFindProcesses) return
  const clocks = ownClocks()
  const timers = trackTimers()
  const scope = { marker: process.env.CHAOS_RUN_ID ?? '', workspace: process.cwd() }
  const others = watchProcesses(scope, (strangers ??= strangersTo(scope)))
  let lead = 0
  let quiet = 0
  let faulted = false
  let sealed = true
  let isAlone = true
  let areThreadsIdle = false
  let pump: NodeJS.Timeout

  const hook = createHook({
    init(_id, type, _trigger, resource) {
      if (type === 'Timeout') timers.add(resource)
      if (OUTSIDE.test(type)) sealed = false
    },
    before() {
      if (executionAsyncResource() !== pump) [quiet, isAlone, areThreadsIdle] = [0, true, false]
    },
    trackPromises: false,
  } as HookCallbacks).enable()

  function tick(): void {
    pump = setTimeout(tick, lead === 0 && !(sealed && isAlone) ? SLOW_TICK_MS : TICK_MS).unref()
    const next = Math.floor(timers.tick(lead, pump))
    const resting = sealed && process.getActiveResourcesInfo().every((kind) => RESTING.test(kind))
    quiet = resting ? quiet + 1 : 0
    const needed = next > LONG_WAIT_MS ? 20 : 2
    if (next <= TICK_MS || next === Infinity || quiet < needed - 1) return void (areThreadsIdle = false)
    // A tick ahead, so that a thread that has just ended has its callback run first.
    if (!areThreadsIdle) return void (areThreadsIdle = !threadsAtWork())
    areThreadsIdle = false
    quiet = 0
    isAlone = others.find(process.pid).length === 0
    if (!isAlone) return
    lead += next
    clocks.advance(next)
    ctx.emit('tool-chaos/history', { type: 'skipped', ms: next })
    timers.tick(lead, pump)
  }

  /** The watchdog outside knows nothing of skipped time. As there, the time spent waiting for a core does not count. */
  function expire(queuedMs: number): void {
    const now = queuedMsOf('/proc/self')
    if (now - queuedMs > SLOW_TICK_MS) return void (deadline = setTimeout(expire, now - queuedMs, now))
    clearTimeout(pump)
    if (lead > 0)
      ctx.emit('tool-chaos/history', { type: 'stop', why: 'timeout', message: 'The turn outlived its timeout.' })
  }

  let deadline = setTimeout(expire, timeoutMs, queuedMsOf('/proc/self'))
  ctx.on('tool-chaos/decision', ({ injected }) => {
    if (!injected || faulted) return
    faulted = true
    tick()
  })
  ctx.effect(() => () => {
    hook.disable()
    clearTimeout(pump)
    clearTimeout(deadline)
    clocks.resetDate()
  })
}
