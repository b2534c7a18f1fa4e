// A stall is staged in place of a tool's body. So we watch that body, to know if it has a timeout, or could stall at all.
import { AsyncLocalStorage, createHook } from 'node:async_hooks'
import processes from 'node:child_process'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const OF_FILES = /^(FSREQ|FILEHANDLE|DIRHANDLE)/
const IN_PROCESS = /^(PROMISE|TickObject|Immediate|Microtask|Timeout|ZLIB)$|REQUEST$/

interface Uses {
  timers: Set<number>
  files?: boolean
  others?: boolean
}

const usesOfBody = new AsyncLocalStorage<Uses>()
const pending = new Map<number, Set<number>>()
let watched = 0
let unwrap: (() => void)[] = []

const hook = createHook({
  init(id, type) {
    const uses = usesOfBody.getStore()
    if (!uses) return
    if (type === 'Timeout') pending.set(id, uses.timers.add(id))
    if (OF_FILES.test(type)) uses.files = true
    else if (!IN_PROCESS.test(type)) uses.others = true
  },
  before: (id) => void pending.get(id)?.delete(id),
})

/** No hook sees a synchronous call. Gives the ways to undo this. */
function wrapSyncCalls(module: object, kind: 'files' | 'others'): (() => void)[] {
  const all = module as Record<string, (...args: unknown[]) => unknown>
  return Object.keys(all)
    .filter((name) => name.endsWith('Sync') && all[name])
    .map((name) => {
      const real = all[name]!
      const wrapped = new Proxy(real, {
        apply(...call) {
          Object.assign(usesOfBody.getStore() ?? {}, { [kind]: true })
          return Reflect.apply(...call)
        },
      })
      all[name] = wrapped
      return () => void (all[name] === wrapped && (all[name] = real))
    })
}

/** Runs a tool's body. A timer that it set, and that had not fired when it ended, is a deadline and not a wait. */
export async function watchBody<T>(
  body: () => Promise<T>,
  onFound: (what: 'own-timeout' | 'only-files') => void,
): Promise<T> {
  const uses: Uses = { timers: new Set() }
  if (watched++ === 0) {
    hook.enable()
    unwrap = [...wrapSyncCalls(fs, 'files'), ...wrapSyncCalls(processes, 'others')]
    syncBuiltinESMExports()
  }
  try {
    return await usesOfBody.run(uses, body)
  } finally {
    if (--watched === 0) {
      hook.disable()
      pending.clear()
      for (const undo of unwrap) undo()
      syncBuiltinESMExports()
    }
    if (uses.timers.size > 0) onFound('own-timeout')
    if (uses.files && !uses.others) onFound('only-files')
  }
}
