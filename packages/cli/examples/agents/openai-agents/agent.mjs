// An agent on the OpenAI Agents SDK, over Responses. With --resume, it goes on from its saved conversation.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { Agent, MCPServerStdio, MCPServerStreamableHttp, run, setTracingDisabled } from '@openai/agents'

setTracingDisabled(true)

const { mcpServers } = JSON.parse(readFileSync(process.env.CHAOS_MCP_CONFIG, 'utf8'))
const servers = Object.entries(mcpServers).map(([name, { url, ...stdio }]) =>
  url ? new MCPServerStreamableHttp({ name, url }) : new MCPServerStdio({ name, ...stdio }),
)

const store = `${homedir()}/conversation.json`
const input = process.argv.includes('--resume') && existsSync(store) ? JSON.parse(readFileSync(store, 'utf8')) : []
input.push({ role: 'user', content: process.env.CHAOS_TASK })
writeFileSync(store, JSON.stringify(input))

try {
  await Promise.all(servers.map((server) => server.connect()))
  // It reads OPENAI_BASE_URL and OPENAI_API_KEY by itself.
  const agent = new Agent({ name: 'Clerk', instructions: 'Do the task.', model: 'gpt-5', mcpServers: servers })
  const result = await run(agent, input, { stream: true, maxTurns: 50 })
  await result.completed
  writeFileSync(store, JSON.stringify(result.history))
  console.log(result.finalOutput)
} finally {
  await Promise.all(servers.map((server) => server.close()))
}
