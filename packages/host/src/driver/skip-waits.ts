import { createHook, type HookCallbacks } from 'node:async_hooks'
import type { Context } from 'cordis'
import { canFindProcesses, watchProcesses } from '../process/survivors.ts'
import { ownClocks } from './clocks.ts'
import { trackTimers } from './timers.ts'

const TICK_MS = 2
const QUIET_TICKS = 2
/** Open handles that are not work in progress. */
const RESTING = /^(Timeout|PipeWrap|TTYWrap|SignalWrap|FSEventWrap|StatWatcher)$/
/** After one of these, something outside this process may be keeping time too. */
const OUTSIDE = /^(TCP|UDP|PIPECONNECT|PIPESERVER|GETADDRINFO|WORKER$)/

/**
 * When the host has nothing to do but wait for a timer, moves all its clocks and timers to that moment. Every
 * timer still fires in its turn and every deadline passes, so the run goes as it would in real time. It waits for
 * real while any other process of the run is alive, and once the run has used the network.
 */
export function skipWaits(ctx: Context, timeoutMs: number): void {
  if (!canFindProcesses) return
  const [clocks, timers] = [ownClocks(), trackTimers()]
  const others = watchProcesses({ marker: process.env.CHAOS_RUN_ID ?? '', workspace: process.cwd() }, new Set())
  /** Work on the thread pool that Node does not list as active. */
  const jobs = new Set<number>()
  let [lead, quiet, faulted, sealed] = [0, 0, false, true]

  const hook = createHook({
    init(id, type, _trigger, resource) {
      if (type === 'Timeout') return timers.add(resource)
      if (type !== 'PROMISE') quiet = 0
      if (OUTSIDE.test(type)) sealed = false
      if (/^(PBKDF2|SCRYPT|KEYPAIRGEN|DERIVEBITS)REQUEST$/.test(type)) jobs.add(id)
    },
    before: (id) => void jobs.delete(id),
    trackPromises: false,
  } as HookCallbacks).enable()

  let pump: NodeJS.Timeout
  function tick(): void {
    pump = setTimeout(tick, TICK_MS).unref()
    const next = Math.floor(timers.tick(lead, pump))
    const resting = sealed && jobs.size === 0 && process.getActiveResourcesInfo().every((kind) => RESTING.test(kind))
    quiet = resting ? quiet + 1 : 0
    if (quiet < QUIET_TICKS || next <= TICK_MS || next === Infinity) return
    quiet = 0
    if (others.find(process.pid).length > 0) return
    lead += next
    clocks.advance(next)
    ctx.emit('tool-chaos/history', { type: 'skipped', ms: next })
    timers.tick(lead, pump)
  }

  const deadline = setTimeout(() => {
    faulted = false
    clearTimeout(pump)
    ctx.emit('tool-chaos/history', { type: 'stop', why: 'timeout', message: 'The turn outlived its timeout.' })
  }, timeoutMs)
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
