// At a pause or a checkpoint DSH makes a file, says so in its recording, and waits until that file is gone.
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Trial } from '@dsh-chaos/backend/internal'
import type { HistoryEvent } from '@dsh-chaos/report-schema/internal'

const POLL_MS = 1000

export type Pause = Extract<HistoryEvent, { type: 'checkpoint' | 'pause' }>

export interface Pauses {
  pauseFile: string
  onPause(this: void, event: Pause): void
}

export function servePauses(
  trial: Trial,
  { overlap, judge }: Record<'overlap' | 'judge', () => Promise<void>>,
): Pauses {
  const { scratch, defer } = trial
  const work = { overlap, judge, exit: () => trial.beforeExit(), checkpoint: () => trial.checkpoint() }
  const pauseFile = join(scratch, 'paused')
  let isReading = false
  let unheard = 0
  function goOn(): void {
    isReading = false
    unheard = 0
    rmSync(pauseFile, { force: true })
  }
  // If the line was lost, the run must still end, so that its gap shows.
  const timer = setInterval(() => {
    unheard = !isReading && existsSync(pauseFile) ? unheard + 1 : 0
    if (unheard > 1) goOn()
  }, POLL_MS).unref()
  defer(async () => clearInterval(timer))
  return {
    pauseFile,
    onPause(event) {
      isReading = true
      // What cannot be read now fails the run's last reading too.
      void work[event.type === 'pause' ? event.why : event.type]().then(goOn, goOn)
    },
  }
}
