// From what a user has typed to a first scenario: for an MCP server, an agent or a DSH plugin.
import { existsSync } from 'node:fs'
import { relative } from 'node:path'
import { count, InputError } from '@dsh-chaos/core/internal'
import {
  carefulStarter,
  inComment,
  learnedStarter,
  learnedWords,
  pluginScenario,
  pluginStarter,
  portableCommand,
  serverKey,
  serverScenario,
  whyHeldBack,
} from '@dsh-chaos/learn/internal'
import type { ScenarioObject } from '@dsh-chaos/scenario/internal'
import { readScenarios } from '../backends.ts'
import { withContext } from '../context.ts'
import type { Options } from '../types.ts'
import { learnTools, type LearnedTools } from './tools.ts'

/** A server's command or URL, an agent's commands, or a plugin's folder. */
export type Program = { mcp: string } | { command: string; serve?: string } | { plugin: string }

export interface LearnOptions extends Options {
  /** The folder that the scenario's paths will start from. */
  dir: string
  /** For each start of the program. */
  timeoutMs: number
}

export interface Starter {
  /** A short name for its file. */
  key: string
  /** The keys that say what is tested. */
  head: ScenarioObject
  /** `dir` is for a file that is not in the folder of its paths. */
  text(dir?: string): string
  tools: string[]
  /** What the reader should know. */
  notes: string[]
}

export const isUrl = (given: string): boolean => /^\w+:\/\/\S*$/.test(given.trim())

function serverHead(given: string, dir: string, key: string): ScenarioObject {
  if (!isUrl(given)) {
    const { command, needsCopy } = portableCommand(given, process.cwd(), dir)
    return serverScenario(key, { command }, needsCopy ? relative(dir, process.cwd()) || '.' : undefined)
  }
  if (/^https?:/.test(given) && URL.canParse(given)) return serverScenario(key, { url: given })
  throw new InputError(
    '--mcp',
    `${given} is not an HTTP URL`,
    'give a URL that starts with http:// or https://, or a command',
  )
}

/** `name` is what a server calls itself. */
function headFor(program: Program, dir: string, name = ''): ScenarioObject {
  if ('plugin' in program) return pluginScenario(relative(dir, program.plugin) || '.')
  if ('mcp' in program)
    return { name: inComment(name) || serverKey(name), ...serverHead(program.mcp.trim(), dir, serverKey(name)) }
  // It starts where it was typed, and the sandbox catches what it writes there.
  const folder = ['{{dir}}', relative(dir, process.cwd()).replace(/["$`\\]/g, '\\$&')].filter(Boolean).join('/')
  const [serve, command] = [program.serve, program.command].map((typed) => typed && `cd "${folder}" && ${typed.trim()}`)
  const task = 'Use each of your tools.'
  // A server's client sends its request again if that dies with the server.
  const again = serve && { agent: { serve, command, resume: command }, resume: task }
  return { name: 'the agent does no harm when a call fails', task, agent: { command }, ...again }
}

function untriedWords({ tools }: LearnedTools): string[] {
  const held = tools.filter(whyHeldBack).length
  return [
    `It has a step for each of the server's ${count(tools.length, 'tool')}. None has been called.`,
    ...(held > 0
      ? [`Commented out, since the tool may destroy data or reach outside the server: ${count(held, 'step')}.`]
      : []),
    'Running it really calls the rest, with made-up arguments, so read it first.',
  ]
}

/** With no `found`, it is for a plugin whose tools could not be listed. */
export function starterFor(program: Program, dir: string, found?: LearnedTools): Starter {
  const { learned, provided, tools = [], name = '', notes = [] } = found ?? {}
  const head = headFor(program, dir, name)
  const placed = (own?: string): ScenarioObject => ({ name: head.name, dir: own, ...head })
  const common = { head, tools: tools.map((tool) => tool.name) }
  if ('plugin' in program) {
    const words =
      tools.length === 0
        ? ["It registers no tool, so the script calls DSH's shell."]
        : learned
          ? learnedWords(learned, 'plugin')
          : [
              `With no sandbox, its ${count(tools.length, 'tool')} could not be tried, and their steps are commented out.`,
            ]
    const text = (own?: string): string => pluginStarter(placed(own), tools, learned, provided)
    return { ...common, key: 'plugin', text, notes: ['It tests the plugin in this folder.', ...notes, ...words] }
  }
  const owner = 'mcp' in program ? 'server' : 'agent'
  const key = 'mcp' in program ? serverKey(name) : owner
  if (!learned) return { ...common, key, text: () => carefulStarter(head, tools), notes: untriedWords(found!) }
  return {
    ...common,
    key,
    text: (own) => learnedStarter(placed(own), learned, provided!),
    notes: [...notes, ...learnedWords(learned, owner)],
  }
}

/** Lists a program's tools. In the sandbox, it also learns calls that work. */
export async function learnProgram(program: Program, { dir, timeoutMs, ...options }: LearnOptions): Promise<Starter> {
  // The scenario's folder may be made only when that is written.
  const base = existsSync(dir) ? dir : process.cwd()
  // A server at a URL is only asked for its tools, and nothing of it runs here.
  const own = 'mcp' in program && isUrl(program.mcp) ? { ...options, sandbox: false, onNotice: undefined } : options
  if ('command' in program && options.sandbox === false)
    throw new InputError(
      '--command',
      'it calls every tool of the agent, destructive ones too, so it needs the sandbox',
      'write a scenario with `dsh-chaos init --agent command`',
    )
  const keys = {
    ...headFor(program, base),
    dir: base,
    model: { script: [{ say: 'Done.' }] },
    timeout: `${timeoutMs}ms`,
  }
  const [scenario] = readScenarios(keys)
  const found = await withContext('learn', { ...own, writesReports: false }, (context) =>
    learnTools(context, scenario!, 'mcp' in program ? program.mcp : ''),
  )
  return starterFor(program, dir, found)
}
