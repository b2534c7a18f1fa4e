import { Socket } from 'node:net'

let watching = false

/** The parent holds our stdin open. If it is killed outright, the host must not run on unwatched. */
export function watchLifeline(): void {
  // In a sandbox that forbids socket calls, Node gives an empty stream in its place, which ends at once.
  if (watching || !process.env.DSH_CHAOS_RUN || !(process.stdin instanceof Socket)) return
  watching = true
  process.stdin.on('end', () => {
    process.kill(process.pid, 'SIGTERM')
    setTimeout(() => process.exit(1), 6000).unref()
  })
  process.stdin.resume().unref()
}
