import { readSync } from 'node:fs'

let released = false

/**
 * Stands in the `disabled` of a row that comes before the user's. It blocks the whole host until the parent sends a
 * byte. So nothing else goes on meanwhile, and the rows start in the order that they have with no wait.
 */
export function untilReleased(): true {
  if (released) return true
  released = true
  const workspace = process.cwd()
  // Node has made stdin non-blocking by now, and has no public way to undo that.
  const { _handle: stdin } = process.stdin as { _handle?: { setBlocking(blocks: boolean): void } }
  stdin?.setBlocking(true)
  if (readSync(0, Buffer.alloc(1)) === 0) process.exit(1)
  stdin?.setBlocking(false)
  // The run's workspace has taken the place of the empty folder.
  process.chdir(workspace)
  return true
}
