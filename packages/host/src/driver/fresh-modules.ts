// Node cannot unload a module. It evaluates one again once it is gone from both caches, as DSH's own hot reload does.
import { createRequire } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { onResolve } from './resolve-hook.ts'

export interface FreshModules {
  /** Makes the next import of each module of the user's evaluate it afresh. False if one of them cannot be. */
  forget(): boolean
}

/** Call it while none of the user's code is loaded. `imported` is Node's cache of ES modules. */
export function trackModules(imported: Map<string, unknown>): FreshModules {
  const required = createRequire(import.meta.url).cache
  const ourFolder = new URL('.', import.meta.url).href
  const loaded = (): string[] => [...imported.keys(), ...Object.keys(required).map((file) => pathToFileURL(file).href)]
  /** What the host has loaded for itself. A library can be in both sets, and the host then keeps its first copy. */
  const hosts = new Set(loaded())
  const users = new Set<string>()
  const isUsers = (url: string): boolean => !url.startsWith('node:') && (users.has(url) || !hosts.has(url))

  function evict(url: string): void {
    // The cache's own `delete` takes out only one kind of module.
    Map.prototype.delete.call(imported, url)
    if (url.startsWith('file:')) delete required[fileURLToPath(url)]
  }

  onResolve((name, context, next) => {
    const resolved = next(name, context)
    const { url } = resolved
    const { parentURL = '' } = context
    const isShared = name.startsWith('@deepseek-ai/') || url.startsWith('node:') || url.startsWith(ourFolder)
    // Our own rows import nothing from elsewhere but the user's model.
    if (isShared || !(isUsers(parentURL) || parentURL.startsWith(ourFolder))) hosts.add(url)
    else if (!users.has(url)) {
      users.add(url)
      evict(url)
    }
    return resolved
  })

  return {
    forget() {
      const stale = loaded().filter(isUsers)
      for (const url of stale) evict(url)
      // A native addon keeps its state in the process.
      return !stale.some((url) => url.endsWith('.node'))
    },
  }
}
