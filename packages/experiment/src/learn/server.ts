// From a server's command or URL to what a scenario for it needs.
import { existsSync } from 'node:fs'
import { relative } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'
import { portableCommand, serverScenario, type ListedServer } from '@dsh-chaos/learn/internal'
import { readScenarios } from '../backends.ts'
import { withContext } from '../context.ts'
import type { Options } from '../types.ts'
import { learnTools, type LearnedTools } from './tools.ts'

export interface LearnOptions extends Options {
  /** The folder that the scenario's paths will start from. */
  dir: string
  /** For each start of the server. */
  timeoutMs: number
}

export type LearnedServer = LearnedTools & Pick<ListedServer, 'server' | 'workspace'>

export const isUrl = (given: string): boolean => /^\w+:\/\/\S*$/.test(given.trim())

function readServer(given: string, dir: string): Pick<ListedServer, 'server' | 'workspace'> {
  if (!isUrl(given)) {
    const { command, needsCopy } = portableCommand(given, process.cwd(), dir)
    return { server: { command }, workspace: needsCopy ? relative(dir, process.cwd()) || '.' : undefined }
  }
  if (/^https?:/.test(given) && URL.canParse(given)) return { server: { url: given } }
  throw new InputError(
    '--mcp',
    `${given} is not an HTTP URL`,
    'give a URL that starts with http:// or https://, or a command',
  )
}

/** Lists a server's tools, from a command or a URL as it was typed. In the sandbox, it also learns calls that work. */
export function learnServer(given: string, { dir, timeoutMs, ...options }: LearnOptions): Promise<LearnedServer> {
  // The scenario's folder may be made only when that is written.
  const base = existsSync(dir) ? dir : process.cwd()
  const { server, workspace } = readServer(given.trim(), base)
  // A server at a URL is only asked for its tools, and nothing of it runs here.
  const own = 'url' in server ? { ...options, sandbox: false, onNotice: undefined } : options
  const keys = serverScenario('server', { server, workspace }, base)
  const [scenario] = readScenarios({ ...keys, model: { script: [{ say: 'Done.' }] }, timeout: `${timeoutMs}ms` })
  return withContext('learn', { ...own, writesReports: false }, async (context) => ({
    ...readServer(given.trim(), dir),
    ...(await learnTools(context, scenario!, given)),
  }))
}
