// A first scenario for an MCP server.
import type { ToolListing } from '@dsh-chaos/backend/internal'
import { toolName, type McpServer } from '@dsh-chaos/mcp-proxy/internal'
import { allowanceFor, indented, writeYaml, type ScenarioObject } from '@dsh-chaos/scenario/internal'
import { firstGuess } from '../arguments.ts'
import { inComment } from './comment.ts'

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
export function serverKey(name: string): string {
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
export function serverScenario(key: string, server: McpServer, workspace?: string): ScenarioObject {
  const keys = { task: 'Call each tool.', agent: 'direct' as const, workspace }
  if ('command' in server) return { ...keys, mcp: { [key]: server.command } }
  return { ...keys, mcp: { [key]: server }, allow: { network: [allowanceFor(server.url)] } }
}

/** For a real server: a step for each tool, none of which has been called. */
export function carefulStarter(head: ScenarioObject, tools: ToolListing[]): string {
  const [key = ''] = Object.keys(head.mcp!)
  const steps = tools.map((tool) => untriedStep(key, tool, tools))
  return `${REAL_CALLS}${writeYaml(head)}model:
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
