// DSH gives its own packages only to a plugin that lies inside the profile. One under test lies wherever its author
// keeps it, often beside second copies of those packages, which would break the host.
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { onResolve, type Resolved } from './resolve-hook.ts'

const SCOPE = '@deepseek-ai/'
const IN_SCOPE = /\/node_modules\/@deepseek-ai\/[^/]+\/(?!node_modules\/)/
const BARE = /^[@\w][^:]*$/

/** Resolves each `@deepseek-ai/*`, and any other package that a plugin lacks, as if from the folder at `profileUrl`. */
export function lendPeers(profileUrl: string): void {
  const anchor = new URL('dsh-chaos-peers.mjs', profileUrl)
  writeFileSync(anchor, 'export const resolve = (name) => import.meta.resolve(name)\n')
  const required = createRequire(anchor)
  const imported = required(fileURLToPath(anchor)) as { resolve(name: string): string }
  let asking = false

  function fromHost(name: string, conditions: Iterable<string>): Resolved | undefined {
    asking = true
    try {
      const isRequire = [...conditions].includes('require')
      return {
        url: isRequire ? pathToFileURL(required.resolve(name)).href : imported.resolve(name),
        shortCircuit: true,
      }
    } catch {
      return undefined
    } finally {
      asking = false
    }
  }

  onResolve((name, context, next) => {
    const { parentURL = profileUrl, conditions } = context
    if (asking || !BARE.test(name) || parentURL === profileUrl || IN_SCOPE.test(parentURL)) return next(name, context)
    if (name.startsWith(SCOPE)) return fromHost(name, conditions) ?? next(name, context)
    try {
      return next(name, context)
    } catch (error) {
      const lent = fromHost(name, conditions)
      if (lent) return lent
      throw error
    }
  })
}
