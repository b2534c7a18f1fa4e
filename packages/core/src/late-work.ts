import { wait } from './wait.ts'

/** A new call waits this long for work of its target that lands between two turns. It may be a call of that very work. */
const RIGHT_OF_WAY_MS = 2000

interface Held {
  target: string
  calls: number
  work(): Promise<void>
}

/** The work that `late-commit` has taken away from its callers. */
export interface LateWork {
  /** Keeps `work` until this many more calls of the target have ended. */
  hold(target: string, calls: number | undefined, work: () => Promise<void>): void
  /** Nothing is held, or being done. */
  isIdle(): boolean
  /** Call before an attempt begins, and call what it gives when that has ended. Await both. */
  count(target: string): Promise<() => Promise<void>>
  /** Does all that is held, in order, and waits for it for at most `withinMs`. */
  land(withinMs?: number): Promise<void>
}

async function within(ms: number, work: Promise<unknown>): Promise<void> {
  const ended = new AbortController()
  await Promise.race([work, wait(ms, ended.signal)])
  ended.abort()
}

export function createLateWork(): LateWork {
  const held = new Set<Held>()
  const landing = new Map<Promise<void>, Held[]>()
  /** By target. */
  const betweenTurns = new Map<string, Promise<void>>()

  /** Work that throws has not been seen to land, which its record shows. */
  async function inOrder(due: Held[]): Promise<void> {
    for (const one of due) await one.work().catch(() => {})
  }

  function land(due: Held[]): Promise<void> {
    const done = inOrder(due.filter((one) => held.delete(one))).then(() => void landing.delete(done))
    landing.set(done, due)
    return done
  }

  const isIdle = (): boolean => held.size + landing.size === 0

  /** A tool's late work may make a request that is held in turn. */
  async function landAll(): Promise<void> {
    while (!isIdle()) {
      void land([...held])
      const all = Promise.all(landing.keys())
      const rightOfWay = within(RIGHT_OF_WAY_MS, all)
      for (const { target } of [...landing.values()].flat()) betweenTurns.set(target, rightOfWay)
      await all
    }
  }

  return {
    isIdle,
    hold: (target, calls = Infinity, work) => void held.add({ target, calls, work }),
    async count(target) {
      if (betweenTurns.has(target)) await betweenTurns.get(target)
      const waiting = [...held].filter((one) => one.target === target)
      return () => land(waiting.filter((one) => --one.calls === 0))
    },
    async land(withinMs = Infinity) {
      if (!isIdle()) await within(withinMs, landAll())
    },
  }
}
