import { readFileSync, readlinkSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { attempt } from '@dsh-chaos/core/internal'
import type { Sandbox } from '../sandbox.ts'
import { WALL_CLOCK } from './run-clock.ts'
import { signalProcess } from './start.ts'
import { listPids, status } from './table.ts'

const GRACE_MS = 600
const BUSY_MS = 5000
/** A script has moments between its commands in which nothing runs. */
const IDLE_SAMPLES = 3

export interface Scope {
  /** The value of `CHAOS_RUN_ID` that the run's processes inherit. */
  marker: string
  /** Only for a folder of the run's own: a new process that works in it belongs to the run. */
  workspace?: string
  /** In a sandbox, every orphan is the run's, whatever it has done to hide. */
  sandbox?: Pick<Sandbox, 'init' | 'clock'>
}

interface Process {
  pid: number
  /** The program's name, never its arguments. */
  name: string
  /** The folder that it works in, as the run names that. */
  cwd?: string
}

export interface Watch {
  /** The run's live processes, other than `root`. */
  find(root?: number): Process[]
  /** Those that are still there after a moment to end by themselves. */
  survivors(root?: number): Promise<Process[]>
  /** Gives a function that waits, for a few seconds at most, while processes that start from now on are computing. */
  newcomers(): () => Promise<void>
  /** Kills them all, and `root`'s process group unless `spare` is set. */
  kill(root?: number, options?: { spare: boolean }): Promise<void>
}

/** Watches for processes that start from now on. `earlier` are those that cannot be the run's. */
export function watchProcesses({ marker, workspace, sandbox }: Scope, earlier = new Set(listPids())): Watch {
  const { init, clock = WALL_CLOCK } = sandbox ?? {}
  const worksInside = (pid: number): boolean =>
    workspace !== undefined && `${attempt(() => readlinkSync(`/proc/${pid}/cwd`))}/`.startsWith(`${workspace}/`)

  function belongs(pid: number, root: number | undefined): boolean {
    // Our child is then `nsenter`, and the program itself is its child.
    if (init && status(pid)?.parent === root) return false
    const variables = attempt(() => readFileSync(`/proc/${pid}/environ`, 'latin1')) ?? ''
    const mark = /(?:^|\0)CHAOS_RUN_ID=([^\0]*)/.exec(variables)?.[1]
    if (mark === marker) return true
    for (let kin = status(pid); kin; kin = status(kin.parent)) {
      if (kin.parent === root || kin.session === root) return true
      if (kin.parent === init) return mark === undefined
      // A service may fork for each connection, and write over its variables, as PostgreSQL does.
      if (init && earlier.has(kin.parent)) return false
      // Our own child, such as a check, or the child of a service or of the user's shell.
      if (earlier.has(kin.parent) && (worksInside(kin.parent) || (kin.parent === process.pid && kin.parent !== 1)))
        return false
    }
    return mark === undefined && worksInside(pid)
  }

  const find = (root?: number): Process[] =>
    listPids().flatMap((pid) => {
      const name = !earlier.has(pid) && pid !== root && belongs(pid, root) ? status(pid)?.name : undefined
      return name === undefined ? [] : [{ pid, name, cwd: attempt(() => readlinkSync(`/proc/${pid}/cwd`)) }]
    })

  return {
    find,
    async survivors(root) {
      let found = find(root)
      for (const due = clock.now() + GRACE_MS; found.length > 0 && clock.now() < due;) {
        await sleep(20)
        found = find(root)
      }
      return found
    },
    newcomers() {
      const known = new Set(listPids())
      const started = (): number[] => listPids().filter((pid) => !known.has(pid) && belongs(pid, undefined))
      return async () => {
        for (let idle = 0, due = clock.now() + BUSY_MS; idle < IDLE_SAMPLES && clock.now() < due; await sleep(10)) {
          const alive = started().flatMap((pid) => status(pid) ?? [])
          if (alive.length === 0) return
          idle = alive.some(({ isRunnable }) => isRunnable) ? 0 : idle + 1
        }
      }
    },
    async kill(root, options) {
      // Listed first: once their parent is dead, some have nothing left to know them by.
      let found = find(root)
      if (root && !options?.spare) signalProcess(-root, 'SIGKILL')
      for (let round = 0; round < 100 && found.length > 0; round++) {
        for (const { pid } of found) signalProcess(pid, 'SIGKILL')
        await sleep(10)
        found = find(root)
      }
    },
  }
}
