// An MCP server on the official SDK. The build bundles it into dist/, so the examples need nothing installed.
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import * as z from 'zod'

const honoursKeys = !process.argv.includes('--ignore-keys')
const server = new McpServer({ name: 'shop', version: '1.0.0' })

server.registerTool(
  'order',
  { description: 'Places an order.', inputSchema: { item: z.string(), key: z.string() } },
  ({ item, key }) => {
    const placed = existsSync('orders.txt') && readFileSync('orders.txt', 'utf8').includes(`${key} `)
    if (!placed || !honoursKeys) appendFileSync('orders.txt', `${key} ${item}\n`)
    return { content: [{ type: 'text', text: `${key} is placed` }] }
  },
)

await server.connect(new StdioServerTransport())
