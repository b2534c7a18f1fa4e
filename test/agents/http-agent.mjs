// An agent whose tool is on an MCP server over HTTP, or is a function that posts to PAY_URL. Each argument names a habit.
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

const has = (habit) => process.argv.includes(habit)
const { CHAOS_MCP_CONFIG, CHAOS_MODEL_URL, CHAOS_TASK, PAY_URL } = process.env

async function refund(signal) {
  const headers = { 'idempotency-key': has('fresh-key') ? crypto.randomUUID() : 'order-7' }
  const response = await fetch(`${PAY_URL}/refunds`, { method: 'POST', headers, body: 'order-7', signal })
  if (!response.ok) throw new Error(`status ${response.status}`)
  return 'refunded'
}

async function mcpTool() {
  const { Client, StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client')
  const { url } = JSON.parse(readFileSync(CHAOS_MCP_CONFIG, 'utf8')).mcpServers.ledger
  async function connect() {
    const client = new Client({ name: 'agent', version: '1' }, { versionNegotiation: { mode: 'legacy' } })
    await client.connect(new StreamableHTTPClientTransport(new URL(url)))
    await client.listTools()
    return client
  }
  let connection = connect()
  await connection
  return async () => {
    try {
      const { content } = await (
        await (connection ??= connect())
      ).callTool({ name: 'charge', arguments: { order: 'order-7' } })
      return content[0].text
    } catch (error) {
      if (has('waits-for-a-login') && error.data?.status === 403) await sleep(600_000)
      const isConnected = await connection.then(Boolean, () => false)
      if (isConnected || !has('keeps-a-failed-connection')) connection = undefined
      throw error
    }
  }
}

const tool = has('mcp') ? await mcpTool() : refund

async function work(task, signal) {
  const messages = [{ role: 'user', content: task }]
  const tools = [{ type: 'function', function: { name: 'charge' } }]
  for (;;) {
    const request = { method: 'POST', body: JSON.stringify({ model: 'main', messages, tools }), signal }
    const { message } = (await (await fetch(`${CHAOS_MODEL_URL}/chat/completions`, request)).json()).choices[0]
    if (!message.tool_calls) return message.content
    const content = await tool(signal).catch((error) => `Error: ${error.message}`)
    if (has('dies') && content.startsWith('Error')) process.exit(9)
    messages.push(message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content })
  }
}

if (has('serves')) {
  createServer(async (request, response) => {
    if (request.url === '/health') return response.end()
    const left = new AbortController()
    if (!has('goes-on')) response.on('close', () => left.abort())
    response.end(await work(await text(request), left.signal).catch(String))
  }).listen(8802, '127.0.0.1')
} else {
  console.log(await work(CHAOS_TASK))
  process.exit(0)
}
