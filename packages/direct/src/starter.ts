import { cut, isRecord, stringify } from '@dsh-chaos/core/internal'
import { writeYaml } from '@dsh-chaos/scenario/internal'
import { type ListedTool, toolName, type McpServer } from '@dsh-chaos/mcp-proxy/internal'

/** By the name that a server gives itself: the variables that move its data from its own folder into the workspace. */
const DATA_VARIABLES: Record<string, Record<string, string>> = {
  'memory-server': { MEMORY_FILE_PATH: '{{cwd}}/memory.jsonl' },
}

const REAL_CALLS = `# Running this scenario really calls every tool that is not commented out, many times, with made-up arguments.
# Read it first, and point the server at data that you can lose.
`

export interface Listing {
  server: McpServer
  info: { name: string; version: string } | undefined
  tools: ListedTool[]
  /** The folder that the command's other paths are in, if it has any. */
  workspace?: string
}

/** Why a tool's step starts commented out, if it does. */
export function whyHeldBack({ annotations: hints }: ListedTool): string | undefined {
  if (hints?.destructiveHint === true && hints.readOnlyHint !== true) return 'destructive'
  return hints?.openWorldHint === true ? 'open-world' : undefined
}

/** One line, in which a server's words stay a comment. */
const inComment = (text: string): string => cut(text.replace(/[\s\p{Cc}\p{Cs}\p{Cn}]+/gu, ' ').trim(), 100)

const indented = (text: string, prefix: string): string => text.replace(/^(?=.)/gm, prefix)

async function exampleArguments({ inputSchema }: ListedTool): Promise<Record<string, unknown>> {
  const { sample } = await import('openapi-sampler')
  try {
    const args: unknown = sample(inputSchema, { skipNonRequired: true, quiet: true }, inputSchema)
    return isRecord(args) ? (JSON.parse(stringify(args)) as Record<string, unknown>) : {}
  } catch {
    return {}
  }
}

async function stepOf(server: string, tool: ListedTool): Promise<string> {
  const args = await exampleArguments(tool)
  const step = { call: toolName(server, tool.name), ...(Object.keys(args).length > 0 && { args }), onError: 'continue' }
  const held = whyHeldBack(tool)
  const remark = inComment(`${held ? `Marked ${held}. ` : ''}${tool.description ?? ''}`)
  return indented(`${remark && `# ${remark}\n`}${indented(writeYaml([step]), held ? '# ' : '')}`, '    ')
}

/** A short key for `mcp`, from the name that the server gives itself. */
function keyOf(name = ''): string {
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

/** A scenario for `direct`, with a step for each tool. */
export async function serverStarter({ server, info, tools, workspace }: Listing): Promise<string> {
  const key = keyOf(info?.name)
  const env = Object.hasOwn(DATA_VARIABLES, info?.name ?? '') ? DATA_VARIABLES[info!.name] : undefined
  const entry = 'command' in server ? (env ? { ...server, env } : server.command) : server
  const steps = await Promise.all(tools.map((tool) => stepOf(key, tool)))
  const head = { name: inComment(info?.name ?? '') || key, task: 'Call each tool.', agent: 'direct', workspace }
  return `${'url' in server ? REAL_CALLS : ''}${writeYaml({ ...head, mcp: { [key]: entry } })}model:
  script: # \`onError: continue\` lets a run go on past arguments that the server refuses
${steps.join('')}    - say: Done.
# The state that is compared is the files of the workspace, a new folder in each run, in which a command starts.
# For data that is elsewhere, in a database, or stamped with times, say how to read it and how to reset it:
# expect:
#   state: sqlite3 data.db .dump # or {call: ${toolName(key, 'TOOL')}, args: {}}
# before: ./reset.sh
timeout: 30s
`
}

/** A first scenario for `direct`, which needs nothing installed. */
export const DIRECT_STARTER = `name: a retry after an error charges once
task: Charge order 7.
agent: direct # no agent: the script itself makes the calls
# mcp: { ledger: node "{{dir}}/server.mjs" } # your own server; its tools are called mcp__ledger__NAME
tools: # stand-ins
  charge: echo order-7 >> ledger.txt
model:
  script:
    - { call: charge, onError: { retry: 1 } }
    - say: Charged.
rules:
  - { id: outage, tool: charge, action: error } # with lose-result, it charges twice
expect:
  done: { name: the order is charged, file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
`
