// Node offers no way to list timers or to fire one early, so this file alone reads their private fields.

interface Timer {
  _idleStart: number | null
  _idleTimeout: number
  _destroyed: boolean
  refresh(): void
}

export interface Timers {
  add(resource: object): void
  /** Fires what is due on a clock that is `lead` ms ahead, and returns how long the next timer has to go. */
  tick(lead: number, justSet: object): number
}

function fireSoon(timer: Timer): void {
  const period = timer._idleTimeout
  timer._idleTimeout = 1
  timer.refresh()
  timer._idleTimeout = period
}

export function trackTimers(): Timers {
  /** Each timer's latest start, and the clock's lead at that moment. */
  const timers = new Map<Timer, { start?: number | null; lead: number; fired?: boolean }>()
  return {
    add: (resource) => void timers.set(resource as Timer, { lead: 0 }),
    tick(lead, justSet) {
      const now = (justSet as Timer)._idleStart
      timers.delete(justSet as Timer)
      if (typeof now !== 'number') return 0
      const waits = [...timers].flatMap(([timer, seen]) => {
        if (timer._destroyed) timers.delete(timer)
        if (timer._destroyed || timer._idleStart === null) return []
        if (seen.start !== timer._idleStart) Object.assign(seen, { start: timer._idleStart, lead, fired: false })
        const left = seen.fired ? 0 : timer._idleStart + timer._idleTimeout - now - (lead - seen.lead)
        return [{ timer, seen, left }]
      })
      for (const { timer, seen, left } of waits.sort((a, b) => a.left - b.left)) {
        if (left > 0 || seen.fired || seen.lead === lead) continue
        fireSoon(timer)
        Object.assign(seen, { start: timer._idleStart, fired: true })
      }
      return waits[0]?.left ?? Infinity
    },
  }
}
