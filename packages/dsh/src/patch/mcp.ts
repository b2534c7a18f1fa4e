import { join } from 'node:path'
import { fillCommand, fillIn, type JsExpression, type McpServer } from '@dsh-chaos/scenario/internal'
import { MCP_CLIENT } from '../driver/stock.ts'
import { aside } from './aside.ts'
import type { Row } from './rows.ts'

interface Places {
  cwd: string
  dir: string
  /** A private folder. */
  scratch: string
}

export const mcpRowId = ({ name }: McpServer): string => `tool-chaos-mcp-${name}`

/** The row that mounts a server of the scenario's `mcp`. `env` is the scenario's, which DSH would strip of its keys. */
export function mcpRow(server: McpServer, env: Record<string, string>, { cwd, dir, scratch }: Places): Row {
  const id = mcpRowId(server)
  const hidden = (settings: object): JsExpression => aside(join(scratch, `${id}.json`), fillIn(settings, 'cwd', cwd))
  const row = (transport: object): Row => ({
    id,
    name: MCP_CLIENT,
    config: { serverName: server.name, failOnStartupError: true, ...transport },
  })
  if ('url' in server) return row({ transport: 'streamable-http', url: server.url, headers: hidden(server.headers) })
  const command = fillCommand(server.command, (name) => (name === 'cwd' ? cwd : name === 'dir' ? dir : undefined))
  // On a full disk a write must fail, not end the server.
  const args = ['--norc', '-c', `trap '' XFSZ; ${command}`]
  return row({ transport: 'stdio', command: 'bash', args, env: hidden({ ...env, ...server.env }) })
}
