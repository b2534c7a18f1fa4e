import { existsSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import { attempt, InputError } from '@dsh-chaos/core/internal'
import { isPluginFolder } from '@dsh-chaos/dsh/internal'
import {
  answersIn,
  DEFAULT_MAX_TRIALS,
  LEARNED,
  withAnswers,
  exploreMembers,
  isUrl,
  learnProgram,
  outputFolder,
  selectSearches,
  writeAtomic,
  type Program,
} from '@dsh-chaos/experiment/internal'
import { findScenarios } from '@dsh-chaos/scenario/internal'
import type { Command, Invocation } from '../command.ts'
import { JOB_FLAGS, SUITE_FLAGS } from '../flags.ts'
import { AGENT_FLAGS, programIn } from '../program.ts'
import { runSuite } from '../suite.ts'

const START_TIMEOUT_MS = 60_000
const CLASHING = ['watch', 'last-failed', 'agent']

/** In a plugin's folder that has no scenario, that plugin. */
function pluginHere({ operands, flags, options }: Invocation): Program | undefined {
  const isWanted = operands.length === 0 && !CLASHING.some((flag) => flags.has(flag)) && isPluginFolder(process.cwd())
  return isWanted && !attempt(() => findScenarios([], outputFolder(options.output)))
    ? { plugin: process.cwd() }
    : undefined
}

/** Writes the calls that work on a program as a scenario in the output folder. It gives the file, and what to say of it. */
async function learnScenario(
  program: Program,
  { operands, flags, options }: Invocation,
): Promise<{ file: string; notes: string[] }> {
  const clash = operands[0] ?? CLASHING.flatMap((flag) => (flags.has(flag) ? `--${flag}` : []))[0]
  if (clash)
    throw new InputError(
      'mcp' in program ? '--mcp' : '--command',
      `it cannot go with ${clash}`,
      'leave that out, and put the whole command in quotes',
    )
  if ('mcp' in program && (isUrl(program.mcp) || options.sandbox === false)) {
    const fix = `write a scenario with \`dsh-chaos init --mcp …${isUrl(program.mcp) ? '' : ' --no-sandbox'}\`, read it, and explore that`
    throw new InputError(
      '--mcp',
      'outside the sandbox a server is real, and a search calls every tool, destructive ones too',
      fix,
    )
  }
  const starter = await learnProgram(program, { ...options, dir: process.cwd(), timeoutMs: START_TIMEOUT_MS })
  const folder = join(outputFolder(options.output), LEARNED)
  const name = `${starter.key}.chaos.yml`
  const file = join(folder, name)
  // `accept` keeps the answers of such a search in a file of this name.
  const answers = existsSync(name) ? answersIn(name, starter.head) : {}
  writeAtomic(file, withAnswers(starter.text(relative(folder, process.cwd())), file, answers))
  if (options.signal?.aborted) options.onNotice?.(`The calls that were found so far are in ${relative('.', file)}`)
  return { file, notes: starter.notes }
}

export const explore: Command = {
  usage: 'explore [...files]',
  summary: 'Find the faults that break scenarios, with no rules written',
  flags: {
    '--mcp <command>': 'Search this MCP server, with no file: it works out the calls by itself',
    ...AGENT_FLAGS,
    '--depth <n>': 'The most faults in one trial (default: 1)',
    '--actions <a,b>': 'The actions to try, or all (default: those that a correct agent could pass)',
    '--max-trials <n>': `End each search after this many (default: ${DEFAULT_MAX_TRIALS})`,
    '--real-time': 'Never skip a wait, such as a backoff or a timeout',
    ...SUITE_FLAGS,
    ...JOB_FLAGS,
  },
  example: 'dsh-chaos explore charge.chaos.yml --depth 2',
  unit: 'trials',
  async run(invocation) {
    const { flags } = invocation
    const own = {
      depth: flags.whole('depth'),
      actions: flags
        .text('actions')
        ?.split(/[\s,]+/)
        .filter(Boolean),
      maxTrials: flags.whole('max-trials'),
      realTime: flags.has('real-time'),
    }
    const program = programIn(invocation) ?? pluginHere(invocation)
    const learned = program && (await learnScenario(program, invocation))
    const operands = learned ? [learned.file] : invocation.operands
    const isOneFile = operands.length === 1 && !!statSync(operands[0]!, { throwIfNoEntry: false })?.isFile()
    return runSuite(
      { ...invocation, operands },
      {
        select(files, options) {
          const members = selectSearches(files, { ...options, ...own })
          for (const { scenario } of members) scenario.warnings.push(...(learned?.notes ?? []))
          return members
        },
        run: (members, options) => exploreMembers(members, { ...options, ...own }, isOneFile),
      },
    )
  },
}
