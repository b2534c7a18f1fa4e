import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

/** Work that ends by itself, and the watchers that DSH opens some time after boot. */
const PASSING = /^(FSReq|FSEvent|CloseReq|Immediate|.*WriteWrap|ShutdownWrap)/

/** How many timers, sockets and the like would keep this process from exiting. */
export function heldOpen(): number {
  return process.getActiveResourcesInfo().filter((kind) => !PASSING.test(kind)).length
}

/** False if something that a trial opened stays open. A cold host would not have exited. */
export async function settlesTo(before: number): Promise<boolean> {
  for (let waited = 0; waited < 300 && heldOpen() > before; waited += 5) await sleep(5)
  return heldOpen() <= before
}

/** Whether another thread is running or on the disk. Node does not list compression or hashing as active. */
export function threadsAtWork(): boolean {
  try {
    const others = readdirSync('/proc/self/task').filter((id) => id !== String(process.pid))
    return others.some((id) => !/\) S /.test(readFileSync(`/proc/self/task/${id}/stat`, 'latin1')))
  } catch {
    return true
  }
}
