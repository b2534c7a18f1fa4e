import { existsSync, lstatSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { InputError, shellCommand } from '@dsh-chaos/core/internal'
import { writeAtomic } from '@dsh-chaos/experiment/internal'
import { visible } from '@dsh-chaos/render/internal'
import { jsonSchemas } from '@dsh-chaos/report-schema'
import { DEFAULT_OUTPUT, shortPath } from '@dsh-chaos/scenario/internal'
import type { Command } from '../command.ts'
import { patchText, PRESETS, scenarioText, scriptText, TASK, type PresetName } from '../presets.ts'

const SCHEMA = 'chaos-scenario.schema.json'
const DEFAULT_FILE = 'example.chaos.yml'

/** The schema is written beside it, so that an editor needs no network to find it. */
function writeScenario(file: string, preset: PresetName): string[] {
  writeAtomic(file, scenarioText(preset, `./${DEFAULT_OUTPUT}/${SCHEMA}`))
  writeAtomic(join(dirname(file), DEFAULT_OUTPUT, SCHEMA), JSON.stringify(jsonSchemas()[SCHEMA]))
  return ['test', file]
}

function writePatch(file: string, preset: PresetName, force: boolean): string[] {
  const script = `${file.replace(/\.ya?ml$/, '')}.script.yml`
  writeAtomic(file, patchText(preset))
  if (force || !existsSync(script)) writeAtomic(script, scriptText(preset))
  return ['run', '--mode', 'experiment', '--patch', file, '--script', script, '--task', TASK]
}

export const init: Command = {
  usage: 'init [path]',
  summary: 'Write a starter: a scenario if the path ends in .chaos.yml, else a patch for `run`',
  flags: {
    '--preset <name>': `${Object.keys(PRESETS).join(', ')} (default: retry)`,
    '--force': 'Overwrite the file',
  },
  example: 'dsh-chaos init charge.chaos.yml --preset lost-result',
  async run({ operands: [path = DEFAULT_FILE], flags }) {
    const preset = flags.choice('preset', Object.keys(PRESETS) as PresetName[]) ?? 'retry'
    const isFolder = path.endsWith('/') || (existsSync(path) && lstatSync(path).isDirectory())
    const file = shortPath(isFolder ? join(path, DEFAULT_FILE) : path)
    const force = flags.has('force')
    if (!force && existsSync(file))
      throw new InputError(file, 'this file exists already', 'choose another name, or add --force to overwrite it')
    const next = shellCommand([
      'dsh-chaos',
      ...(/\.chaos\.ya?ml$/.test(file) ? writeScenario(file, preset) : writePatch(file, preset, force)),
    ])
    return {
      exitCode: 0,
      json: { file, preset, next },
      text: `Wrote ${visible(file)}. Run it with:\n  ${visible(next)}\n`,
    }
  },
}
