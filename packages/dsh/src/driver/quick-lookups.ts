// At each step DSH looks for instructions and skills in every folder above the workspace. Handing one such lookup to
// Node's thread pool, and back, costs many times the lookup itself.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { setImmediate } from 'node:timers/promises'

/** As from the pool, the answer comes in a later turn of the event loop. */
const onThisThread =
  (lookUp: (...args: never[]) => unknown) =>
  async (...args: never[]): Promise<unknown> => {
    try {
      return lookUp(...args)
    } finally {
      await setImmediate()
    }
  }

/** Makes those lookups of `fs/promises` on the main thread. */
export function quickenLookups(): void {
  Object.assign(fs.promises, {
    realpath: onThisThread(fs.realpathSync.native),
    stat: onThisThread(fs.statSync),
  })
  syncBuiltinESMExports()
}
