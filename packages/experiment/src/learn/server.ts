// From a server's command or URL to what a scenario for it needs.
import { existsSync } from 'node:fs'
import { relative } from 'node:path'
import type { Runner } from '@dsh-chaos/backend/internal'
import { HostError, inOneLine, InputError } from '@dsh-chaos/core/internal'
import {
  learnScript,
  portableCommand,
  serverScenario,
  type LearnedScript,
  type ListedServer,
  type WithSession,
} from '@dsh-chaos/learn/internal'
import type { RunRecord } from '@dsh-chaos/report-schema/internal'
import { ServiceError } from '@dsh-chaos/sandbox/internal'
import { readScenarios } from '../backends.ts'
import { withContext } from '../context.ts'
import { observeAt } from '../trial/observe.ts'
import { prepareScenario, type PreparedScenario } from '../trial/prepare.ts'
import { openEnvironment } from '../trial/environment.ts'
import { workspaceCopies } from '../trial/workspaces.ts'
import type { Options } from '../types.ts'

/** With a gap, its sandbox and its workspace serve no other session. */
const NO_RECORD: RunRecord = { events: [], end: { kind: 'exited' }, gaps: [{ message: 'It was no run.' }], leaked: [] }

export interface LearnOptions extends Options {
  /** The folder that the scenario's paths will start from. */
  dir: string
  /** For each start of the server. */
  timeoutMs: number
}

export interface LearnedServer extends ListedServer {
  /** Only in the sandbox is a tool called. */
  learned?: LearnedScript
}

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

/** Each session is set up as a run of the scenario is. Messages call the server `name`. */
function sessionsWith(prepared: PreparedScenario, name: string): WithSession {
  const { context, scenario, runner, seed, note } = prepared
  return async (files, work) => {
    const own = {
      ...prepared,
      copies: await workspaceCopies(context, { ...scenario, spec: { ...scenario.spec, files } }),
    }
    const environment = await openEnvironment(own, context)
    let result: Awaited<ReturnType<typeof work>>
    const run: Runner['run'] = async (trial) => {
      result = await work(await runner.openTools!(trial, { name, onNotice: note }))
      const limit = environment.sandbox.exceeded()
      if (limit) note(inOneLine(limit))
      return NO_RECORD
    }
    await observeAt(own, environment, { mode: 'baseline', rules: [], seed }, run, false).finally(environment.close)
    return result!
  }
}

async function listAndLearn(prepared: PreparedScenario, given: string): Promise<Omit<LearnedServer, 'server'>> {
  const { context, mask, note } = prepared
  const withSession = sessionsWith(prepared, given)
  const listed = await withSession({}, async (session) => ({
    name: session.server?.name ?? '',
    tools: session.tools(),
  }))
  if (listed.tools.length === 0)
    throw new InputError('--mcp', 'this server lists no tools', 'name one that has some: only tools are tested')
  if (!context.isolated) return listed
  note('Trying its tools in the sandbox, to find calls that work…')
  const learned = await learnScript(withSession, listed.tools, context.options.seed ?? '')
  const replies = new Map([...learned.replies].map(([tool, text]) => [tool, mask(text)]))
  return { ...listed, tools: learned.tools, learned: { ...learned, replies } }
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
  return withContext('learn', { ...own, writesReports: false }, async (context) => {
    const prepared = await prepareScenario(context, scenario!)
    try {
      return { ...readServer(given.trim(), dir), ...(await listAndLearn(prepared, given)) }
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error
      const fix =
        'url' in server
          ? 'check that it is running, and that this is the URL of its streamable HTTP endpoint'
          : 'check that the command speaks MCP on stdio. It starts in a new folder, with no network and no secrets, so give the whole path of each file that it needs'
      throw new HostError(prepared.mask(error.problem.message), error.problem.fix ?? fix)
    }
  })
}
