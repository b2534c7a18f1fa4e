// From a server's command or URL to what a scenario for it needs.
import { relative } from 'node:path'
import { HostError, InputError, stringify } from '@dsh-chaos/core/internal'
import type { ListedTool, McpServer } from '@dsh-chaos/mcp-proxy/internal'
import type { ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import { isSandboxed, knownSecrets, masker, secretsIn } from '@dsh-chaos/sandbox/internal'
import { StartError } from './connect.ts'
import { learnCalls, replay, type LearnedStep, type Lesson } from './learn/learn.ts'
import { seedsFor } from './learn/seeds.ts'
import { openSession } from './learn/session.ts'
import { portableCommand } from './portable-command.ts'
import { inWorld, type WorldPlan } from './world.ts'

const MAX_REPLAYS = 3

export interface StudyOptions {
  /** The folder that the scenario's paths will start from. */
  dir: string
  timeoutMs: number
  signal: AbortSignal
  seed?: string
  sandbox?: boolean | 'if-possible'
  onNotice?(message: string): void
}

export interface Learned extends Lesson {
  files: ScenarioSpec['files']
  readBack: LearnedStep[]
}

export interface Study {
  server: McpServer
  info: { name: string; version: string } | undefined
  tools: ListedTool[]
  /** The folder that the command's other paths are in, if it has any. */
  workspace?: string
  /** Only in the sandbox is a tool called. */
  learned?: Learned
}

export const isUrl = (given: string): boolean => /^\w+:\/\/\S*$/.test(given.trim())

function serverAt(given: string, dir: string): { server: McpServer; needsCopy: boolean } {
  if (!isUrl(given)) {
    const { command, needsCopy } = portableCommand(given, process.cwd(), dir)
    return { server: { command }, needsCopy }
  }
  if (/^https?:/.test(given) && URL.canParse(given)) return { server: { url: given }, needsCopy: false }
  throw new InputError(
    '--mcp',
    `${given} is not an HTTP URL`,
    'give a URL that starts with http:// or https://, or a command',
  )
}

async function learn(
  plan: WorldPlan,
  listed: ListedTool[],
  seed: string,
): Promise<{ learned: Learned; tools: ListedTool[] }> {
  const seeds = seedsFor(listed)
  const { lesson, tools } = await inWorld(plan, seeds, async (world) => {
    const session = await openSession(world)
    return { lesson: await learnCalls(session, seed), tools: session.tools() }
  })
  const script = stringify(lesson.steps.map(({ args }) => args))
  const files = Object.fromEntries(Object.entries(seeds).filter(([name]) => script.includes(name)))
  let learned: Learned = { ...lesson, files, readBack: [] }
  for (let replays = 0, isClean = false; !isClean && replays < MAX_REPLAYS; replays++) {
    const played = await inWorld(plan, files, async (world) => replay(await openSession(world), learned))
    isClean = played.steps.length === learned.steps.length
    learned = { ...learned, ...played }
  }
  return { learned, tools }
}

/** Lists a server's tools, from a command or a URL as it was typed. In the sandbox, it also learns calls that work. */
export async function studyServer(given: string, options: StudyOptions): Promise<Study> {
  const { dir, timeoutMs, signal, seed = '' } = options
  const { server, needsCopy } = serverAt(given.trim(), dir)
  const [mask, said] = [masker([...knownSecrets({}, []), ...secretsIn([given])]), new Set<string>()]
  const tell = (message: string): void =>
    void (said.has(message) || (said.add(message), options.onNotice?.(mask(message))))
  const isolated = 'command' in server && (await isSandboxed(options.sandbox))
  const plan = {
    server,
    name: given,
    dir,
    from: needsCopy ? process.cwd() : undefined,
    isolated,
    timeoutMs,
    signal,
    tell,
  }
  try {
    const { info, tools } = await inWorld(plan, {}, ({ connect }) => connect())
    if (tools.length === 0)
      throw new InputError('--mcp', 'this server lists no tools', 'name one that has some: only tools are tested')
    const study = { server, info, tools, workspace: needsCopy ? relative(dir, process.cwd()) || '.' : undefined }
    if (!isolated) return study
    tell('Trying its tools in the sandbox, to find calls that work…')
    const found = await learn(plan, tools, seed)
    const replies = new Map([...found.learned.replies].map(([tool, text]) => [tool, mask(text)]))
    return { ...study, ...found, learned: { ...found.learned, replies } }
  } catch (error) {
    if (!(error instanceof StartError)) throw error
    const fix =
      'url' in server
        ? 'check that it is running, and that this is the URL of its streamable HTTP endpoint'
        : 'check that the command speaks MCP on stdio. It starts in a new folder, with no network and no secrets, so give the whole path of each file that it needs'
    throw new HostError(mask(error.message), fix)
  }
}
