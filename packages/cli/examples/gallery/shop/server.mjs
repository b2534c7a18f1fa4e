// An MCP server on the official SDK, on stdio or with --port on HTTP. The build bundles it into dist/, so the examples
// need nothing installed.
import { randomUUID } from 'node:crypto'
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { parseArgs } from 'node:util'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import * as z from 'zod'

const { values: flags } = parseArgs({ options: { 'ignore-keys': { type: 'boolean' }, port: { type: 'string' } } })

function order({ item, key }) {
  const placed = existsSync('orders.txt') && readFileSync('orders.txt', 'utf8').includes(`${key} `)
  if (!placed || flags['ignore-keys']) appendFileSync('orders.txt', `${key} ${item}\n`)
  return { content: [{ type: 'text', text: `${key} is placed` }] }
}

async function serve(transport) {
  const server = new McpServer({ name: 'shop', version: '1.0.0' })
  const inputSchema = { item: z.string(), key: z.string() }
  server.registerTool('order', { description: 'Places an order.', inputSchema }, order)
  await server.connect(transport)
  return transport
}

const sessions = new Map()

function newSession() {
  const onsessioninitialized = (id) => sessions.set(id, transport)
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, onsessioninitialized })
  return serve(transport)
}

async function answer(request, response) {
  const transport = sessions.get(request.headers['mcp-session-id']) ?? (await newSession())
  await transport.handleRequest(request, response)
}

if (flags.port) createServer(answer).listen(Number(flags.port), '127.0.0.1')
else await serve(new StdioServerTransport())
