import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'
import { globSync, isDynamicPattern } from 'tinyglobby'
import { isInside } from './paths.ts'

export const DEFAULT_OUTPUT = '.dsh-chaos'
const SCENARIOS = '**/*.chaos.{yml,yaml}'

/** The scenario files that these paths, folders and globs stand for. With none, all under the working directory. */
export function findScenarios(given: string[], output = DEFAULT_OUTPUT): string[] {
  function search(pattern: string, cwd: string, skipsOutput: boolean): string[] {
    const found = globSync(pattern, { cwd, absolute: true, followSymbolicLinks: false, ignore: '**/node_modules/**' })
    return found.filter((file) => !skipsOutput || !isInside(output, file) || isInside(output, cwd)).sort()
  }
  const files = (given.length > 0 ? given : ['.']).flatMap((path) => {
    const exists = existsSync(path)
    if (exists ? !statSync(path).isDirectory() : !isDynamicPattern(path)) return resolve(path)
    const found = exists ? search(SCENARIOS, resolve(path), true) : search(path, process.cwd(), false)
    if (found.length > 0) return found
    const problem = exists
      ? `no scenario (*.chaos.yml) was found under ${resolve(path)}`
      : `no scenario matches ${path}`
    throw new InputError('', problem, 'name a file, or write one with `dsh-chaos init`')
  })
  return [...new Set(files)]
}
