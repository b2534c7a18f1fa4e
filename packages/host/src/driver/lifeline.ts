import { fstatSync } from 'node:fs'

let watching = false

/** The parent holds our stdin open. If it is killed outright, the host must not run on unwatched. */
export function watchLifeline(): void {
  if (watching || !process.env.DSH_CHAOS_RUN || !fstatSync(0).isSocket()) return
  watching = true
  process.stdin.on('end', () => {
    process.kill(process.pid, 'SIGTERM')
    setTimeout(() => process.exit(1), 6000).unref()
  })
  process.stdin.resume().unref()
}
