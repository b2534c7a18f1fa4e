// Faults around a handler of the official MCP SDK.
import { createChaos } from '@dsh-chaos/core'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import * as z from 'zod'

const chaos = createChaos({ rules: [{ id: 'down', tool: 'stock', action: 'error', message: 'warehouse offline' }] })

export const server = new McpServer({ name: 'shop', version: '1.0.0' })

server.registerTool(
  'stock',
  { inputSchema: { item: z.string() } },
  chaos.wrap('stock', async ({ item }) => ({ content: [{ type: 'text', text: `12 of ${item}` }] })),
)
