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
  // Hundreds of files are looked at after each trial.
  const urls: Record<string, string> = {}
  const urlOf = (file: string): string => (urls[file] ??= pathToFileURL(file).href)
  const loaded = (): string[] => [...imported.keys(), ...Object.keys(required).map(urlOf)]
  /** What the host has loaded for itself. A library can be in both sets, and the host then keeps its first copy. */
  const hosts = new Set(loaded())
  const users = new Set<string>()
  const isUsers = (url: string): boolean => !url.startsWith('node:') && (users.has(url) || !hosts.has(url))
  /** Each `require` of a module of the user's since the last trial. */
  const requires: { parentURL: string; name: string }[] = []
  let refusing = false

  function evict(url: string): void {
    // The cache's own `delete` takes out only one kind of module.
    Map.prototype.delete.call(imported, url)
    if (url.startsWith('file:')) delete required[fileURLToPath(url)]
  }

  /** With what it requires, since Node does not resolve that a second time. */
  function claim(url: string): void {
    if (users.has(url)) return
    users.add(url)
    const children = url.startsWith('file:') ? required[fileURLToPath(url)]?.children : undefined
    evict(url)
    for (const { filename } of children ?? []) claim(urlOf(filename))
  }

  /**
   * Node remembers where each `require` led, and by that shortcut would give a re-exported module before it has run.
   * It drops the shortcut on finding the module gone, so we ask once more, and refuse to go on.
   */
  function dropShortcuts(): void {
    refusing = true
    for (const { parentURL, name } of requires.splice(0)) {
      try {
        createRequire(parentURL)(name)
      } catch {}
    }
    refusing = false
  }

  onResolve((name, context, next) => {
    if (refusing) throw new Error(`${name} is not to be loaded`)
    const resolved = next(name, context)
    const { url } = resolved
    const { parentURL = '', conditions } = context
    const isShared = name.startsWith('@deepseek-ai/') || url.startsWith('node:') || url.startsWith(ourFolder)
    // Our own rows import nothing from elsewhere but the user's model.
    if (isShared || !(isUsers(parentURL) || parentURL.startsWith(ourFolder))) hosts.add(url)
    else claim(url)
    if (users.has(url) && [...conditions].includes('require')) requires.push({ parentURL, name })
    return resolved
  })

  return {
    forget() {
      const stale = loaded().filter(isUsers)
      for (const url of stale) evict(url)
      dropShortcuts()
      // A native addon keeps its state in the process.
      return !stale.some((url) => url.endsWith('.node'))
    },
  }
}
