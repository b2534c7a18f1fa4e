import type { Progress } from '@dsh-chaos/experiment/internal'
import { visible } from '@dsh-chaos/render/internal'

const BAR = 20
const REDRAW_MS = 100

export interface Status {
  notice(message: string): void
  progress(progress: Progress): void
  clear(): void
}

function progressLine({ done, total, failures }: Progress, unit: string, elapsedMs: number): string {
  const filled = Math.round((BAR * done) / Math.max(total, done, 1))
  const left = Math.ceil(((elapsedMs / done) * (total - done)) / 1000)
  const time = done === 0 ? '' : `, ${left < 90 ? `${left} s` : `${Math.round(left / 60)} min`} left`
  return `[${'#'.repeat(filled)}${'-'.repeat(BAR - filled)}] ${done}/${total} ${unit}, ${failures} failure${failures === 1 ? '' : 's'}${time}`
}

/** Writes each notice once to stderr, and on a terminal keeps a progress line below them. */
export function createStatus(unit: string): Status {
  const { stderr } = process
  const live = stderr.isTTY && process.env.TERM !== 'dumb'
  const said = new Set<string>()
  let line = ''
  let began = 0
  let drawn = 0
  const draw = (text: string): void =>
    void (live && stderr.write(`\r${text.slice(0, (stderr.columns || 80) - 1)}\u001B[K`))
  function clear(): void {
    if (line) draw('')
    line = ''
  }
  return {
    notice(message) {
      if (said.has(message)) return
      said.add(message)
      if (line) draw('')
      stderr.write(`${visible(message)}\n`)
      if (line) draw(line)
    },
    progress(progress) {
      if (progress.total === 0) return clear()
      const now = performance.now()
      if (progress.done === 0) began = now
      if (line && now - drawn < REDRAW_MS && progress.done < progress.total) return
      drawn = now
      draw((line = progressLine(progress, unit, now - began)))
    },
    clear,
  }
}
