// Makes 1,000 small calls with the official client, and prints how many ms they took. The server is the command in its
// arguments, or else the one that a run offers its agent.
import { readFileSync } from 'node:fs'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'

const [command, ...args] = process.argv.slice(2)
const server = command ? { command, args } : JSON.parse(readFileSync(process.env.CHAOS_MCP_CONFIG)).mcpServers.shop
const client = new Client({ name: 'bench', version: '1' })
await client.connect(new StdioClientTransport(server))
const began = performance.now()
for (let call = 0; call < 1000; call++) await client.callTool({ name: 'echo', arguments: { size: 20 } })
console.log(performance.now() - began)
await client.close()
