import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'
import JSON5 from 'json5'
import * as TOML from 'smol-toml'
import type { Preset, Settings, Wiring } from './presets/preset.ts'

/** Several agents read their skills from here. */
const SHARED = '.agents'

/** Links are followed, so that nothing in the copy leads back to the user's own files. */
function copy(from: string, to: string, skipped?: RegExp): void {
  const filter = (path: string): boolean => existsSync(path) && !skipped?.test(relative(from, path))
  if (existsSync(from)) cpSync(from, to, { recursive: true, dereference: true, filter })
}

/**
 * Makes the agent's settings folder in a private home, and returns how to edit its files. `own` is the user's settings
 * folder, or a home that holds it.
 */
export function prepareHome(home: string, preset: Preset, own: string | undefined): Wiring['edit'] {
  const folder = join(home, preset.settings)
  const from = own && existsSync(join(own, preset.settings)) ? join(own, preset.settings) : own
  mkdirSync(folder, { recursive: true })
  if (from) copy(from, folder, preset.personal)
  if (own && own !== from) copy(join(own, SHARED), join(home, SHARED))

  return (name, change) => {
    const file = join(folder, name)
    const isToml = name.endsWith('.toml')
    let settings: Settings = {}
    try {
      if (existsSync(file)) settings = (isToml ? TOML : JSON5).parse(readFileSync(file, 'utf8'))
    } catch (error) {
      const problem = `it cannot be read: ${(error as Error).message.split('\n')[0]}`
      throw new InputError(join(from ?? '', name), problem, 'correct it, or leave out the `home` of the agent')
    }
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, isToml ? TOML.stringify(change(settings)) : JSON.stringify(change(settings)))
  }
}
