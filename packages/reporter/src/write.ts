import { writeSync } from 'node:fs'

const STDERR = 2
const pause = new Int32Array(new SharedArrayBuffer(4))

/** Blocks until the whole line is out. `process.stderr` would drop what is still queued when the host exits. */
export function writeLine(line: string): void {
  const bytes = Buffer.from(`${line}\n`)
  for (let sent = 0; sent < bytes.length;) {
    try {
      sent += writeSync(STDERR, bytes, sent)
    } catch (error) {
      // With no reader left there is nobody to tell, and the host must not fail for it.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return
      Atomics.wait(pause, 0, 0, 1)
    }
  }
}
