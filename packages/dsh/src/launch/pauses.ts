// At a checkpoint DSH makes a file, says so in its recording, and waits until that file is gone.
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Trial } from '@dsh-chaos/backend/internal'

const POLL_MS = 1000

export interface Pauses {
  pauseFile: string
  onCheckpoint(this: void): void
}

export function servePauses({ scratch, checkpoint, defer }: Trial): Pauses {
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
    onCheckpoint() {
      isReading = true
      // What cannot be read now fails the run's last reading too.
      void checkpoint().then(goOn, goOn)
    },
  }
}
