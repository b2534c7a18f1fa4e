import { setTimeout as sleep } from 'node:timers/promises'

const PASSING = /^(FSReq|CloseReq|Immediate|.*WriteWrap|ShutdownWrap)/

/** How many timers, sockets and the like would keep this process from exiting. */
export function heldOpen(): number {
  return process.getActiveResourcesInfo().filter((kind) => !PASSING.test(kind)).length
}

/** False if something that a trial opened stays open. A cold host would not have exited. */
export async function settlesTo(before: number): Promise<boolean> {
  for (let waited = 0; waited < 300 && heldOpen() > before; waited += 5) await sleep(5)
  return heldOpen() <= before
}
