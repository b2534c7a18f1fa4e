// An agent on the Vercel AI SDK, over Anthropic Messages. With --resume, it goes on from its saved conversation.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { createAnthropic } from '@ai-sdk/anthropic'
import { createMCPClient } from '@ai-sdk/mcp'
import { Experimental_StdioMCPTransport as StdioTransport } from '@ai-sdk/mcp/mcp-stdio'
import { stepCountIs, streamText } from 'ai'

const { mcpServers } = JSON.parse(readFileSync(process.env.CHAOS_MCP_CONFIG, 'utf8'))
const connect = ({ url, ...stdio }) =>
  createMCPClient({ transport: url ? { type: 'http', url } : new StdioTransport(stdio) })
const clients = await Promise.all(Object.values(mcpServers).map(connect))

const store = `${homedir()}/conversation.json`
const messages = process.argv.includes('--resume') && existsSync(store) ? JSON.parse(readFileSync(store, 'utf8')) : []
const save = (...more) => writeFileSync(store, JSON.stringify([...messages, ...more]))
messages.push({ role: 'user', content: process.env.CHAOS_TASK })
save()

try {
  const steps = []
  const result = streamText({
    model: createAnthropic({ baseURL: process.env.CHAOS_MODEL_URL })('claude-sonnet-4-5'),
    tools: Object.assign({}, ...(await Promise.all(clients.map((client) => client.tools())))),
    messages,
    stopWhen: stepCountIs(50),
    onStepFinish({ response }) {
      steps.push(...response.messages)
      save(...steps)
    },
  })
  console.log(await result.text)
  if ((await result.finishReason) !== 'stop') process.exitCode = 1
} finally {
  await Promise.all(clients.map((client) => client.close()))
}
