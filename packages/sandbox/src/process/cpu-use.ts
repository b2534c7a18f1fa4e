import { readdirSync, readFileSync } from 'node:fs'
import { attempt } from '@dsh-chaos/core/internal'

/** Linux gives CPU time in hundredths of a second. */
const TICK_MS = 10

export interface CpuUse {
  ranMs: number
  /** Spent ready to run, with no core free. It is summed over threads. */
  queuedMs: number
  /** The same for this process, which is the run's model, and stands between it and its tools. */
  ourQueuedMs: number
  isRunnable: boolean
}

const read = (file: string): string | undefined => attempt(() => readFileSync(file, 'latin1'))
const entries = (folder: string): string[] => attempt(() => readdirSync(folder)) ?? []

/** How long a thread, named by its folder in `/proc`, has waited for a core in all. */
export const queuedMsOf = (thread: string): number => Number(read(`${thread}/schedstat`)?.split(' ')[1] ?? 0) / 1e6

/** Gives a function that says what the processes in this `/proc` have used since it was last called. */
export function cpuUseIn(proc: string): () => CpuUse {
  let known = new Map<string, { ranMs: number; queuedMs: number }>()
  let ours = queuedMsOf('/proc/self')
  return () => {
    const earlier = known
    const before = ours
    ours = queuedMsOf('/proc/self')
    known = new Map()
    const use = { ranMs: 0, queuedMs: 0, ourQueuedMs: ours - before, isRunnable: false }
    for (const pid of entries(proc).filter((name) => /^\d/.test(name))) {
      const stat = read(`${proc}/${pid}/stat`)
      if (!stat) continue
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
      const was = earlier.get(pid) ?? { ranMs: 0, queuedMs: 0 }
      // Its own time and that of its children that have ended, in user and in kernel mode.
      const ranMs = fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * TICK_MS, 0)
      const isRunnable = fields[0] === 'R' || fields[0] === 'D'
      const threads = isRunnable || ranMs > was.ranMs ? entries(`${proc}/${pid}/task`) : undefined
      const queuedMs = threads?.reduce((sum, id) => sum + queuedMsOf(`${proc}/${pid}/task/${id}`), 0) ?? was.queuedMs
      known.set(pid, { ranMs, queuedMs })
      use.ranMs += ranMs - was.ranMs
      use.queuedMs += Math.max(queuedMs - was.queuedMs, 0)
      use.isRunnable ||= isRunnable
    }
    return use
  }
}
