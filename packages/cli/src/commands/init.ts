import { existsSync, lstatSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { HostError, inOneLine, InputError, shellCommand } from '@dsh-chaos/core/internal'
import { learnProgram, starterFor, writeAtomic, type Program } from '@dsh-chaos/experiment/internal'
import {
  isPluginFolder,
  patchText,
  PRESETS,
  scenarioText,
  scriptText,
  TASK,
  type PresetName,
} from '@dsh-chaos/dsh/internal'
import { visible } from '@dsh-chaos/render/internal'
import { jsonSchemas } from '@dsh-chaos/report-schema'
import { AGENT_NAMES, timeoutSchema } from '@dsh-chaos/report-schema/internal'
import { DEFAULT_OUTPUT, shortPath } from '@dsh-chaos/scenario/internal'
import { agentStarter } from '@dsh-chaos/agent/internal'
import { DIRECT_STARTER } from '@dsh-chaos/direct/internal'
import type { Command, Invocation } from '../command.ts'
import { AGENT_FLAGS, programIn } from '../program.ts'
import { withHints } from '../starter-hints.ts'

const SCHEMA_FILE = 'chaos-scenario.schema.json'
const SCHEMA = `./${DEFAULT_OUTPUT}/${SCHEMA_FILE}`
const DEFAULT_FILE = 'example.chaos.yml'
const SCENARIO_NAME = /\.chaos\.ya?ml$/
const START_TIMEOUT_MS = 30_000

/** What was written, and the command that runs it. */
interface Written {
  next: string[]
  json?: object
  remarks?: string[]
}

/** The schema is written beside it, so that an editor needs no network to find it. */
function writeScenario(file: string, text: string): void {
  writeAtomic(
    file,
    text.startsWith('# yaml-language-server') ? text : `# yaml-language-server: $schema=${SCHEMA}\n${text}`,
  )
  writeAtomic(join(dirname(file), SCHEMA), JSON.stringify(jsonSchemas()[SCHEMA_FILE]))
}

function writePreset(file: string, preset: PresetName, force: boolean, plugin?: string): Written {
  if (SCENARIO_NAME.test(file)) {
    writeScenario(file, withHints(scenarioText(preset, SCHEMA, plugin)))
    return { next: ['test', file], json: { preset } }
  }
  const script = `${file.replace(/\.ya?ml$/, '')}.script.yml`
  writeAtomic(file, patchText(preset))
  if (force || !existsSync(script)) writeAtomic(script, scriptText(preset))
  return {
    next: ['run', '--mode', 'experiment', '--patch', file, '--script', script, '--task', TASK],
    json: { preset },
  }
}

async function writeLearned(file: string, program: Program, { flags, options }: Invocation): Promise<Written> {
  const dir = resolve(dirname(file))
  const timeoutMs = flags.parsed('timeout', timeoutSchema) ?? START_TIMEOUT_MS
  const starter = await learnProgram(program, { ...options, dir, timeoutMs }).catch((error: unknown) => {
    if (!('plugin' in program) || !(error instanceof HostError || error instanceof InputError)) throw error
    const note = `It names the plugin in this folder, but its tools could not be listed. ${inOneLine(error.problem)}`
    return { ...starterFor(program, dir), notes: [note] }
  })
  const plugin = 'plugin' in program ? relative(dir, program.plugin) || '.' : undefined
  writeScenario(file, plugin ? withHints(starter.text()) : starter.text())
  return { next: ['explore', file], json: { plugin, tools: starter.tools }, remarks: starter.notes.map(visible) }
}

async function write(file: string, invocation: Invocation): Promise<Written> {
  const { flags } = invocation
  const program = programIn(invocation)
  const [kind, other] = ['mcp', 'command', 'agent', 'preset'].filter((flag) => flags.has(flag))
  if (other) throw new InputError(`--${kind}`, `it cannot go with --${other}`, 'give one of them')
  if (flags.has('timeout') && !program)
    throw new InputError('--timeout', 'it goes only with --mcp or --command', 'leave it out')
  const agent = flags.choice('agent', [...AGENT_NAMES, 'command']) ?? 'dsh'
  if ((program || agent !== 'dsh') && !SCENARIO_NAME.test(file))
    throw new InputError(file, `--${kind} writes a scenario`, 'give it a name that ends in .chaos.yml')
  if (program) return writeLearned(file, program, invocation)
  if (agent !== 'dsh') {
    writeScenario(file, withHints(agent === 'direct' ? DIRECT_STARTER : agentStarter(agent)))
    return { next: ['test', file], json: { agent } }
  }
  const preset = flags.choice('preset', Object.keys(PRESETS) as PresetName[])
  const folder = SCENARIO_NAME.test(file)
    ? [dirname(file), '.'].map((path) => resolve(path)).find(isPluginFolder)
    : undefined
  const plugin = folder && (relative(dirname(file), folder) || '.')
  if (!plugin || preset) return writePreset(file, preset ?? 'retry', flags.has('force'), plugin)
  return writeLearned(file, { plugin: folder }, invocation)
}

export const init: Command = {
  usage: 'init [path]',
  summary: 'Write a first scenario, or a DSH patch for `run` if the path does not end in .chaos.yml',
  flags: {
    '--preset <name>': `For DSH: ${Object.keys(PRESETS).join(', ')} (default: retry)`,
    '--agent <name>': `For this agent: ${AGENT_NAMES.join(', ')}, or command for your own`,
    '--mcp <server>': 'For an MCP server, from its command or its URL. In the sandbox, it tries the tools',
    ...AGENT_FLAGS,
    '--timeout <duration>': 'With --mcp or --command: how long the program has to start (default: 30s)',
    '--force': 'Overwrite the file',
  },
  example: 'dsh-chaos init charge.chaos.yml --preset lost-result',
  async run(invocation) {
    const [path = DEFAULT_FILE] = invocation.operands
    const isFolder = path.endsWith('/') || (existsSync(path) && lstatSync(path).isDirectory())
    const file = shortPath(isFolder ? join(path, DEFAULT_FILE) : path)
    if (!invocation.flags.has('force') && existsSync(file))
      throw new InputError(file, 'this file exists already', 'choose another name, or add --force to overwrite it')
    const { next: words, json, remarks = [] } = await write(file, invocation)
    const asBefore = invocation.flags.has('no-sandbox') && words[0] !== 'run' ? ['--no-sandbox'] : []
    const next = shellCommand(['dsh-chaos', ...words, ...asBefore])
    const said = [`Wrote ${visible(file)}.`, ...remarks, 'Run it with:'].join(remarks.length > 0 ? '\n' : ' ')
    return { exitCode: 0, json: { file, ...json, next }, text: `${said}\n  ${visible(next)}\n` }
  },
}
