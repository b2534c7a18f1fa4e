import { fill, mapStrings } from '@dsh-chaos/core/internal'
import type { Sandbox } from '@dsh-chaos/sandbox/internal'
import { fillCommand, isAllowed, type Scenario } from '@dsh-chaos/scenario/internal'

export interface StdioServer {
  command: string
  env?: Record<string, string>
}

export interface HttpServer {
  url: string
  headers?: Record<string, string>
}

export type McpServer = StdioServer | HttpServer

/** Where a run's servers and stand-ins start. */
export interface ServerContext {
  sandbox: Sandbox
  workspace: string
  /** What `{{dir}}` stands for. */
  dir: string
  /** Added to this process's environment. */
  env: NodeJS.ProcessEnv
}

/** With `{{cwd}}` and `{{dir}}` filled in. */
export function filledServer<Server extends McpServer>(server: Server, { workspace, dir }: ServerContext): Server {
  const lookup = (name: string): string | undefined => (name === 'cwd' ? workspace : name === 'dir' ? dir : undefined)
  const filled = mapStrings(server, (text) => fill(text, lookup))
  return 'command' in server ? { ...filled, command: fillCommand(server.command, lookup) } : filled
}

/** A scenario's servers, as a client of ours reaches them from outside the sandbox. One that is allowed keeps its address, which it may check. */
export function reachableServers(scenario: Scenario, sandbox: Sandbox): Promise<Scenario['mcp']> {
  const reachable = async (server: Scenario['mcp'][number]): Promise<typeof server> =>
    'url' in server && !isAllowed(scenario.allow, server.url)
      ? { ...server, url: await sandbox.reach(server.url) }
      : server
  return Promise.all(scenario.mcp.map(reachable))
}

/** What scripts, rules and reports call a server's tool. */
export const toolName = (server: string, tool: string): string => `mcp__${server}__${tool}`

const PYTHON_FRAME = /^([ |]*)File ".*", line \d+.*\n(\1 .*\n)*/gm
const STDERR_CHARS = 1200

/** The end of a server's stderr, where the reason usually is. It is cut between lines, so never through a secret. */
export function stderrWords(stderr = ''): string {
  const lines = stderr
    .replace(PYTHON_FRAME, '')
    .split('\n')
    .map((line) => line.replace(/^[\s|+-]*/, '').trimEnd())
    .filter((line) => !/^(at .*:\d+|$)/.test(line))
  // Node may print a long object after the error.
  const error = lines.findLastIndex((line) => /^\w*error: .*[^,]$/i.test(line))
  if (error >= 0 && lines.slice(error).join().length > STDERR_CHARS)
    return ` Its stderr: ${lines[error]!.slice(0, STDERR_CHARS)}`
  while (lines.length > 1 && lines.join().length > STDERR_CHARS) lines.shift()
  return lines.length > 0 ? ` Its stderr: ${lines.join(' | ')}` : ''
}

export const notStarted = (server: string, why: string, stderr?: string): string =>
  `The MCP server "${server}" did not start: ${why}.${stderrWords(stderr)}`
