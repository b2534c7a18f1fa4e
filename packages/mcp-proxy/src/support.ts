import type { Rule } from '@dsh-chaos/core/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { canFreeze, canTrace, NEEDS_TRACER } from '@dsh-chaos/sandbox/internal'
import { toolName, type McpServer } from './servers.ts'

/** The server that a tool is sure to be on. A glob that could match others too has none. */
export const serverOf = ({ mcp }: Pick<Scenario, 'mcp'>, tool = ''): Scenario['mcp'][number] | undefined =>
  mcp.find(({ name }) => tool.startsWith(toolName(name, '')))

/** Why a fault cannot be staged on the tools of this server, if it cannot. */
export function unsupportedOn(server: McpServer, { action, exitCode, atWrite }: Rule): string | undefined {
  if (exitCode !== undefined) return 'An MCP tool has no exit code. Leave out `exitCode`.'
  if (action === 'expire' && 'command' in server) return 'A server on stdio has no session to expire. Use `disconnect`.'
  if (atWrite !== undefined && !('command' in server && canFreeze()))
    return '`atWrite` needs a server on stdio, Linux and perl. Use `at: middle`.'
  if (action === 'abandon' && 'url' in server) return 'A server on HTTP is meant to outlive its clients.'
  if (action !== 'disk-full' && action !== 'read-error') return undefined
  if ('url' in server) return 'The disk of a server on HTTP is out of reach. Start it on stdio, with `command`.'
  return canTrace() ? undefined : `${action} ${NEEDS_TRACER}.`
}

/** Why a fault cannot be staged on an MCP tool or a stand-in. Undefined too for any other tool. */
export function mcpUnsupported(scenario: Pick<Scenario, 'mcp' | 'standIns'>, fault: Rule): string | undefined {
  const server = serverOf(scenario, fault.tool)
  if (server) return unsupportedOn(server, fault)
  const needsServer = ['disconnect', 'expire', 'abandon', 'read-error'].includes(fault.action)
  return needsServer && scenario.standIns.some(({ name }) => name === fault.tool)
    ? 'A stand-in has no server of its own. Aim it at a tool of a server under `mcp`.'
    : undefined
}
