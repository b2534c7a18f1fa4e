// A first scenario for an MCP server.
import type { ToolListing } from '@dsh-chaos/backend/internal'
import { count } from '@dsh-chaos/core/internal'
import { toolName, type McpServer } from '@dsh-chaos/mcp-proxy/internal'
import type { ScriptCall, Step } from '@dsh-chaos/report-schema/internal'
import { allowanceFor, indented, writeYaml, type ScenarioObject } from '@dsh-chaos/scenario/internal'
import type { LearnedStep } from '../learn.ts'
import { firstGuess } from '../rounds.ts'
import type { LearnedScript } from '../script.ts'
import type { Files } from '../seeds.ts'
import { inComment } from './comment.ts'

export interface ListedServer {
  server: McpServer
  /** What it calls itself. */
  name: string
  tools: ToolListing[]
  /** The folder that the command's other paths are in, if it has any. */
  workspace?: string
  /** What it was found to need. */
  provided?: Pick<ScenarioObject, 'env' | 'http' | 'services'>
}

const REAL_CALLS = `# Running this scenario really calls every tool that is not commented out, many times, with made-up arguments.
# Read it first, and point the server at data that you can lose.
`

/** Why a real server's step starts commented out, if it does. With no annotation, the spec's default is the worst. */
export function whyHeldBack({ annotations: hints }: ToolListing): string | undefined {
  if (hints?.destructiveHint !== false && hints?.readOnlyHint !== true) return 'May be destructive'
  return hints.openWorldHint === false ? undefined : 'May reach outside the server'
}

function untriedStep(server: string, tool: ToolListing, all: ToolListing[]): string {
  const args = firstGuess(tool, all)
  const step = { call: toolName(server, tool.name), ...(Object.keys(args).length > 0 && { args }), onError: 'continue' }
  const held = whyHeldBack(tool)
  const remark = inComment(`${held ? `${held}. ` : ''}${tool.description ?? ''}`)
  return indented(`${remark && `# ${remark}\n`}${indented(writeYaml([step]), held ? '# ' : '')}`, '    ')
}

/** A short key for `mcp`, from the name that the server gives itself. */
export function serverKey({ name }: ListedServer): string {
  const words =
    name
      .toLowerCase()
      .split('/')
      .at(-1)!
      .match(/[a-z\d]+/g) ?? []
  return (
    words
      .filter((word) => word !== 'mcp' && word !== 'server')
      .join('-')
      .slice(0, 24) || 'server'
  )
}

/** The keys of a scenario that calls this server's tools, but for its script. */
export function serverScenario(
  key: string,
  { server, workspace }: Pick<ListedServer, 'server' | 'workspace'>,
  dir?: string,
): ScenarioObject {
  const keys = { task: 'Call each tool.', agent: 'direct' as const, dir, workspace }
  if ('command' in server) return { ...keys, mcp: { [key]: server.command } }
  return { ...keys, mcp: { [key]: server }, allow: { network: [allowanceFor(server.url)] } }
}

function head(listed: ListedServer, dir: string | undefined): string {
  const key = serverKey(listed)
  return writeYaml({ name: inComment(listed.name) || key, ...serverScenario(key, listed, dir) })
}

/** How many tools work, and what each of the rest said last. */
export function learnedWords({ tools, steps, replies }: LearnedScript): string[] {
  const working = tools.filter(({ name }) => steps.some(({ call }) => call === name))
  const writing = working.filter(({ name }) => steps.some(({ call, changed }) => changed && call === name))
  return [
    `Calls were found for ${working.length} of the server's ${count(tools.length, 'tool')}, and ${writing.length} of those changed its state.`,
    ...tools
      .filter((tool) => !working.includes(tool))
      .map(({ name }) =>
        inComment(
          `No call of ${name} worked. ${replies.has(name) ? `It last said: ${replies.get(name)}` : 'None was made.'}`,
          400,
        ),
      ),
  ]
}

/** What a scenario needs to make these calls to the server with this key. */
export function learnedKeys(
  key: string,
  { steps, readBack, files }: LearnedScript,
): { script: Step[]; readBack: ScriptCall[]; files: Files } {
  const plain = ({ call, args = {} }: LearnedStep): ScriptCall => ({
    call: toolName(key, call),
    args: Object.keys(args).length > 0 ? args : undefined,
  })
  const script = [...steps.map((step) => ({ ...plain(step), as: step.as, pick: step.pick })), { say: 'Done.' }]
  return { script, readBack: readBack.map(plain), files }
}

/** A scenario of the calls that were found to work. `dir` is for a file that is not in the folder of its paths. */
export function learnedStarter(listed: ListedServer, learned: LearnedScript, dir?: string): string {
  const key = serverKey(listed)
  const { script, readBack, files } = learnedKeys(key, learned)
  const { env } = listed.provided ?? {}
  // A server is often named after the service that it wraps.
  const [services, http] = [listed.provided?.services, listed.provided?.http].map((entries = {}) =>
    Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name === key ? `${key}_api` : name, entry])),
  )
  const rest = { env, services, model: { script }, expect: { readBack }, timeout: '30s', files, http }
  const given = Object.entries(rest).filter(([, value]) => Object.keys(value ?? {}).length > 0)
  return (
    indented(`${learnedWords(learned).join('\n')}\n`, '# ') + head(listed, dir) + writeYaml(Object.fromEntries(given))
  )
}

/** For a real server: a step for each tool, none of which has been called. */
export function carefulStarter(listed: ListedServer): string {
  const key = serverKey(listed)
  const steps = listed.tools.map((tool) => untriedStep(key, tool, listed.tools))
  return `${REAL_CALLS}${head(listed, undefined)}model:
  script: # \`onError: continue\` lets a run go on past arguments that the server refuses
${steps.join('')}    - say: Done.
# The state that is compared is the files of the workspace, a new folder in each run, in which a command starts.
# For data that is elsewhere, say how to read it and how to reset it:
# expect:
#   state: sqlite3 data.db .dump # or {call: ${toolName(key, 'TOOL')}, args: {}}
# before: ./reset.sh
# In the sandbox, name what those commands may really change under \`allow\`, as in \`write: [~/data]\`.
timeout: 30s
`
}
